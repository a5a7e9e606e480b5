#pragma once

#include "base/Redactor.h"
#include "kube/Cluster.h"
#include "podwright/Watching.h"
#include "sources/live/MonitorTiming.h"

namespace podwright::sources {

// Both only read, report on the calling thread, and block until they are stopped or their credentials are refused.

/// Reports the object whenever it differs; only once unless `timing.live`.
Result<void> followObject(kube::Cluster &cluster, Redactor &redactor, const ObjectRef &object,
                          const std::function<void(const ObjectDetails &)> &sink, const std::stop_token &stop,
                          const MonitorTiming &timing = {});

/// Reports the ends of the logs as one, and then ten times a second what has come, also from pods that start later.
Result<void> followLogs(kube::Cluster &cluster, Redactor &redactor, const LogOrder &order,
                        const std::function<void(const LogNews &)> &sink, const std::stop_token &stop,
                        const MonitorTiming &timing = {});

} // namespace podwright::sources
