#pragma once

#include "evidence/Scene.h"
#include "podwright/Incident.h"

namespace podwright::diagnosis {

/// The errors of one log. A request that fails often logs its error too, so each slot has the greater of the two.
evidence::Tally errorsIn(const evidence::LogDigest &log, const objects::Container &container);
/// In the last minute before `now`.
double errorsPerMinute(const evidence::LogDigest &log, const objects::Container &container, const QDateTime &now);

/// What the cluster shows now of the workloads' past, without the changes.
Trend trendOf(const evidence::Scene &scene, const QList<ObjectRef> &workloads);
/// The log of a pod goes with the pod, so what was seen earlier is kept.
Trend continued(const Trend &earlier, const Trend &later);

} // namespace podwright::diagnosis
