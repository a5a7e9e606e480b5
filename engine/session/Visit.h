#pragma once

#include "kube/ReadingCluster.h"
#include "session/Ledger.h"
#include "session/Target.h"
#include "sources/Collector.h"

namespace podwright::session {

/// A cluster that is only read, outside a run.
struct Visit
{
    kube::Cluster &cluster;
    sources::Collector &collector;
    Ledger &ledger;
    QString ns;
};

/// Connects, makes sure of the namespace, and calls `look(visit)`, whose error is then redacted. Without `ns`, the
/// context's own. Without a folder there is no ledger. With `readsOnly`, no metrics are asked of a kubelet or a
/// Prometheus.
template<typename Look>
std::invoke_result_t<Look, const Visit &> visit(const QString &dataFolder, Target target,
                                                const std::optional<QString> &ns, const Look &look,
                                                const std::stop_token &stop, bool readsOnly = true)
{
    Redactor redactor;
    return connectTo(target)
        .and_then([&](const Connection &connection) {
            kube::ReadingCluster cluster(connection.cluster, readsOnly);
            Ledger ledger(dataFolder, target.server);
            sources::Collector collector(cluster, redactor, {{}, std::bind_front(&Ledger::read, &ledger)});
            const Visit opened{cluster, collector, ledger, ns.value_or(connection.defaultNamespace)};
            const auto result = collector.checkScope(opened.ns, stop).and_then([&] { return look(opened); });
            return stop.stop_requested() ? cancelled() : result;
        })
        .map_error([&](const Error &error) {
            return Error{error.kind, redactor.text(error.message), redactor.text(error.detail)};
        });
}

} // namespace podwright::session
