#pragma once

#include "demo/World.h"
#include "kube/Cluster.h"

// What a client sees of a world. None of it is stored: it follows from the specs and the clock.

namespace podwright::demo {

/// A stored object with its status.
Object observed(const World &world, const Object &stored);
Json podStatus(const World &world, const Object &pod);

QList<Object> endpointSlices(const World &world, const QString &ns);
QList<Object> podEvents(const World &world, const QString &ns);
/// As `metrics.k8s.io` lists them.
Json podMetrics(const World &world, const QString &ns);
Result<QString> containerLog(const World &world, const kube::LogQuery &query);

} // namespace podwright::demo
