#pragma once

#include "agents/Kit.h"

namespace podwright::agents {

/// Brings the journal up to date with the cluster: the writes whose outcome is open, and the changes that someone else
/// has put back. Refuses when the context no longer points at the cluster that was written to.
Result<void> readBackWrites(Kit<power::read | power::plan | power::record> kit, const std::stop_token &stop);

/// Notes how far the plan or undo in hand has come, and says so in the notice.
void interrupt(RunState &state);

} // namespace podwright::agents
