#include "sources/live/Monitor.h"

#include "base/Sleep.h"
#include "diagnosis/FindingPointer.h"
#include "podwright/Text.h"
#include "sources/Collector.h"
#include "sources/live/Mirror.h"
#include "sources/live/SuspectLogs.h"

namespace podwright::sources {

namespace {

using diagnosis::Diagnosis;
using evidence::Query;
using evidence::Snapshot;

// What the rules found, for telling whether it has changed.
QStringList gistOf(const Diagnosis &found)
{
    QStringList gist = mapped(found.findings, [](const diagnosis::Finding &finding) -> QString {
        return nameOf(finding.severity) + diagnosis::pointerTo(finding, {}, true);
    });
    gist.sort();
    return gist;
}

bool isOfWholeCluster(const Query &read)
{
    return read.kind == Query::Kind::List && read.ns.isEmpty();
}

class Monitor
{
public:
    Monitor(kube::Cluster &cluster, const evidence::DiagnosisRequest &scope, const ProblemSink &sink,
            const std::stop_token &stop, const MonitorTiming &timing, const SnapshotSink &onSeen)
        : m_cluster(cluster)
        , m_request{.ns = scope.ns, .isSampled = true, .teamRules = scope.teamRules}
        , m_sink(sink)
        , m_onSeen(onSeen)
        , m_stop(stop)
        , m_timing(timing)
        , m_mirror(cluster, m_redactor, scope.ns.isEmpty(), timing)
        , m_logs(cluster, m_redactor)
        , m_report{scope.ns}
    {
        m_redactor.allow(scope.ns);
    }

    Result<void> run();
    Error redacted(const Error &error) const
    {
        return {error.kind, m_redactor.text(error.message), m_redactor.text(error.detail)};
    }

private:
    using Clock = Mirror::Clock;
    using Time = MonitorTiming::Time;

    Result<void> connect();
    Result<void> checkScope() { return Collector(m_cluster, m_redactor).checkScope(m_request.ns, m_stop); }
    Result<void> checkAccess(bool inDoubt);
    Result<void> update(bool isQuiet);
    Result<Diagnosis> settle(Snapshot &snapshot, QList<Query> &used);
    Time timeUntilItAges(const Snapshot &objects);
    bool awaitWork();
    bool sampleLogs();
    void report(const Snapshot &snapshot, const Diagnosis &found);
    void reportOutage(const Error &cause);
    void publish(ProblemReport report);

    /// Calls `work`, and counts its time as the cost of this update.
    auto costing(const auto &work)
    {
        const Clock::time_point start = Clock::now();
        auto result = work();
        m_cost += Clock::now() - start;
        return result;
    }

