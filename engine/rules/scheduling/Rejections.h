#pragma once

#include "rules/Rules.h"
#include "rules/scheduling/NodeFit.h"

namespace podwright::rules {

// What the rules about a pod's place on a node share.

/// The node that is nearest to fitting, and what is wrong with it.
struct Rejection
{
    Object node;
    Misfit misfit;
};

Hypothesis cannotSchedule(const Patient &p, const QString &rule, const FieldPath &field, const Message &because);
/// Whether only the Deployment's old pods are in the way, so that a new one fits wherever one of them stops.
bool blocksOwnRollout(const Patient &p);
/// Of a pod that has no node.
Examination placement();

Hypothesis wrongLabel(const Patient &p, const Rejection &r);
Hypothesis untoleratedTaint(const Patient &p, const Rejection &r);
Hypothesis tooLarge(const Patient &p, const Rejection &r);
/// The workload that outranks this one and took its place.
Verdict preemptor(const Patient &p, const Rejection &r);

} // namespace podwright::rules
