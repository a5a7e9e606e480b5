#pragma once

#include "evidence/Scene.h"
#include "plan/Hazards.h"

namespace podwright::plan {

/// The pods that a step stops.
struct PodLoss
{
    enum class Cause { None, Rollout, Eviction, Replacement, Removal, ScalingDown };
    Cause cause = Cause::None;
    ObjectRef workload;    // The pod itself, when its workload is not known.
    bool known = false;    // False when the pods could not be read; the rest then says nothing.
    QList<Pod> pods;       // None that have finished, or are stopping already.
    QList<Pod> serving;    // Those of them that are ready, unless they do batch work.
    bool downtime = false; // For a time, or for good, the workload is left without a pod that serves.
};

PodLoss podLossOf(const Scene &scene, const StepEffect &effect);

} // namespace podwright::plan
