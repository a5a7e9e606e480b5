#pragma once

#include "agents/Workspace.h"

namespace podwright::agents {

/// Whether a finding from after a plan shows the very symptom of the one that the plan was for.
bool showsSameSymptom(const Finding &before, const Finding &after);

/// The next plan, led by steps that take back what the last plan changed and the next does not overwrite.
patch::PatchPlan afterTakingBack(Workspace &workspace, const patch::PatchPlan &next, const std::stop_token &stop);

} // namespace podwright::agents
