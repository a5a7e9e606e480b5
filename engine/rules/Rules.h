#pragma once

// What a file of rules needs. docs/architecture.md says how to write one.

#include "diagnosis/Rule.h"
#include "evidence/BlindSpots.h"

namespace podwright::rules {

using namespace diagnosis;

inline void addVerdict(QList<Hypothesis> &hypotheses, const Verdict &verdict)
{
    if (verdict)
        hypotheses.append(*verdict);
}

} // namespace podwright::rules
