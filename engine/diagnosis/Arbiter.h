#pragma once

#include "diagnosis/Case.h"
#include "diagnosis/Finding.h"

namespace podwright::diagnosis {

/// Picks the leading hypothesis of each case, follows referrals to where a failure begins, and gives one finding for
/// each root cause. Every signal ends up in a finding. Its work grows with the number of cases, not of their calls.
QList<Finding> arbitrate(const Scene &scene, const QList<Case> &cases);

} // namespace podwright::diagnosis
