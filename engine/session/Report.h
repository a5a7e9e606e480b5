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
/// `low`, `medium` or `high`, translated.
QString describeRisk(patch::PatchStep::Risk risk);

} // namespace podwright::session
