#pragma once

#include "evidence/Query.h"

namespace podwright::sources {

/// Digests the end of a log as it arrives. If that is only minutes of a busy one, reads further back by time and bytes.
Result<evidence::LogDigest> readLog(kube::Cluster &cluster, const evidence::Query &query, const std::stop_token &stop);

} // namespace podwright::sources
