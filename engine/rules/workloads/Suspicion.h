#pragma once

#include "evidence/changes/Change.h"
#include "rules/Rules.h"

namespace podwright::rules {

inline constexpr int namedByFailure = 4;

/// How well a changed field fits a failure with these words: named by it, of a kind that can cause it, or at 0 neither.
int suspicion(const Patient &p, const ChangedField &change, const QString &said);

/// The latest revision as the cause of a failing pod.
Verdict explainByRevision(const Patient &p);

} // namespace podwright::rules
