#pragma once

#include "sources/Source.h"

namespace podwright::sources {

/// From the node's kubelet, or else from `metrics.k8s.io`.
Result<QList<evidence::Sample>> readUsage(kube::Cluster &cluster, const Query &query, const MetricSources &sources,
                                          const std::stop_token &stop);
/// From a Prometheus. That the cluster has none is an answer.
Result<QList<evidence::Sample>> readHistory(kube::Cluster &cluster, const QString &ns, const MetricSources &sources,
                                            const std::stop_token &stop);

/// Whether the text has the form of MetricSources::prometheus.
bool namesPrometheus(const QString &text);

} // namespace podwright::sources
