#include "plan/Assembly.h"

#include "objects/References.h"
#include "plan/Remedies.h"
#include "plan/Revert.h"

namespace podwright::plan {

namespace {

PatchPlan stepsFor(const Scene &scene, const PatchStep &change)
{
    if (change.action == PatchStep::Action::Create)
        return createObject(change.target, change.edits, change.why);
    if (const Workload *cronJob = change.target.kind == "CronJob" ? scene.workload(change.target) : nullptr;
        cronJob && anyOf(change.edits, [](const Edit &edit) {
            return edit.path.startsWith("spec.jobTemplate.spec.template.spec");
        }))
        return changeTemplate(*cronJob, change.edits, change.why);
    scene.fetch(change.target);
    return editObject(scene, change.target, change.edits, change.why);
}

} // namespace

AssembledPlan assemblePlan(const Snapshot &snapshot, const PatchPlan &changes, const QList<ObjectRef> &victims)
{
    const Scene scene(snapshot);
    PatchPlan plan{{}, changes.inputs, changes.model};
    for (const PatchStep &change : changes.steps) {
        // Not by add(), as a second change to one object is to be refused rather than lost.
        const PatchPlan part = stepsFor(scene, change);
        plan.steps += part.steps.mid(0, 1);
        plan.join(part, 1);
    }
    for (const ObjectRef &victim : victims) {
        const Workload *workload = victim.ns.isEmpty() ? nullptr : scene.workload(victim);
        const auto isItsSetting = [&](const PatchStep &change) { return refersTo(*workload, change.target); };
        if (!workload)
            continue;
        if (anyOf(changes.steps, isItsSetting))
            addRestart(plan, *workload, false, Tr::tr("The pod reads its settings only when it starts."));
        else
            addRestart(plan, *workload, true, Tr::tr("It would otherwise wait out its back-off."));
    }
    return {plan, scene.wanted()};
}

} // namespace podwright::plan
