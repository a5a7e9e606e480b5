#pragma once

#include "podwright/Engine.h"
#include "session/Target.h"
#include "sources/live/Monitor.h"

namespace podwright::session {

/// Connects, and does sources::monitorProblems(). Without `ns`, the context's own namespace; empty, all of them.
/// A demo is read once, as only a run changes it. What it sees goes into the ledger, and no model or service is asked.
Result<void> monitorProblems(Target target, const std::optional<QString> &ns, const EngineOptions &options,
                             const ProblemSink &sink, const std::stop_token &stop, sources::MonitorTiming timing = {});

/// Connect, and do sources::followObject() and followLogs().
Result<void> monitorObject(const Target &target, const ObjectRef &object,
                           const std::function<void(const ObjectDetails &)> &sink, const std::stop_token &stop);
Result<void> monitorLogs(const Target &target, const LogOrder &order, const std::function<void(const LogNews &)> &sink,
                         const std::stop_token &stop);

} // namespace podwright::session
