#pragma once

#include "evidence/Snapshot.h"
#include "plan/Plan.h"

namespace podwright::plan {

struct AssembledPlan
{
    PatchPlan plan;
    QList<Query> wanted;
};

/// Turns bare patches and creations into a plan as the rules would make it: a replacement where a field is immutable,
/// and restarts for those of the `victims` that would not notice.
AssembledPlan assemblePlan(const Snapshot &snapshot, const PatchPlan &changes, const QList<ObjectRef> &victims);

} // namespace podwright::plan
