#pragma once

#include "session/Runner.h"

namespace podwright::session {

/// The report of the command-line contract. For programs it is in English, whatever the run was made in.
Json reportOf(const Run &run, Prose prose = Prose::English);
Json findingsReport(const QList<agents::Finding> &findings, Prose prose = Prose::English);
Json changesReport(const QList<diagnosis::RecentChange> &changes, Prose prose = Prose::English);
Json planReport(const patch::Review &review, Prose prose = Prose::English);
/// For a failure that belongs to no run.
Json failureReport(const Error &error);

/// A few words for the status: "Awaiting approval".
Message describeStatus(agents::Status status);
/// The same for a run, whose status alone can mislead: "Found nothing wrong", "Still starting".
Message headlineOf(const agents::RunState &state);
/// The findings about workloads that are neither ready nor failing yet.
QList<agents::Finding> stillStarting(const agents::RunState &state);
/// Who is affected, as the diagnosis found it.
Message impactOf(const agents::RunState &state);
/// Those that validating the plan will send.
Messages describeRequests(const agents::RunState &state);
/// `confirmed`, `likely` or `possible`, translated.
QString describeCertainty(diagnosis::Certainty certainty);
/// A signal as it was before a repair, and after.
QString describeCheck(const patch::SignalCheck &check);
/// `low`, `medium` or `high`, translated.
QString describeRisk(patch::PatchStep::Risk risk);

} // namespace podwright::session
