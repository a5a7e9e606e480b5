#pragma once

#include "session/Runner.h"

namespace podwright::session {

/// The report of the command-line contract.
Json reportOf(const Run &run);
Json findingsReport(const QList<agents::Finding> &findings);
Json planReport(const patch::Review &review);
/// For a failure that belongs to no run.
Json failureReport(const Error &error);

/// A few words for the status: "Awaiting approval".
QString describeStatus(agents::Status status);
/// The same for a run, whose status alone can mislead: "Found nothing wrong", "Still starting".
QString headlineOf(const agents::RunState &state);
/// The findings about workloads that are neither ready nor failing yet.
QList<agents::Finding> stillStarting(const agents::RunState &state);
/// `low`, `medium` or `high`, translated.
QString describeRisk(patch::PatchStep::Risk risk);

} // namespace podwright::session
