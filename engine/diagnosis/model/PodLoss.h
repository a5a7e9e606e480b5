#pragma once

#include "diagnosis/Hazards.h"
#include "diagnosis/model/Scene.h"

namespace podwright::diagnosis {

/// The pods that a step stops.
struct PodLoss
{
    enum class Cause { None, Rollout, Eviction, Replacement, Removal, ScalingDown };
    Cause cause = Cause::None;
    ObjectRef workload;    // The pod itself, when its workload is not known.
    bool known = false;    // False when the pods could not be read; the rest then says nothing.
    QList<Object> pods;    // None that have finished, or are stopping already.
    QList<Object> serving; // Those of them that are ready, unless they do batch work.
    bool downtime = false; // For a time, or for good, the workload is left without a pod that serves.
};

/// The pod template in a ReplicaSet or a ControllerRevision.
Json templateOfRevision(const Object &child);

PodLoss podLossOf(const Scene &scene, const StepEffect &effect);

/// Whether it has neither finished nor begun to stop.
bool isAlive(const Object &pod);
/// Whether a container of it runs, other than a sidecar.
bool isAtWork(const Object &pod);
/// Whether one ever did, and so may have written files.
bool hasRun(const Object &pod);

} // namespace podwright::diagnosis
