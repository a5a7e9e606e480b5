#pragma once

#include "agents/Kit.h"

namespace podwright::agents {

/// The `changes` of a model's reply as bare steps, checked against the objects as they are. An error is for the model.
Result<patch::PatchPlan> groundChanges(ReadingKit kit, const Json &changes, const Finding &finding,
                                       const std::stop_token &stop);

/// Adds the restarts and replacements that bare steps need. What no rule has planned is never of low risk.
patch::PatchPlan completePlan(ReadingKit kit, const patch::PatchPlan &changes, const Finding &finding,
                              const std::stop_token &stop);

} // namespace podwright::agents
