#pragma once

#include "evidence/Snapshot.h"
#include "kube/Cluster.h"

namespace podwright::sources {

using evidence::Answer;
using evidence::Query;
using evidence::Snapshot;

/// The one way from a query to the cluster. That an object does not exist is an answer.
Result<Answer> ask(kube::Cluster &cluster, const Query &query, const std::stop_token &stop);

} // namespace podwright::sources
