#pragma once

#include "session/Runner.h"

namespace podwright::session {

/// The report of the command-line contract.
Json reportOf(const Run &run);
/// For a failure that belongs to no run.
Json failureReport(const Error &error);

/// A few words for the status: "Awaiting approval".
QString describeStatus(agents::Status status);
/// What a run that ended early has and has not written; empty when it never began to.
QString describeWrites(const agents::RunState &state);

} // namespace podwright::session
