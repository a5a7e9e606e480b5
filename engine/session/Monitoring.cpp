#include "session/Monitoring.h"

#include "kube/ReadingCluster.h"
#include "session/Ledger.h"
#include "session/TeamRules.h"
#include "session/Visit.h"
#include "sources/live/Following.h"

namespace podwright::session {

Result<void> monitorProblems(Target target, const std::optional<QString> &ns, const EngineOptions &options,
                             const ProblemSink &sink, const std::stop_token &stop, sources::MonitorTiming timing)
{
    timing.live = timing.live && !target.isDemo();
    return connectTo(target).and_then([&](const Connection &connection) {
        kube::ReadingCluster cluster(connection.cluster, true);
        Ledger ledger(options.dataFolder, target.server);
        const TeamRules rules = loadTeamRules(options);
        const auto withNote = [&](ProblemReport report) {
            report.rulesNote = rules.mistakes.join(u' ');
            sink(report);
        };
        return sources::monitorProblems(cluster,
                                        {.ns = ns.value_or(connection.defaultNamespace), .teamRules = rules.book},
                                        withNote, stop, timing, std::bind_front(&Ledger::note, &ledger));
    });
}

Result<void> monitorObject(const Target &target, const ObjectRef &object,
                           const std::function<void(const ObjectDetails &)> &sink, const std::stop_token &stop)
{
    const auto follow = [&](const Visit &at) {
        return sources::followObject(at.cluster, at.collector.redactor(), object, sink, stop,
                                     {.live = !target.isDemo()});
    };
    const Result<void> ended = visit({}, target, object.ns, follow, stop);
    return stop.stop_requested() ? Result<void>() : ended;
}

Result<void> monitorLogs(const Target &target, const LogOrder &order, const std::function<void(const LogNews &)> &sink,
                         const std::stop_token &stop)
{
    const auto follow = [&](const Visit &at) {
        return sources::followLogs(at.cluster, at.collector.redactor(), order, sink, stop, {.live = !target.isDemo()});
    };
    const Result<void> ended = visit({}, target, order.object.ns, follow, stop);
    return stop.stop_requested() ? Result<void>() : ended;
}

} // namespace podwright::session