    kube::Cluster &m_cluster;
    const evidence::DiagnosisRequest m_request;
    const ProblemSink &m_sink;
    const SnapshotSink &m_onSeen;
    const std::stop_token m_stop;
    const MonitorTiming m_timing;
    Redactor m_redactor;
    Mirror m_mirror;
    SuspectLogs m_logs;
    ProblemReport m_report;
    QStringList m_gist;
    Clock::duration m_cost{};
    Snapshot m_latest;
    Clock::time_point m_nextSample;
    Clock::time_point m_nextLook = Clock::time_point::max();  // At the latest, when nothing changes.
    Clock::time_point m_nextSweep = Clock::time_point::max(); // For watches that no finding needs any more.
};

Result<void> Monitor::run()
{
    if (Result<void> connected = connect(); !connected)
        return connected;
    for (bool isQuiet = false; !m_stop.stop_requested(); isQuiet = !awaitWork()) {
        m_cost = {};
        m_mirror.forgetChanges();
        if (Result<void> allowed = checkAccess(false); !allowed)
            return allowed;
        // Time goes on for objects that are out of date, so the rules would find pods stuck that are not.
        if (const std::optional<Error> outage = m_mirror.outage()) {
            if (!m_report.outage)
                reportOutage(*outage);
            m_nextLook = m_nextSweep = Clock::time_point::max();
        } else if (Result<void> updated = update(isQuiet); !updated || (!m_timing.live && !m_logs.hasBacklog())) {
            return updated && sampleLogs() ? update(false) : updated;
        }
    }
    return cancelled();
}

Result<void> Monitor::connect()
{
    for (Time pause = m_timing.retry;; pause = std::min(pause * 2, m_timing.recheck / 2)) {
        Result<void> scope = checkScope();
        if (scope || !scope.error().isTransient() || !m_timing.live)
            return scope;
        reportOutage(scope.error());
        if (!sleepFor(pause, m_stop))
            return cancelled();
    }
}

// One node or aggregated API may refuse credentials that are good, so the API server itself is asked. A plugin that has
// just failed is not run for that.
Result<void> Monitor::checkAccess(bool inDoubt)
{
    const bool objectsRefused = m_mirror.takeRefusal();
    const bool logsRefused = m_logs.takeRefusal();
    if (!inDoubt && !objectsRefused && !logsRefused)
        return {};
    const Result<void> scope = checkScope();
    return scope || scope.error().isTransient() ? Result<void>() : scope;
}

// Applies the rules until they want nothing more. `used` gets what the mirror gave them.
Result<Diagnosis> Monitor::settle(Snapshot &snapshot, QList<Query> &used)
{
    const auto isLog = [](const Query &read) { return read.kind == Query::Kind::Log; };
    while (!m_stop.stop_requested()) {
        Diagnosis found = costing([&] { return diagnosis::diagnose(snapshot, m_request, m_stop); });
        if (found.wanted.isEmpty())
            return found;
        const QList<Query> reads = m_mirror.hold(filtered(found.wanted, std::not_fn(isLog)), m_stop);
        if (m_stop.stop_requested())
            break;
        m_mirror.copy(reads, snapshot);
        used += reads;
        m_logs.supply(filtered(found.wanted, isLog), snapshot, m_stop);
        if (const Result<void> allowed = checkAccess(false); !allowed)
            return fail(allowed.error());
    }
    return cancelled();
}

Result<void> Monitor::update(bool isQuiet)
{
    constexpr int logsAtOnce = 24;
    // Starting from all that is held saves rounds. Starting from nothing shows what is still needed.
    const bool sweeps = m_nextSweep <= Clock::now();
    QList<Query> used = sweeps ? QList<Query>() : m_mirror.held();
    Snapshot objects;
    objects.now = m_cluster.now();
    Snapshot snapshot = costing([&] {
        m_mirror.copy(used, objects);
        Snapshot withLogs = objects;
        m_logs.copyCurrent(withLogs);
        return withLogs;
    });
    const qsizetype heldBefore = used.size();
    m_logs.allow(logsAtOnce);
    const Result<Diagnosis> found = settle(snapshot, used);
    if (!found)
        return fail(found.error());
    const ObjectRef scope{"Namespace", {}, m_request.ns};
    const bool isGone = !scope.name.isEmpty() && snapshot.has(Query::get(scope)) && !snapshot.find(scope);
    if (Result<void> allowed = checkAccess(isGone); !allowed)
        return allowed;
    if (m_stop.stop_requested())
        return cancelled();
    m_latest = snapshot;
    report(snapshot, *found);
    if (m_onSeen)
        m_onSeen(snapshot, m_redactor);

    m_logs.prune(snapshot);
    if (sweeps) {
        m_mirror.keepOnly(used);
        m_nextSweep = Clock::time_point::max();
    }
    const QStringList gist = gistOf(*found);
    if (std::exchange(m_gist, gist) != gist && heldBefore > 0)
        m_nextSweep = std::min(m_nextSweep, Clock::now() + m_timing.recheck);
    if (m_logs.hasBacklog())
        m_nextLook = Clock::now() + m_timing.rest * 2;
    else
        m_nextLook = Clock::now() + (isQuiet && used.size() == heldBefore ? timeUntilItAges(objects) : m_timing.tick);
    return {};
}

// The rules are pure, so they can be asked what they would say later of the same objects. For a cluster at rest that is
// the same tomorrow, and there is no need to look again.
MonitorTiming::Time Monitor::timeUntilItAges(const Snapshot &objects)
{
    for (Time ahead = std::chrono::hours(24); ahead > m_timing.tick && !m_stop.stop_requested(); ahead /= 8) {
        const bool holds = costing([&] {
            Snapshot later = objects;
            later.now = objects.now.addMSecs(ahead.count());
            m_logs.copyCurrent(later);
            const Diagnosis then = diagnosis::diagnose(later, m_request, m_stop);
            return then.wanted.isEmpty() && gistOf(then) == m_gist;
        });
        if (holds)
            return ahead;
    }
    return m_timing.tick;
}

// True when the rules have something new to see.
bool Monitor::sampleLogs()
{
    if (Clock::now() < m_nextSample || m_mirror.outage())
        return false;
    m_nextSample = Clock::now() + m_timing.sample;
    if (m_logs.sample(m_latest, m_request.ns, m_timing.logsInSample, m_stop))
        return true;
    if (!m_stop.stop_requested())
        publish(m_report);
    return false;
}

// True after a change, and false when only time has passed.
bool Monitor::awaitWork()
{
    // However busy the cluster is, the rules get about a sixth of a core.
    const Time rest = std::max(m_timing.rest, std::chrono::ceil<Time>(m_cost * 5));
    const Clock::time_point rested = Clock::now() + std::min<Time>(rest, std::chrono::seconds(10));
    const Clock::time_point look = std::max(rested, std::min(m_nextLook, m_nextSweep));
    while (!m_stop.stop_requested()) {
        if (m_timing.live && sampleLogs())
            return true;
        // In an outage the watches find out by themselves when it is over.
        const Clock::time_point refresh = m_mirror.outage() ? look : m_mirror.nextRefresh();
        const Clock::time_point sample = m_mirror.outage() || !m_timing.live ? look : m_nextSample;
        if (m_mirror.awaitChange(std::min({look, refresh, sample}), m_stop)) {
            sleepFor(std::max(m_timing.debounce, std::chrono::ceil<Time>(rested - Clock::now())), m_stop);
            if (Clock::now() >= refresh && !m_mirror.outage() && !m_mirror.hasRefusal())
                m_mirror.refresh(m_stop);
            return true;
        }
        if (Clock::now() >= look || m_stop.stop_requested())
            break;
        if (Clock::now() >= refresh)
            m_mirror.refresh(m_stop);
    }
    return false;
}

void Monitor::report(const Snapshot &snapshot, const Diagnosis &found)
{
    ProblemReport report =
        costing([&] { return reportProblems(snapshot, m_request.ns, found, m_redactor, m_report.problems); });
    report.unwatched = m_mirror.unwatched();
    if (!m_request.ns.isEmpty()) {
        // What belongs to the whole cluster can explain a namespace's problem but not hide one, and few may read it.
        for (const Query &read : filtered(m_mirror.held(), isOfWholeCluster))
            report.unwatched.removeAll(read.type);
    }
    for (const Query &query : snapshot.failedQueries()) {
        if (!m_request.ns.isEmpty()
            && (isOfWholeCluster(query) || query == Query::get({"Namespace", {}, m_request.ns})))
            continue;
        // The scope goes without saying.
        report.unread.append({query == Query::list(query.type, m_request.ns) ? Message(query.type) : query.describe(),
                              snapshot.failureOf(query)->message, query.isOptional()});
    }
    QSet<QString> blamed;
    for (const Problem &problem : std::as_const(report.problems))
        blamed.insert(problem.rootCause.type());
    m_mirror.setBlamed(blamed);
    publish(report);
}

void Monitor::reportOutage(const Error &cause)
{
    ProblemReport report = m_report;
    report.outage = redacted(cause);
    report.now = m_cluster.now();
    publish(report);
}

void Monitor::publish(ProblemReport report)
{
    m_logs.estimateErrors(report.workloads);
    if (report.saysTheSame(m_report))
        return;
    m_report = report;
    m_sink(m_report);
}

} // namespace

Result<void> monitorProblems(kube::Cluster &cluster, const evidence::DiagnosisRequest &scope, const ProblemSink &sink,
                             const std::stop_token &stop, const MonitorTiming &timing, const SnapshotSink &onSeen)
{
    Monitor monitor(cluster, scope, sink, stop, timing, onSeen);
    const Result<void> ended = monitor.run();
    return ended || stop.stop_requested() ? Result<void>() : fail(monitor.redacted(ended.error()));
}

} // namespace podwright::sources
