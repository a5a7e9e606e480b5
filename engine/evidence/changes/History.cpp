#include "evidence/changes/History.h"

#include "base/Redactor.h"
#include "base/Text.h"
#include "evidence/changes/Deployed.h"
#include "evidence/changes/ObjectHistory.h"
#include "objects/References.h"

namespace podwright::evidence {

namespace {

// The latest sign of a write. Scaling leaves its time on a ReplicaSet, or in an event.
QDateTime lastStirOf(const Scene &scene, const Object &object)
{
    const Workload *workload = scene.workload(object.ref());
    if (!workload || workload->isBatch())
        return object.edited();
    return std::max({object.edited(), workload->children.value(0).edited(), scene.events(object).value(0).lastSeen()});
}

QList<Object> stirredObjects(const Scene &scene, const QString &ns, qsizetype most)
{
    scene.workloads(ns);
    scene.knows("Secret", ns);
    QMultiMap<std::pair<bool, QDateTime>, Object> byTime;
    for (const QString &kind : followedKinds()) {
        for (const Object &object : scene.peekAll(kind, ns)) {
            const QDateTime stirred = lastStirOf(scene, object);
            if (isFollowed(object))
                byTime.insert({stirred > object.created(), stirred}, object);
        }
    }
    const QList<Object> all = byTime.values();
    return all.last(std::min(most, all.size()));
}

// A chart may put a value into a Secret alone, so a text is shown only if an open field shows it too.
QList<ChangedField> changedValues(const Release &before, const Release &after, const QList<ChangedField> &effects)
{
    QString open;
    for (const ChangedField &effect : effects) {
        const auto [from, to] = effect.shown({});
        open += QString::fromUtf8(Json::array({from, to}).dump());
    }
    const auto shown = [&](const Json &value) {
        const bool isOpen = !value || value.isBool() || (!value.text().isEmpty() && containsWord(open, value.text()));
        return isOpen ? value : Json(Redactor::mask());
    };
    QList<ChangedField> fields;
    QList<FieldChange> changes = changedFields(before.values, after.values);
    while (!changes.isEmpty()) {
        const FieldChange change = changes.takeFirst();
        if (change.before.isObject() != change.after.isObject() && !(change.before && change.after)) {
            changes +=
                changedFields(Json::object(change.before.members()), Json::object(change.after.members()), change.path);
            continue;
        }
        const Json from = change.before ? change.before : change.path.get(before.chart["values"]);
        const Json to = change.after ? change.after : change.path.get(after.chart["values"]);
        if (from != to)
            fields.append({after.ref(), FieldPath().key("values") + change.path, shown(from), shown(to)});
    }
    return fields;
}

void completeRelease(const Scene &scene, Change &change)
{
    const auto isBefore = [&](const Release &one) { return one.revision < change.release.revision; };
    const QList<Release> earlier = filtered(recentRevisionsOf(scene, change.release.ref()), isBefore);
    if (earlier.isEmpty())
        return;
    for (const Object &manifest : change.release.manifests + earlier.last().manifests) {
        const bool was = bool(earlier.last().manifestOf(manifest.ref()));
        if (was != bool(change.release.manifestOf(manifest.ref())))
            change.fields.append({manifest.ref(), {}, was ? Json(true) : Json(), was ? Json() : Json(true)});
    }
    const auto isInFirst = [&](const ChangedField &field) { return field.object == change.fields.first().object; };
    if (!change.fields.isEmpty() && allOf(change.fields, isInFirst))
        change.object = change.fields.first().object;
    change.fields += changedValues(earlier.last(), change.release, change.fields);
}

} // namespace

QList<Change> changesIn(const Scene &scene, const QString &ns, qsizetype most)
{
    const auto isRecent = [&](const QDateTime &time) {
        return time.isValid() && scene.secondsSince(time) <= scene.request().changeSeconds;
    };
    QMap<QString, Change> byId;
    for (const Release &latest : releasesIn(scene, ns)) {
        // Those that were unpacked take the place of those that are only listed.
        for (const Release &release : isRecent(latest.record.created())
                                          ? revisionsOf(scene, latest.ref()) + recentRevisionsOf(scene, latest.ref())
                                          : QList<Release>())
            byId.insert(changeOfRelease(release).id, changeOfRelease(release));
    }
    for (const Object &object : stirredObjects(scene, ns, most)) {
        for (const Change &change : changesOf(scene, object)) {
            if (const auto known = byId.find(change.id); known != byId.end())
                known->fields += change.fields;
            else
                byId.insert(change.id, change);
        }
    }
    QList<Change> changes = filtered(byId.values(), [&](const Change &change) { return isRecent(change.time); });
    for (Change &change : changes) {
        if (change.release)
            completeRelease(scene, change);
    }
    std::ranges::stable_sort(changes, std::greater(), [](const Change &change) {
        return std::tuple(change.time, change.kind != Change::Kind::Creation, !change.release, change.release.revision);
    });
    return changes;
}

QList<Change> allChangesIn(const Scene &scene, const QString &ns)
{
    constexpr qsizetype most = 2000;
    for (const QString &kind : followedKinds()) {
        if (kube::builtInType(kind) || mapped(scene.customTypes(), &kube::ResourceType::name).contains(kind))
            scene.knows(kind, ns);
    }
    return changesIn(scene, ns, most);
}

QList<const Workload *> readersOf(const Scene &scene, const ChangedField &field)
{
    const auto takesItIn = [&](const Reference &use) {
        return use.target == field.object && (use.key.isEmpty() || use.key == field.path.leaf());
    };
    QList<const Workload *> readers;
    if (field.object.kind != "ConfigMap" && field.object.kind != "Secret")
        return readers;
    for (const Workload &workload : scene.workloads(field.object.ns)) {
        if (anyOf(referencesOf(workload), takesItIn))
            readers << &workload;
    }
    return readers;
}

bool predates(const Pod &pod, const QDateTime &time)
{
    return anyOf(pod.mainStatuses(),
                 [&](const ContainerStatus &status) { return status.isRunning() && status.runningSince() < time; });
}

QList<Pod> stalePodsOf(const Scene &scene, const Change &change)
{
    QList<const Workload *> readers;
    for (const ChangedField &field : change.isDated ? change.fields : QList<ChangedField>()) {
        for (const Workload *reader :
             field.standsIn(scene.peek(field.object)) ? readersOf(scene, field) : QList<const Workload *>())
            appendNew(readers, reader);
    }
    QList<Pod> stale;
    for (const Workload *reader : readers)
        stale +=
            filtered(reader->allPods(), [&](const Pod &pod) { return pod.isAlive() && predates(pod, change.time); });
    return stale;
}

} // namespace podwright::evidence
