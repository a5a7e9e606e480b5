#pragma once

#include "inspect/Monitor.h"
#include "session/Target.h"

namespace podwright::session {

/// Connects, and does inspect::monitorProblems(). Without `ns`, the context's own namespace; empty, all of them.
/// A demo is read once, as only a run changes it. Nothing is stored, and no model or service is asked.
Result<void> monitorProblems(Target target, const std::optional<QString> &ns, const inspect::ProblemSink &sink,
                             const std::stop_token &stop, inspect::MonitorTiming timing = {});

} // namespace podwright::session
