#include "rules/workloads/Controllers.h"
#include "diagnosis/Relevance.h"
#include "diagnosis/application/Sighting.h"
#include "evidence/CallGraph.h"
#include "evidence/changes/Deployed.h"
#include "evidence/changes/ObjectHistory.h"
#include "evidence/changes/Rollouts.h"
#include "kube/Managers.h"
#include "objects/Images.h"
#include "rules/workloads/StartOrder.h"

namespace podwright::rules {

namespace {

bool isComplainedOf(const Scene &scene, const Workload &workload)
{
    return scene.symptom().complains() && scene.symptom().mentions(workload.name()) >= 35;
}

// The latest change to a field, with that field alone.
Change lastChangeOf(const Scene &scene, const Workload &workload, const FieldPath &path)
{
    for (Change change : changesOf(scene, workload.object)) {
        change.fields.removeIf([&](const ChangedField &field) { return field.path != path; });
        if (!change.fields.isEmpty())
            return change;
    }
    return {};
}

// An autoscaler, or a tool that notes the replicas to come back to, may mean it.
bool isScaledByTool(const Scene &scene, const Workload &workload)
{
    const auto scalesIt = [&](const Object &scaler) {
        return scaler.spec()["scaleTargetRef"]["name"] == workload.name();
    };
    return anyOf(workload.object.annotations().keys(),
                 [](const QString &key) { return matches(key, "(?i)replicas|idle"); })
           || anyOf(scene.all("HorizontalPodAutoscaler", workload.ns()), scalesIt);
}

// Empty unless someone has stopped by hand what its source says should run.
Message describeDriftOf(const Scene &scene, const Workload &workload, const FieldPath &path)
{
    // Scaling to zero leaves no manager.
    if (!matches(evidence::lastWriterOf(scene, workload.object, path).name, "(?i)^$|^(kubectl|oc|k9s|dashboard)")
        || isScaledByTool(scene, workload))
        return {};
    const Change change = lastChangeOf(scene, workload, path);
    if (!change.fields.value(0).isDrift)
        return {};
    return Tr::tr("That is drift from %1, since %2.")
        .arg(deployedAs(scene, workload.object).describe(), clockTime(change.time));
}

// A standby is stopped by hand too. So drift counts only for a user who misses work that nothing else is doing.
bool mayBeMissed(const Scene &scene, const Workload &workload)
{
    if (!scene.symptom().complains() || isComplainedOf(scene, workload))
        return scene.symptom().complains();
    const QList<const Workload *> named = namedWorkloads(scene, {workload.ns()});
    const auto isLinked = [&](const Workload *other) {
        const QList<const Workload *> theirs = calledWorkloads(scene, *other) << other;
        return theirs.contains(&workload)
               || anyOf(calledWorkloads(scene, workload), [&](const Workload *own) { return theirs.contains(own); });
    };
    const auto standsIn = [&](const Workload &other) {
        return other.readyCount() > 0 && other.containers().last().image() == workload.containers().last().image()
               && other.containers().last().commandLine() == workload.containers().last().commandLine()
               && (areVariants(other.name(), workload.name()) || nearMiss(other.name(), {workload.name()}));
    };
    return (named.isEmpty() || anyOf(named, isLinked)) && !anyOf(scene.workloads(workload.ns()), standsIn);
}

Verdict heldByFlag(const Scene &scene, const Workload &workload)
{
    const Json spec = workload.object.spec();
    const Message drift =
        spec["suspend"].isTrue() ? describeDriftOf(scene, workload, FieldPath::of("spec.suspend")) : Message();
    if (spec["suspend"].isTrue() && (scene.symptom().mentions(workload.name()) >= 35 || !drift.isEmpty())) {
        const FieldPath field = FieldPath::of("spec.suspend");
        Hypothesis hypothesis = blameField(
            "suspended", workload.object, field,
            (Tr::tr("%1 is suspended, so it does not run.").arg(workload.ref().toString()) + u' ' + drift).trimmed());
        hypothesis.isAside = !isComplainedOf(scene, workload);
        if (workload.object.labels()["kueue.x-k8s.io/queue-name"])
            return hypothesis.as(Severity::Info)
                .by(Basis::Inference)
                .advise(Tr::tr("Its queue resumes it when its turn comes."));
        if (!mayBeMissed(scene, workload) || (!scene.symptom().reportsFailure() && drift.isEmpty()))
            return hypothesis.as(Severity::Info)
                .by(Basis::Inference)
                .advise(Tr::tr("If that is not meant, resume it."));
        return hypothesis.as(hypothesis.isAside ? Severity::Warning : Severity::Critical)
            .fix(patchObject(workload.ref(), {Edit::set(field, false)},
                             Tr::tr("Resume it. Check that nobody suspended it on purpose.")));
    }
    if (spec["paused"].isTrue() && !workload.isScaledToZero() && scene.knows("ReplicaSet", workload.ns())
        && workload.children.value(0).spec()["template"]["spec"] != workload.podSpec()) {
        const FieldPath field = FieldPath::of("spec.paused");
        return blameField("rollout-paused", workload.object, field,
                          Tr::tr("The rollout of %1 is paused, so its new template has not reached any pod.")
                              .arg(workload.ref().toString()))
            .as(Severity::Warning)
            .fix(patchObject(workload.ref(), {Edit::remove(field)}, Tr::tr("Resume the rollout.")));
    }
    return {};
}

Verdict stuckOnOldRevision(const Scene &scene, const Workload &workload)
{
    const Json strategy = workload.object.spec()["updateStrategy"];
    const bool manual = strategy["type"] == "OnDelete";
    if (workload.kind() != "StatefulSet" && !manual)
        return {};
    const bool saidOld = isComplainedOf(scene, workload)
                         && matches(scene.symptom().text(), R"((?i)\bold\b|still|version|roll|updat|upgrad)");
    PatchPlan plan;
    Hypothesis hypothesis = blameField("stuck-revision", workload.object, FieldPath::of("status.updateRevision"), {});
    for (const Pod &pod : workload.oldPods) {
        if (pod.isTerminating() || (findTrouble(scene, pod).stage <= Stage::Starting && !(manual && saidOld)))
            continue;
        hypothesis.summary = Tr::tr("%1 still runs an old revision of %2. The template has changed since, but the "
                                    "controller has not replaced the pod.")
                                 .arg(pod.ref().toString(), workload.ref().toString());
        hypothesis.cite(citeField(pod, FieldPath::of("metadata.labels.controller-revision-hash")));
        addEvictions(plan, workload, {pod}, Tr::tr("It comes back from the current template, with its volumes."));
    }
    // Where the new revision fails too, that is the fault, and the old pods are not the cure.
    if (!plan.steps.isEmpty() && allOf(workload.pods, &Pod::isReady))
        return hypothesis.fix(plan);
    const FieldPath partition = FieldPath::of("spec.updateStrategy.rollingUpdate.partition");
    if (saidOld && workload.field(partition).integer() > 0 && !workload.oldPods.isEmpty()
        && allOf(workload.pods, &Pod::isReady)) {
        return blameField("rollout-partition", workload.object, partition,
                          Tr::tr("The partition of %1 holds pods on the old revision.").arg(workload.ref().toString()))
            .as(Severity::Warning)
            .by(Basis::Inference)
            .fix(patchObject(workload.ref(), {Edit::set(partition, 0)}, Tr::tr("Let the update reach every pod.")));
    }
    return {};
}

// The work is done, and a helper that never exits keeps the Job open.
Verdict heldOpenBySidecar(const Scene &scene, const Workload &workload)
{
    constexpr int settleSeconds = 8;
    const Pod pod = workload.isBatch() ? workload.pods.value(0) : Pod();
    const QList<ContainerStatus> statuses = pod.mainStatuses();
    const QList<ContainerStatus> done = filtered(statuses, [&](const ContainerStatus &status) {
        return status.ending()["exitCode"] == Json(0)
               && scene.secondsSince(status.ending()["finishedAt"].time())
                      >= (scene.symptom().complains() ? settleSeconds / 2 : 15 * settleSeconds);
    });
    const QList<ContainerStatus> running = filtered(statuses, &ContainerStatus::isRunning);
    // Containers may also share the work, and one that is still at it must not be stopped.
    const auto neverEnds = [&](const ContainerStatus &status) {
        const Container container = workload.container(status.name());
        return !container || container["ports"]
               || (wellKnownImage(container.imageName()).port > 0 && container.commandLine().isEmpty())
               || matches(container.name() + u' ' + container.imageName(),
                          "sidecar|proxy|envoy|fluent|agent|exporter|shipper")
               || matches(container.commandLine().join(u' '),
                          R"(\bwhile +(true|:|sleep)|\btail +-\S*[fF]|\bsleep +inf)");
    };
    if (done.isEmpty() || running.isEmpty() || done.size() + running.size() != statuses.size()
        || !allOf(running, neverEnds))
        return {};
    QList<Edit> edits;
    const QString helper = running.first().name();
    for (const ContainerStatus &status : running) {
        if (const Container container = workload.container(status.name()))
            edits += asNativeSidecar(workload, container);
    }
    // A CronJob's run that is held open has done its work, and would keep the next from starting.
    const Object run = workload.job();
    Workload others = workload;
    others.children.removeIf([&](const Object &child) { return child.ref() == run.ref(); });
    PatchPlan plan = changeTemplate(
        others, edits,
        Tr::tr("Make it a native sidecar, which is stopped when the work is done. The work runs once more."));
    if (run.ref() != workload.ref() && !plan.steps.isEmpty())
        plan.add({PatchStep::Action::Delete,
                  run.ref(),
                  Tr::tr("This run has the old settings and would never finish."),
                  {},
                  PatchStep::Risk::Medium});
    return blameField("job-never-ends", workload.object, FieldPath(),
                      Tr::tr("%1 never finishes: container %2 is done, but the sidecar %3 keeps running.")
                          .arg(workload.ref().toString(), done.first().name(), helper))
        .cite(citeField(pod, FieldPath::of("status.containerStatuses").item("name", helper).key("state")))
        .fix(plan)
        .advise(Tr::tr("Have its injector add it as a native sidecar, or not at all."));
}

} // namespace

Hypothesis scaledToZero(const Scene &scene, const Workload &workload)
{
    const FieldPath field = FieldPath::of("spec.replicas");
    const Json before = lastChangeOf(scene, workload, field).fields.value(0).from;
    const Json earlier = before ? before : field.get(deployedAs(scene, workload.object).manifest.json());
    const Message effect = scene.servicesOf(workload).isEmpty()
                               ? Tr::tr("%1 is scaled to zero replicas, so it does no work.")
                               : Tr::tr("%1 is scaled to zero replicas, so nothing answers its callers.");
    return blameField(
               "scaled-to-zero", workload.object, field,
               (effect.arg(workload.ref().toString()) + u' ' + describeDriftOf(scene, workload, field)).trimmed())
        .fix(patchObject(workload.ref(), {Edit::ask(field, "replicas")}, Tr::tr("Scale it back up."))
                 .ask({"replicas", Tr::tr("How many replicas should %1 have?").arg(workload.ref().toString()), false,
                       QString::number(std::max<qint64>(1, earlier.integer())), true}));
}

Verdict explainZeroReplicas(const Scene &scene, const Workload &workload)
{
    if (!workload.isScaledToZero())
        return {};
    const bool isNamed = scene.symptom().names(workload.name());
    const bool hasDrifted = !describeDriftOf(scene, workload, FieldPath::of("spec.replicas")).isEmpty();
    if (!isNamed && !hasDrifted)
        return {};
    Hypothesis idle = scaledToZero(scene, workload).by(Basis::Inference);
    if (isNamed && scene.symptom().reportsFailure())
        return idle;
    idle.isAside = !isNamed;
    if (hasDrifted && mayBeMissed(scene, workload))
        return idle.as(Severity::Warning);
    idle.remedies.clear();
    return idle.as(Severity::Info).advise(Tr::tr("If that is not meant, scale it up."));
}

PODWRIGHT_RULES(controllerRules)
{
    return {{"scaled-to-zero",
             Tr::tr("A workload that is needed has no replicas"),
             "scaled-to-zero",
             {{explainZeroReplicas}}},
            {"suspended", Tr::tr("A Job or CronJob is suspended"), "cronjob", {{heldByFlag}}},
            {"rollout-paused", Tr::tr("A rollout is paused"), "rollout-stuck", {{heldByFlag}}},
            {"stuck-revision",
             Tr::tr("A controller does not replace a pod of an old revision"),
             "statefulset-stuck",
             {{stuckOnOldRevision}}},
            {"rollout-partition",
             Tr::tr("A partition holds pods on the old revision"),
             "statefulset-stuck",
             {{stuckOnOldRevision}}},
            {"job-never-ends", Tr::tr("A sidecar keeps a Job open"), "job-fails", {{heldOpenBySidecar}}}};
}

} // namespace podwright::rules
