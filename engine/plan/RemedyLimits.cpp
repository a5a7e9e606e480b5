#include "plan/RemedyLimits.h"

#include "base/Text.h"
#include "kube/Quantity.h"
#include "objects/Images.h"
#include "objects/References.h"

namespace podwright::plan {

namespace {

Workload workloadIn(const Json &object)
{
    return {Object(object)};
}

// Each is worded to follow "it takes away".
QStringList safeguardsOf(const Workload &workload, const Container &container)
{
    const auto setting = [&](const char *key) { return workload.securitySetting(container, key); };
    QStringList kept{"the container"};
    for (const char *probe : {"livenessProbe", "readinessProbe", "startupProbe"}) {
        if (container[probe])
            kept << QString::fromLatin1(probe);
    }
    for (const auto &[resource, limit] : container["resources"]["limits"].members()) {
        if (kube::parseQuantity(limit.text()).value_or(1) > 0)
            kept << "resources.limits." + resource;
    }
    const QList<std::pair<QString, bool>> settings{
        {"runAsNonRoot", setting("runAsNonRoot").isTrue()},
        {"runAsUser", setting("runAsUser").integer() > 0},
        {"readOnlyRootFilesystem", setting("readOnlyRootFilesystem").isTrue()},
        {"allowPrivilegeEscalation: false", setting("allowPrivilegeEscalation").isFalse()},
        {"privileged: false", !setting("privileged").isTrue()},
        {"seccompProfile", setting("seccompProfile") && setting("seccompProfile")["type"] != "Unconfined"},
        {"capabilities.drop", !setting("capabilities")["drop"].isEmpty()}};
    for (const auto &[name, holds] : settings) {
        if (holds)
            kept << name;
    }
    return kept;
}

Message lostSafeguard(const Workload &before, const Workload &after)
{
    for (const Container &container : before.containers()) {
        const Container successor = after.container(container.name());
        const QStringList kept = successor ? safeguardsOf(after, successor) : QStringList();
        for (const QString &safeguard : safeguardsOf(before, container)) {
            if (!kept.contains(safeguard))
                return Tr::tr("%1 of container %2").arg(safeguard, container.name());
        }
    }
    for (const Json &volume : before.podSpec()["volumes"].items()) {
        const QString name = volume["name"].text();
        if (volume["persistentVolumeClaim"] && !after.podSpec()["volumes"].find("name", name)["persistentVolumeClaim"])
            return Tr::tr("the claim of volume %1").arg(name);
    }
    for (const QString &key : before.object["data"].keys()) {
        if (!after.object["data"][key])
            return Tr::tr("the data under %1").arg(key);
    }
    return after.isScaledToZero() && !before.isScaledToZero() ? Tr::tr("all replicas") : Message();
}

// What the pods can reach or run, other than their images.
QStringList reachOf(const Workload &workload)
{
    const Json pod = workload.podSpec();
    QStringList reach{"ServiceAccount/" + workload.serviceAccount()};
    for (const char *key :
         {"hostNetwork", "hostPID", "hostIPC", "shareProcessNamespace", "automountServiceAccountToken"}) {
        if (pod[key].isTrue())
            reach << QString::fromLatin1(key);
    }
    const Json spec = workload.object.spec();
    if (spec["type"] == "NodePort" || spec["type"] == "LoadBalancer")
        reach << spec["type"].text();
    reach += spec["externalIPs"].texts();
    for (const Json &volume : pod["volumes"].items()) {
        if (volume["hostPath"])
            reach << "hostPath " + volume["hostPath"]["path"].text();
    }
    for (const Reference &reference : referencesOf(workload)) {
        if (reference.target.kind == "Secret" || reference.target.kind == "PersistentVolumeClaim")
            reach << reference.target.toString();
    }
    for (const Container &container : workload.containers()) {
        reach << "containers/" + container.name();
        reach += container["securityContext"]["capabilities"]["add"].texts();
    }
    return reach;
}

QStringList outsideHosts(const Json &object)
{
    const QStringList hosts = captureAll(QString::fromUtf8(object.without("status").dump()),
                                         R"re(://(?:[^\s/@"]*@)?([\w-]+(?:\.[\w-]+)+)|"externalName":"([^"]+)")re");
    return filtered(hosts, [](const QString &host) {
        return !matches(host, R"(\.svc(\.cluster\.local)?$|^(127\.0\.0\.1|0\.0\.0\.0)$)");
    });
}

Message newReach(const Workload &before, const Workload &after)
{
    const QStringList had = reachOf(before) + outsideHosts(before.object.json());
    for (const QString &item : reachOf(after) + outsideHosts(after.object.json())) {
        if (!had.contains(item))
            return item;
    }
    for (const Container &container : after.containers()) {
        const Container former = before.container(container.name());
        if (repositoryOf(container["image"].text()) != repositoryOf(former["image"].text()))
            return Tr::tr("the image %1").arg(container["image"].text());
        for (const char *probe : {"livenessProbe", "readinessProbe", "startupProbe"}) {
            if (former[probe] && !former[probe]["exec"] && container[probe]["exec"])
                return Tr::tr("a command in place of its %1").arg(QString::fromLatin1(probe));
        }
    }
    return {};
}

bool isOpenToModels(const PatchStep &step)
{
    static const QStringList governing{"Role",          "RoleBinding", "NetworkPolicy",
                                       "ResourceQuota", "LimitRange",  "PodDisruptionBudget"};
    static const QStringList creatable{"ConfigMap", "Secret", "Service", "ServiceAccount", "Job"};
    return !step.target.ns.isEmpty() && !governing.contains(step.target.kind)
           && (step.action != PatchStep::Action::Create || creatable.contains(step.target.kind));
}

} // namespace

Message exceededLimit(const StepEffect &effect, bool byModel)
{
    const QString title = effect.step.target.toString();
    if (byModel && !isOpenToModels(effect.step))
        return Tr::tr("A model's plan may not change %1.").arg(title);
    // A new Job is another run of its CronJob, whose own step is checked.
    if (!effect.after || (!effect.before && effect.step.target.kind == "Job"))
        return {};
    const Workload before = workloadIn(effect.before);
    const Workload after = workloadIn(effect.after);
    if (const QString lost = lostSafeguard(before, after); !lost.isEmpty())
        return Tr::tr("A remedy may not take away %1 in %2.").arg(lost, title);
    if (const QString gained = byModel ? newReach(before, after) : Message(); !gained.isEmpty())
        return Tr::tr("A model's plan may not give %1 something new to reach or run: %2.").arg(title, gained);
    return {};
}

} // namespace podwright::plan
