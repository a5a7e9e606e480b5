#pragma once

#include "diagnosis/application/Sighting.h"

namespace podwright::diagnosis {

/// Throttling, memory near its limit or on its way there, full volumes, and uneven use of CPU.
QList<Sighting> signalsInMetrics(const Scene &scene, const Workload &workload);

/// The most that a container of the workload uses, or has lately. Zero when no source has it.
double peakUse(const Scene &scene, const Workload &workload, const QString &container, const QString &resource);

} // namespace podwright::diagnosis
