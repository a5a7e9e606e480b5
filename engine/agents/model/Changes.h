#pragma once

#include "agents/Workspace.h"

namespace podwright::agents {

/// The `changes` of a model's reply as bare steps, checked against the objects as they are. An error is for the model.
Result<patch::PatchPlan> groundChanges(Workspace &workspace, const Json &changes, const Finding &finding,
                                       const std::stop_token &stop);

/// Adds the restarts and replacements that bare steps need. What no rule has planned is never of low risk.
patch::PatchPlan completePlan(Workspace &workspace, const patch::PatchPlan &changes, const Finding &finding,
                              const std::stop_token &stop);

} // namespace podwright::agents
