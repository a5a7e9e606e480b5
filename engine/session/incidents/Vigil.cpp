#include "session/incidents/Vigil.h"

#include "base/Sleep.h"
#include "diagnosis/overview/Details.h"
#include "diagnosis/overview/Rows.h"
#include "diagnosis/overview/Trends.h"
#include "session/Settings.h"
#include "session/TeamRules.h"
#include "session/Visit.h"
#include "session/incidents/Incidents.h"

namespace podwright::session {

namespace {

constexpr qsizetype workloadsInTrend = 4;
constexpr qint64 secondsOfOpenWatch = 3600;

// Those of the finding, or else the ones that the symptom names, or else those that are worst off.
QList<ObjectRef> workloadsToChart(const evidence::Scene &scene, const Run &run, QList<ObjectRef> chosen)
{
    if (const agents::Finding *subject = subjectOf(run)) {
        for (const ObjectRef &ref : QList{subject->rootCause} + mapped(subject->observed, &Signal::object)
                                        + subject->affected.mid(0, 20) + subject->suspects) {
            if (const objects::Workload *workload = diagnosis::workloadBehind(scene, ref))
                appendNew(chosen, workload->ref());
        }
    }
    if (chosen.isEmpty() && !scene.request().ns.isEmpty()) {
        QList<WorkloadRow> rows = mapped(scene.workloads(scene.request().ns), [&](const objects::Workload &workload) {
            return diagnosis::rowOfWorkload(scene, workload);
        });
        diagnosis::sortWorstFirst(rows);
        const QList<ObjectRef> all = mapped(rows, &WorkloadRow::ref);
        const evidence::Symptom symptom(run.state.request.symptom);
        const QList<ObjectRef> named = filtered(all, [&](const ObjectRef &ref) { return symptom.names(ref.name); });
        chosen = named.isEmpty() ? all : named;
    }
    return chosen.mid(0, workloadsInTrend);
}

class Vigil
{
public:
    Vigil(const EngineOptions &options, const QList<Run> &runs, const IncidentRecord &record)
        : m_options(options)
        , m_record(record)
    {
        for (const Run &run : runs) {
            if (const agents::Finding *subject = subjectOf(run))
                m_troubles << *subject;
        }
    }

    /// Reads the cluster once, and stores what it saw.
    Result<IncidentRecord> look(const Run &run, const std::stop_token &stop)
    {
        Trend trend;
        Aftermath aftermath = m_record.aftermath;
        if (awaitsRelapse(run) && aftermath.runId != run.id)
            aftermath = {run.id, endOf(run)};
        const auto read = [&](const Visit &at) {
            return UserSettings::load(m_options.settingsFile).map([&](const UserSettings &settings) {
                const evidence::Traffic traffic = std::min(run.state.request.traffic, trafficFor(settings, run.target));
                const sources::FurtherSources further{metricSourcesFor(settings, run.target.title(), traffic),
                                                      std::bind_front(&Ledger::read, &at.ledger)};
                // Each reads the logs from a time of its own.
                sources::Collector forTrend(at.cluster, at.collector.redactor(), further);
                sources::Collector forRelapse(at.cluster, at.collector.redactor(), further);
                trend = readTrend(forTrend, {.ns = at.ns, .traffic = traffic}, run, stop);
                if (awaitsRelapse(run))
                    lookForRelapse(aftermath, forRelapse, run, stop);
            });
        };
        const Result<void> seen = visit(m_options.dataFolder, run.target, run.state.namespaceInQuestion(), read, stop,
                                        run.state.request.traffic == evidence::Traffic::None);
        if (!seen && !seen.error().isTransient())
            return fail(seen.error());
        if (!seen)
            aftermath.obstacle = seen.error().message;
        return changeRecord(m_options.dataFolder, run.incidentId(), [&](IncidentRecord &record) {
            if (seen)
                record.trend = diagnosis::continued(record.trend, trend);
            record.aftermath = aftermath;
            if (!aftermath.relapse.isEmpty() && m_record.aftermath.relapse.isEmpty())
                record.closed = {};
            m_record = record;
        });
    }

    bool awaitsRelapse(const Run &run) const
    {
        const Aftermath &last = m_record.aftermath;
        return run.state.status == Status::Resolved && !run.state.applying
               && (last.runId != run.id || last.relapse.isEmpty());
    }

