#pragma once

#include "evidence/Scene.h"

namespace podwright::tools {

/// What a workload does, in lines for a model. They are not redacted.
struct Observation
{
    kube::ObjectRef workload; // Has no name when there is none.
    QStringList lines;
    QList<evidence::Query> wanted;
};

/// `name` is that of the workload, or of a Service before it.
Observation observeWorkload(const evidence::Snapshot &snapshot, const QString &ns, const QString &name,
                            evidence::Traffic traffic);

/// The last lines of a log, after the latest record of each kind that is not among them.
evidence::Log withEarlierRecords(const evidence::LogDigest &log);

} // namespace podwright::tools
