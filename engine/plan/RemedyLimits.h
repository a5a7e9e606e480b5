#pragma once

#include "plan/Hazards.h"

namespace podwright::plan {

/// Why a step is no acceptable remedy; empty when it is one. No remedy takes away a safeguard or data to make a
/// symptom vanish. A model reads text that anyone may have written, so its remedy may also reach nothing new: no other
/// image, account, Secret, permission or outside host.
Message exceededLimit(const StepEffect &effect, bool byModel);

} // namespace podwright::plan
