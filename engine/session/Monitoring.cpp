#include "session/Monitoring.h"

#include "kube/ReadingCluster.h"
#include "session/Ledger.h"

namespace podwright::session {

Result<void> monitorProblems(Target target, const std::optional<QString> &ns, const QString &dataFolder,
                             const sources::ProblemSink &sink, const std::stop_token &stop,
                             sources::MonitorTiming timing)
{
    timing.live = timing.live && !target.isDemo();
    return connectTo(target).and_then([&](const Connection &connection) {
        kube::ReadingCluster cluster(connection.cluster, true);
        Ledger ledger(dataFolder, target.server);
        return sources::monitorProblems(cluster, ns.value_or(connection.defaultNamespace), sink, stop, timing,
                                        std::bind_front(&Ledger::note, &ledger));
    });
}

} // namespace podwright::session
