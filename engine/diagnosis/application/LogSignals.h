#pragma once

#include "diagnosis/application/Sighting.h"

namespace podwright::diagnosis {

/// Errors, failing requests, growing durations and sizes, and uneven load, across the replicas.
QList<Sighting> signalsInLogs(const Scene &scene, const Workload &workload);

/// Whether the record would be a signal if it went on: no noise, and at least a warning that something fails.
bool countsAsFailure(const LogTemplate &record, const Container &container);
/// For a failure that a rule has cited.
Signal signalOfRecord(const Scene &scene, const Workload &workload, const LogDigest &log, const LogTemplate &record);

} // namespace podwright::diagnosis
