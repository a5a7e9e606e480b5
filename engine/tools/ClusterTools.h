#pragma once

#include "inspect/Inspector.h"
#include "strategy/Tool.h"

namespace podwright::tools {

/// Read-only tools that fill the inspector's snapshot. `inspector` is asked only when a tool runs.
QList<strategy::Tool> clusterTools(const std::function<inspect::Inspector &()> &inspector);

/// The call of one of those tools that makes this read.
strategy::ToolCall callFor(const diagnosis::Read &read);

} // namespace podwright::tools
