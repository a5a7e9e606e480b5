#pragma once

#include "strategy/Tool.h"

namespace podwright::server {

/// Serves the tools on the standard streams until the input ends, the output breaks, or `stop`. From then on nothing
/// else in the process, and no child of it, can reach those two: what is printed goes to standard error.
void serveOnStdio(const QList<strategy::Tool> &tools, const QString &instructions, const std::stop_token &stop);

} // namespace podwright::server
