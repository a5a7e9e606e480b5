#pragma once

#include "evidence/Snapshot.h"
#include "kube/Cluster.h"

namespace podwright::sources {

using evidence::Answer;
using evidence::Query;
using evidence::Snapshot;

/// How the API server may be used to get at metrics.
struct MetricSources
{
    bool kubelets = false;
    bool findsPrometheus = false;
    QString prometheus; // `namespace/service:port`, with a path if it has a prefix. It is asked in any case.
};

struct FurtherSources
{
    MetricSources metrics;
    std::function<Result<Answer>(const QString &ns)> ledger;
};

/// The one way from a query to the cluster. That an object does not exist is an answer.
Result<Answer> ask(kube::Cluster &cluster, const Query &query, const std::stop_token &stop,
                   const FurtherSources &further = {});

} // namespace podwright::sources
