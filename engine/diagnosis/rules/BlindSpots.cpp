#include "diagnosis/rules/BlindSpots.h"

#include "base/Lists.h"
#include "diagnosis/model/References.h"

namespace podwright::diagnosis {

namespace {

const QStringList &controllerKinds()
{
    static const QStringList kinds{"Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"};
    return kinds;
}

bool isListUnread(const Scene &scene, const QString &type, const QString &ns)
{
    return scene.couldNotRead(Read::list(type, ns));
}

QStringList unreadHolderKinds(const Scene &scene, const Workload &workload, bool mountedOnly)
{
    return filtered(QStringList{"ConfigMap", "Secret"}, [&](const QString &kind) {
        return isListUnread(scene, kind, workload.ns()) && anyOf(referencesOf(workload), [&](const Reference &use) {
                   return use.target.kind == kind && !use.namePath.toString().contains("imagePullSecrets")
                          && (!mountedOnly || !use.volume.isEmpty());
               });
    });
}

Read currentLogOf(const Patient &p)
{
    return {Read::Kind::Log, "Pod", p.ns(), p.trouble.pod.name(), p.container.name()};
}

} // namespace

bool hasUnreadLog(const Patient &p)
{
    return p.log().isEmpty() && p.scene.couldNotRead(currentLogOf(p));
}

bool hasUnreadSettings(const Scene &scene, const Workload &workload)
{
    return !unreadHolderKinds(scene, workload, false).isEmpty();
}

bool hasUnreadFiles(const Scene &scene, const Workload &workload)
{
    return !unreadHolderKinds(scene, workload, true).isEmpty();
}

QStringList blindSpotsOf(const Patient &p)
{
    using Stage = Trouble::Stage;
    QStringList types{"Event"};
    types << (p.is(Stage::Unscheduled) ? QString("Node") : QString("Service"));
    if (p.trouble.message.contains("PersistentVolumeClaim", Qt::CaseInsensitive))
        types += QStringList{"PersistentVolumeClaim", "PersistentVolume", "StorageClass"};
    if (p.trouble.message.contains("quota"))
        types << "ResourceQuota";
    // A pod that starts without a complaint gives no cause to doubt its settings.
    if (!p.is(Stage::Starting) || !p.complaints().isEmpty())
        types += unreadHolderKinds(p.scene, p.workload, false);
    const QStringList lists =
        mapped(filtered(types, [&](const QString &type) { return isListUnread(p.scene, type, p.ns()); }),
               [&](const QString &type) { return Read::list(type, p.ns()).describe(); });
    return hasUnreadLog(p) ? lists + QStringList{currentLogOf(p).describe()} : lists;
}

std::optional<ObjectRef> unreadOwnerOf(const Scene &scene, const Workload &workload)
{
    const std::optional<ObjectRef> owner = workload.object.owner();
    return owner && controllerKinds().contains(owner->type()) && isListUnread(scene, owner->kind, owner->ns)
               ? owner
               : std::nullopt;
}

bool hidesItsPods(const Scene &scene, const Workload &workload)
{
    return isListUnread(scene, "Pod", workload.ns())
           || (workload.kind() == "Deployment" && isListUnread(scene, "ReplicaSet", workload.ns()))
           || (workload.kind() == "CronJob" && isListUnread(scene, "Job", workload.ns()));
}

bool seesWholeWorkloads(const Scene &scene, const QString &ns)
{
    const auto standsIn = [&](const Workload &workload) { return unreadOwnerOf(scene, workload).has_value(); };
    return !isListUnread(scene, "Pod", ns) && (!anyOf(controllerKinds(), [&](const QString &kind) {
        return isListUnread(scene, kind, ns);
    }) || !anyOf(scene.workloads(ns), standsIn));
}

} // namespace podwright::diagnosis
