#pragma once

#include "strategy/Tool.h"

namespace podwright::tools {

/// `search_runbooks`. Its result is a JSON array of `{id, title, confidence}`, best first.
strategy::Tool runbookSearchTool();

} // namespace podwright::tools
