#include "diagnosis/RecentChanges.h"

#include "evidence/changes/Deployed.h"
#include "evidence/changes/History.h"
#include "plan/Revert.h"

namespace podwright::diagnosis {

using namespace evidence;

namespace {

constexpr qsizetype maxChanges = 20;
constexpr qsizetype maxFieldsOfChange = 50;

Message describeFields(const Scene &scene, const Change &change)
{
    constexpr qsizetype mostTold = 3;
    const auto isValue = [](const ChangedField &field) { return field.object.kind == "Release"; };
    // Helm's values say it in the user's own terms.
    QList<ChangedField> fields = filtered(change.fields, isValue);
    if (fields.isEmpty())
        fields = change.fields;
    std::ranges::stable_partition(
        fields, [](const ChangedField &field) { return !field.path.toString().contains("template.metadata"); });
    Messages parts = mapped(fields.mid(0, mostTold), [&](const ChangedField &field) {
        const Message words = change.isVague ? Message(field.name()) : field.describe(scene.peek(field.object));
        const bool isElsewhere = field.object != change.object && !isValue(field) && !field.path.isEmpty();
        return isElsewhere ? Tr::tr("%1 in %2").arg(words, field.object.toString()) : words;
    });
    if (fields.size() > mostTold)
        parts << Tr::tr("%1 more").arg(fields.size() - mostTold);
    return change.isVague ? Tr::tr("one or more of %1").arg(parts.join(", ")) : parts.join(", ");
}

Message describeDeed(const Scene &scene, const Change &change)
{
    const Message fields = describeFields(scene, change);
    if (const Release &release = change.release) {
        Messages parts{Tr::tr("Helm release %1, revision %2").arg(release.name, release.revision)};
        if (release.status != "deployed" && release.status != "superseded")
            parts << Message("(%1)").arg(release.status);
        if (release.revision == 1)
            parts << Tr::tr("(installed)");
        if (release.description.startsWith("Rollback to "))
            parts << Tr::tr("(back to revision %1)").arg(release.description.section(u' ', -1));
        return fields.isEmpty() ? parts.join(u' ') : parts.join(u' ') + ": " + fields;
    }
    if (change.kind != Change::Kind::Edit)
        return change.kind == Change::Kind::Creation ? Tr::tr("created") : Tr::tr("restarted");
    return fields.isEmpty() ? Tr::tr("edited") : Tr::tr("changed %1").arg(fields);
}

QList<RecentChange> changesOfNodes(const Scene &scene)
{
    QList<RecentChange> changes;
    for (const Object &node : scene.all("Node")) {
        const Json ready = node.condition("Ready");
        changes.append({ready["lastTransitionTime"].time(), node.ref(),
                        ready["status"] == "True" ? Tr::tr("became ready") : Tr::tr("stopped being ready")});
        for (const Json &taint : node.spec()["taints"].items())
            changes.append({taint["timeAdded"].time(), node.ref(), Tr::tr("tainted with %1").arg(taint["key"].text())});
    }
    return filtered(changes, [&](const RecentChange &change) {
        return change.time.isValid() && scene.secondsSince(change.time) <= scene.request().changeSeconds;
    });
}

} // namespace

Message authorOf(const Change &change)
{
    if (change.release)
        return Tr::tr("revision %1 of Helm release %2").arg(change.release.revision, change.release.name);
    if (!change.run.isEmpty())
        return Tr::tr("Podwright, in run %1").arg(change.run);
    return change.by.isEmpty() ? Tr::tr("a client that the server did not record") : Message(change.by);
}

RecentChange toShow(const Scene &scene, const Change &change)
{
    RecentChange shown{change.time, change.object, describeDeed(scene, change), change.id, change.by};
    for (const ChangedField &field : change.fields.mid(0, maxFieldsOfChange)) {
        const auto [from, to] = field.shown(scene.peek(field.object));
        shown.changed.append({field.object, field.path.toString(), from, to, field.isDrift});
        shown.isRevertible = shown.isRevertible || plan::obstacleToReverting(scene, field).isEmpty();
    }
    shown.stalePods = mapped(stalePodsOf(scene, change), &Object::name);
    Messages remarks;
    if (!change.run.isEmpty())
        remarks << Tr::tr("run %1").arg(change.run);
    if (!change.isDated)
        remarks << Tr::tr("at this time or earlier");
    if (anyOf(change.fields, &ChangedField::isDrift))
        remarks << Tr::tr("drift from %1").arg(deployedAs(scene, scene.peek(change.object)).describe());
    if (!shown.stalePods.isEmpty())
        remarks << Tr::tr("pods that started before it: %1").arg(shown.stalePods.size());
    if (!remarks.isEmpty())
        shown.what += Message(" (%1)").arg(remarks.join("; "));
    return shown;
}

RecentChange redacted(RecentChange change, const Redactor &redactor)
{
    change.what = redactor.text(change.what);
    for (RecentChange::Field &field : change.changed) {
        field.from = redactor.json(field.from);
        field.to = redactor.json(field.to);
    }
    return change;
}

QList<RecentChange> recentChanges(const Scene &scene, const QStringList &namespaces, const QList<ObjectRef> &involved)
{
    constexpr qsizetype objectsLookedAt = 100;
    QList<Change> changes;
    for (const QString &ns : namespaces)
        changes += changesIn(scene, ns, objectsLookedAt);
    QList<RecentChange> shown = changesOfNodes(scene);
    if (scene.wantedCount() > 0)
        return {};
    const auto rank = [&](const Change &change) {
        const QList<ObjectRef> touched = mapped(change.fields, &ChangedField::object) << change.object;
        return std::tuple(touched.contains(involved.value(0)), change.kind != Change::Kind::Creation,
                          anyOf(touched, [&](const ObjectRef &ref) { return involved.contains(ref); }), change.time);
    };
    std::ranges::stable_sort(changes, std::greater(), rank);
    std::ranges::stable_sort(shown, std::greater(), [&](const RecentChange &change) {
        return std::pair(involved.contains(change.object), change.time);
    });
    shown = mapped(changes.mid(0, maxChanges - std::min(shown.size(), maxChanges / 4)),
                   std::bind_front(toShow, std::cref(scene)))
            + shown;
    shown = shown.mid(0, maxChanges);
    std::ranges::stable_sort(shown, std::greater(), &RecentChange::time);
    return shown;
}

} // namespace podwright::diagnosis
