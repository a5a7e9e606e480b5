#include "diagnosis/RecentChanges.h"

#include "base/Lists.h"
#include "base/Text.h"

namespace podwright::diagnosis {

namespace {

constexpr qint64 lookBackSeconds = 86400;
constexpr qsizetype maxChanges = 20;

Message describeRollout(const Workload &workload)
{
    QStringList fields;
    if (const Revision before = workload.lastGoodRevision()) {
        for (const FieldChange &change : changedFields(before.podTemplate()["spec"], workload.podSpec()))
            appendNew(fields, change.path.leaf() == "value" ? change.path.parent().leaf() : change.path.leaf());
    }
    Message what = fields.isEmpty() ? Tr::tr("rolled out")
                                    : Tr::tr("rolled out a change to %1").arg(shortened(fields.join(", "), 120));
    if (const Json release = workload.object.annotations()["meta.helm.sh/release-name"])
        what += Tr::tr(" (Helm release %1)").arg(release.text());
    return what;
}

void addNamespace(QList<RecentChange> &changes, const Scene &scene, const QString &ns)
{
    for (const Workload &workload : scene.workloads(ns)) {
        const QDateTime time = workload.isBatch() || workload.children.isEmpty() ? workload.object.created()
                                                                                 : workload.children.first().created();
        if (scene.secondsSince(time) < lookBackSeconds)
            changes.append(
                {time, workload.ref(),
                 workload.children.size() > 1 && !workload.isBatch() ? describeRollout(workload) : Tr::tr("created")});
    }
    // Secrets are not listed across a whole cluster just for this.
    const QList<Object> secrets = scene.request().ns.isEmpty() ? QList<Object>() : scene.all("Secret", ns);
    for (const Object &object : scene.all("ConfigMap", ns) + scene.all("Service", ns) + secrets) {
        if (object.labels()["owner"] == "helm")
            changes.append({object.created(), object.ref(),
                            Tr::tr("Helm release %1, revision %2: %3")
                                .arg(object.labels()["name"].text(), object.labels()["version"].text(),
                                     object.labels()["status"].text())});
        else if (object.edited() > object.created())
            changes.append({object.edited(), object.ref(), Tr::tr("edited")});
    }
}

} // namespace

QList<RecentChange> recentChanges(const Scene &scene, const QStringList &namespaces, const QList<ObjectRef> &involved)
{
    QList<RecentChange> changes;
    for (const QString &ns : namespaces)
        addNamespace(changes, scene, ns);
    for (const Object &node : scene.all("Node")) {
        const Json ready = node.condition("Ready");
        changes.append({ready["lastTransitionTime"].time(), node.ref(),
                        ready["status"] == "True" ? Tr::tr("became ready") : Tr::tr("stopped being ready")});
        for (const Json &taint : node.spec()["taints"].items())
            changes.append({taint["timeAdded"].time(), node.ref(), Tr::tr("tainted with %1").arg(taint["key"].text())});
    }
    changes.removeIf([&](const RecentChange &change) {
        return !change.time.isValid() || scene.secondsSince(change.time) > lookBackSeconds;
    });
    const QSet<ObjectRef> concerned(involved.begin(), involved.end());
    std::ranges::stable_sort(changes, std::greater(), &RecentChange::time);
    std::ranges::stable_partition(changes,
                                  [&](const RecentChange &change) { return concerned.contains(change.object); });
    std::ranges::stable_partition(changes,
                                  [&](const RecentChange &change) { return change.object == involved.value(0); });
    changes = changes.mid(0, maxChanges);
    std::ranges::stable_sort(changes, std::greater(), &RecentChange::time);
    return changes;
}

} // namespace podwright::diagnosis
