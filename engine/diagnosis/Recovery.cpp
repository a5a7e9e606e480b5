#include "diagnosis/Recovery.h"

#include "base/Lists.h"
#include "diagnosis/model/Remedies.h"
#include "diagnosis/model/Trouble.h"

namespace podwright::diagnosis {

namespace {

constexpr int basePatienceSeconds = 150;

// What a workload still has to do; empty when it is done.
QString awaited(const Scene &scene, const Workload &workload)
{
    const QString title = workload.ref().toString();
    if (workload.isBatch()) {
        const auto provesRepair = [&](const Object &job) {
            return hasFinished(job, "Complete")
                   && (workload.kind() == "Job" || scene.isFresh(job.status()["completionTime"].time().addSecs(1)));
        };
        const bool idle = workload.object.spec()["suspend"].isTrue()
                          || (workload.kind() == "CronJob" && !runsSoon(workload.object) && !workload.job());
        return idle || anyOf(workload.children + QList{workload.object}, provesRepair)
                   ? QString()
                   : Tr::tr("a run of %1 to complete").arg(title);
    }
    if (workload.object.status()["phase"] == "Succeeded")
        return {};
    const Trouble trouble = findTrouble(scene, workload);
    if (!workload.isRolledOut() || workload.readyCount() < workload.desired()
        || (trouble.stage != Trouble::Stage::None && !trouble.runsAgain))
        return Tr::tr("%1 to roll out (%2 of %3 new pods ready)")
            .arg(title)
            .arg(filtered(workload.pods, isReady).size())
            .arg(workload.desired());
    // Until they are gone, old pods may be the ones that answer.
    return anyOf(workload.oldPods, &Object::isTerminating) ? Tr::tr("the old pods of %1 to stop").arg(title)
                                                           : QString();
}

int patienceFor(const Workload &workload)
{
    int start = 0;
    for (const Container &container : workload.containers())
        start += std::max(probeBudget(container["startupProbe"]), probeBudget(container["readinessProbe"]));
    const int perPod = start
                       + int(workload.podSpec()["terminationGracePeriodSeconds"].integer(30)
                             + workload.object.spec()["minReadySeconds"].integer());
    const int deadline = int(workload.object.spec()["progressDeadlineSeconds"].integer(600));
    return std::min(basePatienceSeconds + (perPod * std::clamp(workload.desired(), 1, 4)),
                    std::max(deadline, basePatienceSeconds));
}

QString awaitedOfObject(const Scene &scene, const ObjectRef &ref)
{
    const Object object = scene.fetch(ref);
    if (!object)
        return Tr::tr("%1 to be readable").arg(ref.toString());
    if (ref.kind == "HorizontalPodAutoscaler" && object.condition("AbleToScale")["status"] != "True")
        return Tr::tr("%1 to be able to scale").arg(ref.toString());
    return ref.kind == "PersistentVolumeClaim" && object.status()["phase"] != "Bound"
               ? Tr::tr("%1 to be bound").arg(ref.toString())
               : QString();
}

} // namespace

Recovery assessRecovery(const Snapshot &snapshot, const DiagnosisRequest &request, const QList<ObjectRef> &watched)
{
    const Scene scene(snapshot, request);
    Recovery recovery{.patienceSeconds = basePatienceSeconds};
    for (const ObjectRef &ref : watched) {
        const Workload *workload = scene.workload(ref);
        if (!workload || !scene.knows("Pod", ref.ns)) {
            recovery.waitingFor << (workload ? Tr::tr("the pods of %1 to be readable").arg(ref.toString())
                                             : awaitedOfObject(scene, ref));
            continue;
        }
        recovery.waitingFor << awaited(scene, *workload);
        recovery.patienceSeconds = std::max(recovery.patienceSeconds, patienceFor(*workload));
        for (const Object &pod : workload->isBatch() ? QList<Object>() : workload->pods)
            recovery.podState += pod.uid() + mapped(containerStatuses(pod), [](const Json &status) {
                                                 return status["restartCount"].text();
                                             }).join(u',');
    }
    recovery.waitingFor.removeAll(QString());
    recovery.wanted = scene.wanted();
    return recovery;
}

} // namespace podwright::diagnosis
