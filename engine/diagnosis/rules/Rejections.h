#pragma once

#include "diagnosis/model/NodeFit.h"
#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

// What the rules about a pod's place on a node share.

/// The node that is nearest to fitting, and what is wrong with it.
struct Rejection
{
    Object node;
    Misfit misfit;
};

Finding cannotSchedule(const Patient &p, const QString &rule, const FieldPath &field, const QString &because);
/// Whether only the Deployment's old pods are in the way, so that a new one fits wherever one of them stops.
bool blocksOwnRollout(const Patient &p);
PatchPlan stopOldFirst(const Patient &p);

Finding wrongLabel(const Patient &p, const Rejection &r);
Finding untoleratedTaint(const Patient &p, const Rejection &r);
Finding tooLarge(const Patient &p, const Rejection &r);
/// The workload that outranks this one and took its place.
Verdict preemptor(const Patient &p, const Rejection &r);

} // namespace podwright::diagnosis
