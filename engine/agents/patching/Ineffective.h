#pragma once

#include "agents/Kit.h"

namespace podwright::agents {

/// Whether a finding from after a plan shows the very symptom of the one that the plan was for.
bool showsSameSymptom(const QList<Finding> &diagnosed, const Finding &after);

/// The next plan, led by steps that take back what the last plan changed and the next does not overwrite.
patch::PatchPlan afterTakingBack(Kit<power::plan> kit, const patch::PatchPlan &next, const std::stop_token &stop);

} // namespace podwright::agents
