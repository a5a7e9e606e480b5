#pragma once

#include "evidence/changes/Change.h"
#include "plan/Plan.h"

namespace podwright::plan {

/// `Take BATCH_MB back to 1.`
Message describeWayBack(const Object &live, const QList<ChangedField> &fields);
/// Why a field cannot be put back. Empty when it can.
Message obstacleToReverting(const Scene &scene, const ChangedField &field);

/// Puts back those of the fields that it can, and lists the others as left out. It restarts the pods that have taken in
/// the new value of a ConfigMap, which came at the time `since`.
PatchPlan revertOf(const Scene &scene, const QList<ChangedField> &fields, const QDateTime &since);

/// Edits any object, with what its kind needs for that. Unlike a remedy, it starts no run of a CronJob.
PatchPlan editObject(const Scene &scene, const ObjectRef &target, const QList<Edit> &edits, const Message &why);

} // namespace podwright::plan
