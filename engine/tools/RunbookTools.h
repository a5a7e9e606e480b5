#pragma once

#include "knowledge/Library.h"
#include "strategy/Tool.h"

namespace podwright::tools {

/// `search_runbooks`, which answers with JSON that has `hits` and `notes`, and `read_runbook`.
QList<strategy::Tool> runbookTools(const std::function<knowledge::Library()> &library);

} // namespace podwright::tools
