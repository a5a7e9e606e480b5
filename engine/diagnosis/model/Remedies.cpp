#include "diagnosis/model/Remedies.h"

#include "base/Lists.h"
#include "base/Text.h"

namespace podwright::diagnosis {

namespace {

using Action = PatchStep::Action;
using Risk = PatchStep::Risk;

void addStep(PatchPlan &plan, const PatchStep &step)
{
    if (!anyOf(plan.steps, [&](const PatchStep &earlier) { return earlier.target == step.target; }))
        plan.steps.append(step);
}

void addEviction(PatchPlan &plan, const Object &pod, const QString &why)
{
    if (!pod.isTerminating() && pod.status()["phase"] != "Failed" && pod.status()["phase"] != "Succeeded")
        addStep(plan, {Action::RestartPod, pod.ref(), why, {}, isReady(pod) ? Risk::Medium : Risk::Low});
}

bool isBackingOff(const Object &pod)
{
    return !isReady(pod) && anyOf(containerStatuses(pod), [](const Json &status) {
        return status["restartCount"].integer() > 0
               || matches(status["state"]["waiting"]["reason"].text(), "BackOff|ErrImage");
    });
}

// Clears the runs that would block the next one, and starts one now unless the schedule soon does.
void addCronRun(PatchPlan &plan, const Workload &cronJob, const QList<Edit> &edits)
{
    for (const Object &job : cronJob.children) {
        const bool active = !hasFinished(job, "Complete") && !hasFinished(job, "Failed") && !job.isTerminating();
        if (active && plan.steps.size() < PatchPlan::maxSteps - 1)
            addStep(plan, {Action::Delete,
                           job.ref(),
                           Tr::tr("This run has the old settings and would never finish."),
                           {},
                           Risk::Medium});
    }
    if (runsSoon(cronJob.object) || cronJob.object.spec()["suspend"].isTrue())
        return;
    const Json owner = Json::object({{"apiVersion", "batch/v1"},
                                     {"kind", "CronJob"},
                                     {"name", cronJob.name()},
                                     {"uid", cronJob.object.uid()},
                                     {"controller", true}});
    QList<Edit> run{Edit::copy(FieldPath::of("spec"), cronJob.ref(), FieldPath::of("spec.jobTemplate.spec")),
                    Edit::set(FieldPath::of("metadata.ownerReferences"), Json::array({owner}))};
    for (Edit edit : edits) {
        edit.path.remove(Pattern(R"(^spec\.jobTemplate\.)").compiled());
        run.append(edit);
    }
    const QString name =
        QString("%1-fix%2").arg(cronJob.name()).arg(cronJob.object.metadata()["resourceVersion"].text().right(6));
    plan.steps.append({Action::Create,
                       {"Job", cronJob.ns(), name},
                       Tr::tr("Run it once now, as the schedule is too slow to prove the repair."),
                       run,
                       Risk::Medium});
}

} // namespace

bool runsSoon(const Object &cronJob)
{
    return matches(cronJob.spec()["schedule"].text().simplified(), R"(^(\*(/[12])? \* \* \* \*|@every (\d+s|[12]m))$)");
}

PatchPlan patchObject(const ObjectRef &target, const QList<Edit> &edits, const QString &why)
{
    return {{{Action::ApplyPatch, target, why, edits, target.ns.isEmpty() ? Risk::High : Risk::Low}}};
}

PatchPlan createObject(const ObjectRef &target, const QList<Edit> &edits, const QString &why)
{
    return {{{Action::Create, target, why, edits, target.ns.isEmpty() ? Risk::High : Risk::Low}}};
}

PatchPlan replaceObject(const ObjectRef &target, const QList<Edit> &edits, const QString &why)
{
    return {{{Action::Replace, target, why, edits, Risk::Medium}}};
}

PatchPlan changeTemplate(const Workload &workload, const QList<Edit> &edits, const QString &why)
{
    if (edits.isEmpty())
        return {};
    if (workload.kind() == "Pod" || workload.kind() == "Job")
        return replaceObject(workload.ref(), edits, why);
    PatchPlan plan = patchObject(workload.ref(), edits, why);
    if (workload.kind() == "CronJob") {
        addCronRun(plan, workload, edits);
        return plan;
    }
    if (workload.readyCount() > 0)
        plan.steps.first().risk = Risk::Medium;
    // A StatefulSet waits for a broken pod to become ready before it replaces any.
    const bool manual =
        workload.kind() == "ReplicaSet" || workload.object.spec()["updateStrategy"]["type"] == "OnDelete";
    for (const Object &pod : workload.pods + workload.oldPods) {
        if ((manual || (workload.kind() == "StatefulSet" && !isReady(pod))) && plan.steps.size() < PatchPlan::maxSteps)
            addEviction(plan, pod, Tr::tr("A %1 does not replace this pod by itself.").arg(workload.kind()));
    }
    return plan;
}

PatchPlan changeSetting(const Workload &workload, const Setting &setting, const Edit &edit, const QString &why)
{
    if (setting.holder.ref() == workload.ref())
        return changeTemplate(workload, {edit}, why);
    PatchPlan plan =
        (setting.holder["immutable"].isTrue() ? replaceObject : patchObject)(setting.holder.ref(), {edit}, why);
    addRestart(plan, workload, false, Tr::tr("The pod reads its settings only when it starts."));
    return plan;
}

void addRestart(PatchPlan &plan, const Workload &workload, bool failingOnly, const QString &why)
{
    if (plan.steps.size() >= PatchPlan::maxSteps
        || anyOf(plan.steps, [&](const PatchStep &step) { return step.target == workload.ref(); }))
        return;
    const bool failed = hasFinished(workload.job(), "Failed") || workload.object.status()["phase"] == "Failed";
    if (workload.kind() == "CronJob") {
        if (failed || !failingOnly)
            addCronRun(plan, workload, {});
    } else if (workload.kind() == "Pod" || workload.kind() == "Job") {
        // Evicting a Job's pod would use up one of its attempts.
        if (failed || !failingOnly
            || anyOf(workload.pods, [](const Object &pod) { return pod.status()["phase"] == "Failed"; }))
            addStep(plan, {Action::Replace, workload.ref(), why, {}, Risk::Medium});
    } else {
        for (const Object &pod : workload.pods) {
            if ((!failingOnly || isBackingOff(pod)) && plan.steps.size() < PatchPlan::maxSteps)
                addEviction(plan, pod, why);
        }
    }
}

} // namespace podwright::diagnosis
