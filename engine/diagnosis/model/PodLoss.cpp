#include "diagnosis/model/PodLoss.h"

#include "base/Lists.h"

namespace podwright::diagnosis {

namespace {

// Without what a controller adds to its own copy.
Json comparableTemplate(const Json &podTemplate)
{
    const Json metadata = podTemplate["metadata"];
    return Json::array({metadata["labels"].without("pod-template-hash"), metadata["annotations"], podTemplate["spec"]});
}

// A change back to the template of pods that still run, as after a stuck rollout, leaves those pods alone.
bool hasTemplateAlready(const Workload &workload, const Object &pod, const Json &podTemplate)
{
    const QString hash =
        pod.labels()[workload.kind() == "Deployment" ? "pod-template-hash" : "controller-revision-hash"].text();
    return !hash.isEmpty() && anyOf(workload.children, [&](const Object &child) {
        return child.name().endsWith(hash)
               && comparableTemplate(templateOfRevision(child)) == comparableTemplate(podTemplate);
    });
}

qint64 podsOutOf(qint64 total, const Json &amount, bool roundUp)
{
    if (!amount.text().endsWith(u'%'))
        return amount.text().toLongLong();
    return ((total * amount.text().chopped(1).toLongLong()) + (roundUp ? 99 : 0)) / 100;
}

// Whether the strategy may stop every pod before a new one is ready.
bool rollsAllAtOnce(const Workload &next, qint64 desired)
{
    const bool isDeployment = next.kind() == "Deployment";
    const Json strategy = next.object.spec()[isDeployment ? "strategy" : "updateStrategy"];
    if (strategy["type"] == "Recreate")
        return true;
    const auto limit = [&](const char *name, const Json &usual, bool roundUp) {
        const Json given = strategy["rollingUpdate"][name];
        return podsOutOf(desired, given ? given : usual, roundUp);
    };
    const qint64 surge = limit("maxSurge", isDeployment ? Json("25%") : Json(0), true);
    const qint64 unavailable = limit("maxUnavailable", isDeployment ? Json("25%") : Json(1), !isDeployment);
    if (surge > 0 && !isDeployment)
        return false;
    // With neither to spend, the controller takes one pod, or it could never begin.
    return std::max<qint64>(unavailable, surge == 0 ? 1 : 0) >= desired;
}

PodLoss::Cause causeOfPatch(const StepEffect &effect)
{
    const QString &kind = effect.step.target.kind;
    const Json before = effect.before["spec"];
    const Json after = effect.after["spec"];
    const bool fewer = after["replicas"].integer(1) < before["replicas"].integer(1);
    const bool rolls = (kind == "Deployment" || kind == "StatefulSet" || kind == "DaemonSet")
                       && after["replicas"].integer(1) > 0 && !after["paused"].isTrue()
                       && after["updateStrategy"]["type"] != "OnDelete";
    const bool released = before["paused"].isTrue()
                          || after["updateStrategy"]["rollingUpdate"]["partition"].integer()
                                 < before["updateStrategy"]["rollingUpdate"]["partition"].integer();
    if (rolls && before["replicas"].integer(1) > 0
        && (released || comparableTemplate(before["template"]) != comparableTemplate(after["template"])))
        return PodLoss::Cause::Rollout;
    if (kind == "Job" && after["suspend"].isTrue() && !before["suspend"].isTrue())
        return PodLoss::Cause::Removal;
    return fewer ? PodLoss::Cause::ScalingDown : PodLoss::Cause::None;
}

PodLoss::Cause causeOfLoss(const StepEffect &effect)
{
    static const QStringList makePods{"Pod", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"};
    if (effect.step.target.group || !makePods.contains(effect.step.target.kind))
        return PodLoss::Cause::None;
    switch (effect.step.action) {
    case PatchStep::Action::ApplyPatch:
        return causeOfPatch(effect);
    case PatchStep::Action::RestartPod:
        return PodLoss::Cause::Eviction;
    case PatchStep::Action::Replace:
        return PodLoss::Cause::Replacement;
    case PatchStep::Action::Delete:
        return PodLoss::Cause::Removal;
    case PatchStep::Action::Create:
        break;
    }
    return PodLoss::Cause::None;
}

// The workload that is the target, or that the target is a pod or a child of.
const Workload *workloadAround(const Scene &scene, const ObjectRef &target)
{
    for (const Workload &workload : scene.workloads(target.ns)) {
        const QList<Object> parts = QList{workload.object} + workload.children + workload.pods + workload.oldPods;
        if (mapped(parts, &Object::ref).contains(target))
            return &workload;
    }
    return nullptr;
}

QList<Object> podsStoppedBy(const StepEffect &effect, PodLoss::Cause cause, const Workload &workload)
{
    const ObjectRef &target = effect.step.target;
    const Json after = effect.after["spec"];
    QList<Object> pods = filtered(workload.pods + workload.oldPods, isAlive);
    if (target != workload.ref())
        return filtered(pods, [&](const Object &pod) { return pod.ref() == target || pod.owner() == target; });
    if (const QStringList &named = effect.step.pods; !named.isEmpty())
        return filtered(pods, [&](const Object &pod) { return named.contains(pod.name()); });
    const auto ordinal = [](const Object &pod) { return pod.name().section(u'-', -1).toLongLong(); };
    if (cause == PodLoss::Cause::ScalingDown) {
        // A StatefulSet keeps its first pods; the others keep those that are ready.
        std::ranges::stable_sort(pods, {}, [&](const Object &pod) {
            return workload.kind() == "StatefulSet" ? ordinal(pod) : qint64(!isReady(pod));
        });
        return pods.mid(after["replicas"].integer());
    }
    const qint64 partition = after["updateStrategy"]["rollingUpdate"]["partition"].integer();
    return filtered(pods, [&](const Object &pod) {
        return cause != PodLoss::Cause::Rollout
               || (ordinal(pod) >= partition && !hasTemplateAlready(workload, pod, after["template"]));
    });
}

} // namespace

bool isAlive(const Object &pod)
{
    return !pod.isTerminating() && pod.status()["phase"] != "Failed" && pod.status()["phase"] != "Succeeded";
}

bool isAtWork(const Object &pod)
{
    return isAlive(pod)
           && (isReady(pod) || anyOf(containerStatuses(pod), [&](const Json &status) {
                   return status["state"]["running"]
                          && pod.spec()["initContainers"].find("name", status["name"].text())["restartPolicy"]
                                 != "Always";
               }));
}

bool hasRun(const Object &pod)
{
    return isReady(pod) || anyOf(containerStatuses(pod), [](const Json &status) {
               return status["state"]["running"] || status["state"]["terminated"]
                      || status["restartCount"].integer() > 0;
           });
}

Json templateOfRevision(const Object &child)
{
    return (child.kind() == "ControllerRevision" ? child["data"]["spec"] : child.spec())["template"];
}

PodLoss podLossOf(const Scene &scene, const StepEffect &effect)
{
    const ObjectRef &target = effect.step.target;
    PodLoss loss{causeOfLoss(effect), target};
    const Workload *workload = loss.cause == PodLoss::Cause::None ? nullptr : workloadAround(scene, target);
    if (!workload)
        return loss;
    loss.workload = workload->ref();
    // Pods are tied to their workload through the objects in between.
    loss.known = scene.knows("Pod", target.ns)
                 && (workload->kind() != "Deployment" || scene.knows("ReplicaSet", target.ns))
                 && (workload->kind() != "CronJob" || scene.knows("Job", target.ns));
    if (!loss.known)
        return loss;
    loss.pods = podsStoppedBy(effect, loss.cause, *workload);
    loss.serving = filtered(loss.pods, [](const Object &pod) {
        return isReady(pod) && pod.spec()["restartPolicy"] != "Never" && pod.spec()["restartPolicy"] != "OnFailure";
    });
    // A pod whose owner is unread, or of another kind, may have siblings that go on serving.
    const bool standsAlone = workload->kind() != "Pod" || !workload->object.owner();
    const Workload next{Object(effect.after)};
    loss.downtime = standsAlone && !loss.serving.isEmpty() && loss.serving.size() == workload->readyCount()
                    && (loss.cause != PodLoss::Cause::Eviction || loss.pods.size() == 1) // Or they go in turn.
                    && (loss.cause != PodLoss::Cause::Rollout
                        || rollsAllAtOnce(next, (target.kind == "DaemonSet" ? *workload : next).desired()));
    return loss;
}

} // namespace podwright::diagnosis
