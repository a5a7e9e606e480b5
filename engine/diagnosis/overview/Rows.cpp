#include "diagnosis/overview/Rows.h"

#include "diagnosis/Trouble.h"
#include "diagnosis/exhibit/States.h"
#include "evidence/BlindSpots.h"
#include "objects/References.h"

namespace podwright::diagnosis {

namespace {

using Health = WorkloadRow::Health;

int restartsOfPod(const Pod &pod)
{
    int restarts = 0;
    for (const ContainerStatus &status : pod.statuses())
        restarts += status.restarts();
    return restarts;
}

Health healthOf(const Scene &scene, const Workload &workload, const WorkloadRow &row)
{
    if (hidesItsPods(scene, workload))
        return Health::Unknown;
    if (workload.object.spec()["suspend"].isTrue() || workload.isScaledToZero())
        return Health::Stopped;
    if (workload.hasCompleted())
        return Health::Idle;
    if (!workload.isBatch() && row.ready == row.desired && row.restarts == 0 && workload.oldPods.isEmpty())
        return Health::Running;
    const Stage stage = findTrouble(scene, workload).stage;
    if (stage == Stage::Starting)
        return Health::Starting;
    if (stage != Stage::None)
        return row.ready == 0 && !workload.isBatch() ? Health::Down : Health::Degraded;
    return workload.isBatch() && !anyOf(workload.allPods(), &Pod::isAlive) ? Health::Idle : Health::Running;
}

// Scaling leaves its time on a ReplicaSet. A setting counts as a change of the workloads that read it.
void noteLastChange(WorkloadRow &row, const Scene &scene, const Workload &workload)
{
    row.changedObject = workload.ref();
    row.changed =
        std::max(workload.object.edited(), workload.isBatch() ? QDateTime() : workload.children.value(0).edited());
    for (const Reference &reference : referencesOf(workload)) {
        if (reference.target.kind != "ConfigMap" && reference.target.kind != "Secret")
            continue;
        if (const QDateTime edited = scene.peek(reference.target).edited(); edited > row.changed)
            std::tie(row.changed, row.changedObject) = std::pair(edited, reference.target);
    }
}

} // namespace

WorkloadRow rowOfWorkload(const Scene &scene, const Workload &workload)
{
    WorkloadRow row{.ref = workload.ref(), .ready = workload.readyCount()};
    if (!workload.isBatch())
        row.desired = workload.desired();
    for (const Pod &pod : workload.allPods())
        row.restarts += pod.isTerminating() ? 0 : restartsOfPod(pod);
    for (const Json &container : workload.podSpec()["containers"].items())
        appendNew(row.images, container["image"].text());
    row.health = healthOf(scene, workload, row);
    if (row.health <= Health::Degraded)
        row.trouble = stateOfWorkload(scene, workload, true);
    noteLastChange(row, scene, workload);
    return row;
}

PodRow rowOfPod(const Scene &scene, const Pod &pod)
{
    PodRow row{.ref = pod.ref(),
               .state = stateOfPod(scene, pod),
               .hasCompleted = pod.hasSucceeded(),
               .ready = int(filtered(pod.mainStatuses(), &ContainerStatus::isReady).size()),
               .containers = int(pod.spec()["containers"].size()),
               .restarts = restartsOfPod(pod),
               .node = pod.nodeName(),
               .created = pod.created()};
    for (const ContainerStatus &status : pod.statuses()) {
        if (const Json exit = status.lastEnding(); exit["exitCode"].integer() != 0)
            row.lastExit = QString("%1 (%2)").arg(exit["reason"].text(), exit["exitCode"].text());
    }
    return row;
}

void sortWorstFirst(QList<WorkloadRow> &rows)
{
    // By the order of magnitude, or the rows would swap places with each reading.
    const auto magnitude = [](double count) { return count > 0 ? -1 - int(std::log10(std::max(1.0, count))) : 0; };
    std::ranges::sort(rows, {}, [&](const WorkloadRow &row) {
        return std::tuple<Health, int, int, const QString &, const QString &, const QString &>(
            row.health, magnitude(row.errorsPerMinute.value_or(0)), magnitude(row.restarts), row.ref.ns, row.ref.name,
            row.ref.kind);
    });
}

ListedObject listingOf(const Workload &workload)
{
    return {workload.ref(), workload.object.spec()["replicas"] ? std::optional(workload.desired()) : std::nullopt, true,
            workload.isBatch(), workload.traits().rollsOut && workload.lastGoodRevision()};
}

} // namespace podwright::diagnosis