    QDateTime endOf(const Run &run) const
    {
        return awaitsRelapse(run) ? run.lastActive().addMSecs(m_options.watchAfterRepair.count())
                                  : run.lastActive().addSecs(secondsOfOpenWatch);
    }

private:
    Trend readTrend(sources::Collector &collector, const evidence::DiagnosisRequest &scope, const Run &run,
                    const std::stop_token &stop) const
    {
        const Trend &known = m_record.trend;
        const QList<ObjectRef> workloads = collector.settle(
            [&](const evidence::Scene &scene) { return workloadsToChart(scene, run, known.workloads); }, scope, stop);
        // Only the first reading of a log goes far back.
        const QDateTime since = known.workloads == workloads && known.logsFrom.isValid()
                                    ? known.until.addSecs(-3 * Trend::slotSeconds)
                                    : QDateTime();
        Trend trend =
            collector.settle([&](const evidence::Scene &scene) { return diagnosis::trendOf(scene, workloads); },
                             {.ns = scope.ns, .since = since, .traffic = scope.traffic}, stop);
        const auto changes = [&](const evidence::Scene &scene) {
            return scope.ns.isEmpty() ? QList<RecentChange>() : diagnosis::recentChanges(scene, {scope.ns}, workloads);
        };
        for (const RecentChange &change :
             collector.settle(changes, {.ns = scope.ns, .changeSeconds = 2 * secondsOfOpenWatch}, stop)) {
            trend.changes << diagnosis::redacted(change, collector.redactor());
            trend.changes.last().changed.clear();
        }
        return trend;
    }

    // No request is sent: the approval was for those of the validation.
    void lookForRelapse(Aftermath &aftermath, sources::Collector &collector, const Run &run,
                        const std::stop_token &stop) const
    {
        evidence::DiagnosisRequest request{.ns = run.state.namespaceInQuestion(), .symptom = run.state.request.symptom};
        request.since = collector.snapshot().now.addMSecs(QDateTime::currentDateTimeUtc().msecsTo(run.lastActive()));
        request.teamRules = loadTeamRules(m_options).book;
        for (const agents::Finding &trouble : m_troubles)
            request.suspects += mapped(trouble.observed, &Signal::object);
        const diagnosis::Diagnosis found = collector.collectFor(
            [&](const evidence::Snapshot &snapshot) { return diagnosis::diagnose(snapshot, request, stop); }, stop);
        aftermath.obstacle = {};
        for (const agents::Finding &finding : filtered(found.findings, &agents::Finding::isProblem)) {
            if (aftermath.relapse.isEmpty())
                aftermath.relapse = collector.redactor().text(returnIn(finding));
        }
        const evidence::Snapshot snapshot = collector.snapshot();
        for (const evidence::Query &read :
             aftermath.relapse.isEmpty() ? snapshot.failedQueries() : QList<evidence::Query>()) {
            const bool isLog = read.kind == evidence::Query::Kind::Log;
            const bool matters =
                isLog ? objects::Pod(snapshot.find({"Pod", read.ns, read.name})).isReady() && !read.previous
                      : read.kind == evidence::Query::Kind::List && read.ns == request.ns;
            if (matters && run.state.diagnosis.readable.contains(isLog ? QString("logs") : read.type))
                aftermath.obstacle = Tr::tr("%1: %2").arg(read.describe(), snapshot.failureOf(read)->message);
        }
        if (aftermath.obstacle.isEmpty())
            aftermath.checked = QDateTime::currentDateTimeUtc();
    }

    // What of the incident's trouble the finding shows again. Empty for nothing.
    Message returnIn(const agents::Finding &finding) const
    {
        for (const agents::Finding &trouble : m_troubles) {
            for (const Signal &signal : finding.observed) {
                if (anyOf(trouble.observed, [&](const Signal &before) { return before.isSameAs(signal); }))
                    return signal.summary;
            }
            if (trouble.rule == finding.rule && trouble.rootCause == finding.rootCause)
                return finding.summary;
        }
        return {};
    }

    const EngineOptions &m_options;
    IncidentRecord m_record;
    QList<agents::Finding> m_troubles;
};

} // namespace

Result<void> watchIncident(const EngineOptions &options, const QString &runId,
                           const std::function<void(const IncidentRecord &)> &sink, const std::stop_token &stop)
{
    const Runner runner(options);
    Result<Run> run = runner.load(runId);
    const auto store = run ? store::RunStore::open(options.dataFolder) : fail(run.error());
    const Result<QList<Run>> runs = store ? runsOfIncident(**store, run->incidentId()) : fail(store.error());
    const auto records = runs ? loadRecords(options.dataFolder, {run->incidentId()}) : fail(runs.error());
    if (!records)
        return fail(records.error());
    Vigil vigil(options, *runs, records->first());
    for (; run; run = runner.load(runId)) {
        if (QDateTime::currentDateTimeUtc() > vigil.endOf(*run).addMSecs(options.watchInterval.count()))
            return {};
        if (Result<void> seen = vigil.look(*run, stop).map(sink); !seen)
            return seen;
        if (run->target.isDemo() && !vigil.awaitsRelapse(*run))
            return {};
        if (!sleepFor(options.watchInterval, stop))
            return cancelled();
    }
    return fail(run.error());
}

} // namespace podwright::session
