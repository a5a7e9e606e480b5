#include "plan/Hazards.h"

#include "base/Text.h"
#include "kube/Selector.h"
#include "objects/Manifests.h"
#include "objects/References.h"
#include "plan/PodLoss.h"

namespace podwright::plan {

namespace {

using Hazards = QList<Hazard>;
using HazardRisk = PatchStep::Risk;

Message firstFewOf(QStringList names)
{
    constexpr qsizetype most = 4;
    names.sort();
    return names.size() <= most
               ? names.join(", ")
               : Tr::tr("%1 and %2 more").arg(names.first(most - 1).join(", ")).arg(names.size() - most + 1);
}

Message servingNote(const PodLoss &loss)
{
    if (loss.pods.size() == 1)
        return loss.serving.isEmpty() ? Tr::tr("It is not serving now.") : Tr::tr("It is serving now.");
    if (loss.serving.isEmpty())
        return Tr::tr("None of them is serving now.");
    return loss.serving.size() == loss.pods.size()
               ? Tr::tr("All of them are serving now.")
               : Tr::tr("Serving now: %1.").arg(firstFewOf(mapped(loss.serving, &Object::name)));
}

Hazards restartHazards(const PodLoss &loss)
{
    if (loss.cause == PodLoss::Cause::None || (loss.known && loss.pods.isEmpty()))
        return {};
    if (!loss.known)
        return {{Hazard::Kind::Restarts, HazardRisk::Medium,
                 Tr::tr("This can stop pods. Those of %1 could not be read, so some may be serving now.")
                     .arg(loss.workload.toString())}};
    const bool forGood = loss.cause == PodLoss::Cause::Removal || loss.cause == PodLoss::Cause::ScalingDown;
    const QString names = firstFewOf(mapped(loss.pods, &Object::name));
    const Message what = loss.pods.size() == 1
                             ? (forGood ? Tr::tr("The pod %1 stops.") : Tr::tr("The pod %1 restarts.")).arg(names)
                             : (forGood ? Tr::tr("%1 pods stop: %2.") : Tr::tr("%1 pods restart: %2."))
                                   .arg(QString::number(loss.pods.size()), names);
    return {{Hazard::Kind::Restarts, loss.serving.isEmpty() ? HazardRisk::Low : HazardRisk::Medium,
             what + u' ' + servingNote(loss)}};
}

Hazards downtimeHazards(const PodLoss &loss)
{
    if (!loss.downtime)
        return {};
    Message text = Tr::tr("%1 is down until a new pod is ready, as all its serving pods stop first.");
    if (loss.cause == PodLoss::Cause::Removal || loss.cause == PodLoss::Cause::ScalingDown)
        text = Tr::tr("%1 goes down: no pod of it is left to serve.");
    else if (loss.serving.size() == 1)
        text = Tr::tr("%1 is down until a new pod is ready, as its only serving pod stops first.");
    return {{Hazard::Kind::Downtime, HazardRisk::High, text.arg(loss.workload.toString())}};
}

Hazards budgetHazards(const Scene &scene, const PodLoss &loss)
{
    if (loss.serving.isEmpty())
        return {};
    if (!scene.knows("PodDisruptionBudget", loss.workload.ns))
        return {{Hazard::Kind::Budget, HazardRisk::Low,
                 Tr::tr("Disruption budgets could not be read, so one may limit how many of these pods can be down.")}};
    Hazards hazards;
    for (const Object &budget : scene.all("PodDisruptionBudget", loss.workload.ns)) {
        if (!anyOf(loss.serving,
                   [&](const Pod &pod) { return kube::selects(budget.spec()["selector"], pod.labels()); }))
            continue;
        Message text = Tr::tr("The disruption budget %1 limits how many of these pods may be down, but it does not "
                              "hold back this change.");
        if (loss.cause == PodLoss::Cause::Eviction)
            text = budget.status()["disruptionsAllowed"].integer() > 0
                       ? Tr::tr("The disruption budget %1 applies, and allows the restart at present.")
                       : Tr::tr("The disruption budget %1 applies, and allows no restart at present.");
        hazards.append({Hazard::Kind::Budget, HazardRisk::Medium, text.arg(budget.name())});
    }
    return hazards;
}

Hazards localDataHazards(const PodLoss &loss)
{
    QStringList volumes;
    for (const Pod &pod : filtered(loss.pods, &Pod::hasRun)) {
        for (const Json &volume : pod.spec()["volumes"].items()) {
            if (volume["emptyDir"] || volume["ephemeral"])
                appendNew(volumes, volume["name"].text());
        }
    }
    if (volumes.isEmpty())
        return {};
    return {
        {Hazard::Kind::LosesLocalData, HazardRisk::Medium,
         Tr::tr("The files in %1 are lost, as that storage lasts only as long as its pod.").arg(firstFewOf(volumes))}};
}

Hazards workHazards(const PodLoss &loss)
{
    const QList<Pod> working = filtered(loss.pods, [](const Pod &pod) { return pod.isAtWork() && pod.isTask(); });
    if (working.isEmpty())
        return {};
    return {{Hazard::Kind::InterruptsWork, HazardRisk::High,
             Tr::tr("The work that is running in %1 is cut off, and may be left half done.")
                 .arg(firstFewOf(mapped(working, &Object::name)))}};
}

// What the object was in its earlier revisions, and when it was last applied from a file.
QList<Json> earlierVersions(const Scene &scene, const Object &object)
{
    QList<Json> versions{lastApplied(object).json()};
    const Workload present{object};
    const Workload *workload = present.podSpec()["containers"] ? scene.workload(object.ref()) : nullptr;
    for (const Object &child : workload ? workload->children : QList<Object>())
        versions << present.templatePath().set(object.json(), revisionIn(child).podTemplate()).value_or(Json());
    return versions;
}

Hazards takeBackHazards(const Scene &scene, const StepEffect &effect)
{
    if (!effect.before || !effect.after || effect.step.edits.isEmpty())
        return {};
    const QList<Json> versions = earlierVersions(scene, Object(effect.before));
    QStringList fields;
    for (const FieldChange &change : changedFields(effect.before, effect.after)) {
        const auto heldIt = [&](const Json &version) { return version && change.path.get(version) == change.after; };
        if (!matches(change.path.toString(), R"(^(metadata|status)\b)") && anyOf(versions, heldIt))
            appendNew(fields, change.path.leaf() == "value" ? change.path.parent().leaf() : change.path.leaf());
    }
    if (fields.isEmpty())
        return {};
    return {
        {Hazard::Kind::TakesBack, HazardRisk::Low,
         Tr::tr(
             "Correct and redeploy the change to %1 in %2 if you need it. This repair takes it back, so that change is "
             "no longer live.")
             .arg(firstFewOf(fields), effect.step.target.toString())}};
}

// Not one that has finished, nor one whose pods are still waiting to start.
bool wouldNoticeChange(const Workload &workload)
{
    if (hasFinished(workload.object, "Complete") || hasFinished(workload.object, "Failed")
        || (workload.kind() == "Pod" && !Pod(workload.object).isAlive()))
        return false;
    const QList<Pod> pods = workload.allPods();
    return pods.isEmpty() || !allOf(pods, [](const Pod &pod) { return pod.isPending(); });
}

Hazards sharingHazards(const Scene &scene, const StepEffect &effect, const QList<ObjectRef> &restarted)
{
    const ObjectRef &target = effect.step.target;
    if (target.group || (target.kind != "ConfigMap" && target.kind != "Secret") || !effect.before)
        return {};
    QStringList keys;
    for (const char *map : {"data", "binaryData"}) {
        keys += filtered(effect.before[map].keys() + effect.after[map].keys(),
                         [&](const QString &key) { return effect.before[map][key] != effect.after[map][key]; });
    }
    if (effect.after && keys.isEmpty())
        return {};
    const auto isChanged = [&](const Reference &use) {
        return use.target == target && (!effect.after || use.key.isEmpty() || keys.contains(use.key));
    };
    QStringList users;
    for (const Workload &workload : scene.workloads(target.ns)) {
        if (!restarted.contains(workload.ref()) && wouldNoticeChange(workload)
            && anyOf(referencesOf(workload), isChanged))
            users.append(workload.ref().toString());
    }
    Hazards hazards;
    if (!users.isEmpty()) {
        const Message text = effect.after
                                 ? Tr::tr("%1 is also used by %2, where the change takes effect by the next restart.")
                                 : Tr::tr("%1 is still used by %2, where new pods may not start without it.");
        hazards.append({Hazard::Kind::Shared, effect.after ? HazardRisk::Medium : HazardRisk::High,
                        text.arg(target.toString(), firstFewOf(users))});
    }
    if (!allOf(workloadKindNames(), [&](const QString &type) { return scene.knows(type, target.ns); }))
        hazards.append({Hazard::Kind::Shared, HazardRisk::Low,
                        Tr::tr("Not all workloads could be read, so others may use %1 too.").arg(target.toString())});
    return hazards;
}

// Unordered when the two are not numbered versions of one repository.
std::partial_ordering compareImageVersions(const QString &a, const QString &b)
{
    constexpr Pattern numbered(R"(\A([^@]+):v?(\d+(?:\.\d+)*)(?:[-+_][^/@]*)?(?:@.*)?\z)");
    const QRegularExpressionMatch first = match(a, numbered);
    const QRegularExpressionMatch second = match(b, numbered);
    if (!first.hasMatch() || !second.hasMatch() || first.captured(1) != second.captured(1))
        return std::partial_ordering::unordered;
    const QStringList these = first.captured(2).split(u'.');
    const QStringList those = second.captured(2).split(u'.');
    for (qsizetype i = 0; i < std::min(these.size(), those.size()); ++i) {
        if (these[i].toLongLong() != those[i].toLongLong())
            return these[i].toLongLong() <=> those[i].toLongLong();
    }
    return std::partial_ordering::equivalent;
}

bool holdsImage(const Json &podSpec, const QString &container, const QString &image)
{
    return podSpec["containers"].find("name", container)["image"] == image
           || podSpec["initContainers"].find("name", container)["image"] == image;
}

// An image that could not even be pulled has migrated nothing.
bool hasNeverStarted(const Workload &workload, const QString &container, const QString &image)
{
    const QList<Pod> pods =
        filtered(workload.allPods(), [&](const Pod &pod) { return holdsImage(pod.spec(), container, image); });
    return !pods.isEmpty()
           && !anyOf(pods, [&](const Pod &pod) { return pod.isReady() || pod.statusOf(container).hasRun(); });
}

Hazards imageHazards(const Scene &scene, const StepEffect &effect)
{
    const Workload present{Object(effect.before)};
    Hazards hazards;
    for (const Container &container : Workload{Object(effect.after)}.containers()) {
        const QString from = present.container(container.name())["image"].text();
        const QString to = container["image"].text();
        if (from.isEmpty() || from == to)
            continue;
        const Workload *workload = scene.workload(effect.step.target);
        const bool usedEarlier = workload && anyOf(workload->children.mid(1), [&](const Object &child) {
                                     return holdsImage(revisionIn(child).podTemplate()["spec"], container.name(), to);
                                 });
        const std::partial_ordering order = compareImageVersions(to, from);
        if ((std::is_lt(order) || (usedEarlier && !std::is_gt(order)))
            && !(workload && hasNeverStarted(*workload, container.name(), from)))
            hazards.append({Hazard::Kind::ImageGoesBack, HazardRisk::Medium,
                            Tr::tr("Container %1 goes back from %2 to %3. What the newer version has done to your "
                                   "data, such as a database migration, does not go back.")
                                .arg(container.name(), from, to)});
    }
    return hazards;
}

Hazards rerunHazards(const StepEffect &effect)
{
    const ObjectRef &target = effect.step.target;
    const PatchStep::Action action = effect.step.action;
    const Json next = effect.after["spec"];
    const bool isTask =
        target.kind == "Job" || next["restartPolicy"] == "Never" || next["restartPolicy"] == "OnFailure";
    const bool resumes = effect.after && effect.before["spec"]["suspend"].isTrue();
    if (target.group || next["suspend"].isTrue())
        return {};
    Message text;
    if (action == PatchStep::Action::RestartPod && Object(effect.before).owner().value_or(ObjectRef()).kind == "Job")
        text = Tr::tr("The work of %1 starts over, and repeats whatever it has already done.");
    else if (isTask && action == PatchStep::Action::Replace)
        text = Tr::tr("%1 runs again from the start, and repeats whatever it has already done.");
    else if (isTask && (action == PatchStep::Action::Create || resumes))
        text = Tr::tr("%1 runs at once. What it does cannot be taken back.");
    else if (target.kind == "CronJob" && resumes)
        text = Tr::tr("%1 runs on its schedule again, and may make up for a missed run at once.");
    return text.isEmpty() ? Hazards()
                          : Hazards{{Hazard::Kind::RunsAgain, HazardRisk::Medium, text.arg(target.toString())}};
}

Hazards scopeHazards(const ObjectRef &target)
{
    if (!target.ns.isEmpty())
        return {};
    return {{Hazard::Kind::ClusterWide, HazardRisk::High,
             Tr::tr("%1 belongs to the whole cluster, so this can affect every namespace.").arg(target.toString())}};
}

} // namespace

HazardAssessment assessHazards(const Snapshot &snapshot, const QList<StepEffect> &plan)
{
    const Scene scene(snapshot);
    const QList<PodLoss> losses = mapped(plan, [&](const StepEffect &effect) { return podLossOf(scene, effect); });
    QList<ObjectRef> restarted;
    for (qsizetype i = 0; i < plan.size(); ++i) {
        if (losses[i].cause != PodLoss::Cause::None)
            restarted.append(losses[i].workload);
        else if (plan[i].step.action == PatchStep::Action::Create)
            restarted.append(Object(plan[i].after).owner().value_or(ObjectRef())); // A run of a CronJob.
    }
    HazardAssessment assessment;
    for (qsizetype i = 0; i < plan.size(); ++i) {
        Hazards hazards = downtimeHazards(losses[i]) + scopeHazards(plan[i].step.target) + imageHazards(scene, plan[i])
                          + rerunHazards(plan[i]) + sharingHazards(scene, plan[i], restarted)
                          + restartHazards(losses[i]) + localDataHazards(losses[i]) + budgetHazards(scene, losses[i])
                          + workHazards(losses[i]) + takeBackHazards(scene, plan[i]);
        std::ranges::stable_sort(hazards, std::greater(), &Hazard::risk);
        assessment.steps.append(hazards);
    }
    assessment.wanted = scene.wanted();
    return assessment;
}

} // namespace podwright::plan
