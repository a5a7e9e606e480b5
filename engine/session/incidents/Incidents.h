#pragma once

#include "podwright/Incident.h"
#include "session/Runner.h"
#include "store/RunStore.h"

namespace podwright::session {

/// The incident that a new run belongs to: a recent one on the same trouble, or else a new one.
QString incidentFor(const Run &run, store::RunStore &store, const QString &dataFolder);

/// Oldest first. NotFound when there is none.
Result<QList<Run>> runsOfIncident(store::RunStore &store, const QString &incidentId);

/// The finding that the run is about, or the user's action. Null for none.
const agents::Finding *subjectOf(const Run &run);

Result<QList<IncidentRecord>> loadRecords(const QString &dataFolder, const QStringList &incidentIds);
Result<IncidentRecord> changeRecord(const QString &dataFolder, const QString &incidentId,
                                    const std::function<void(IncidentRecord &)> &change);

} // namespace podwright::session
