#include "session/incidents/Incidents.h"

#include "api/Views.h"
#include "session/incidents/Vigil.h"
#include "session/report/IncidentReport.h"

// The part of Engine that is about incidents.

namespace podwright {

namespace {

constexpr qsizetype longestNote = 10'000;

bool isActionRun(const Run &run)
{
    return run.diagnosis.findings.value(0).isAction();
}

} // namespace

bool Run::cameToNothing() const
{
    return written.isEmpty()
           && (status == Status::Failed || status == Status::Cancelled
               || (status == Status::Rejected && isActionRun(*this)));
}

Run Incident::current() const
{
    const auto last = std::ranges::max_element(
        runs, {}, [](const Run &run) { return std::pair(!run.cameToNothing(), run.lastActive); });
    return last == runs.end() ? Run() : *last;
}

Run Incident::lead() const
{
    const QList<Run> explained =
        filtered(runs, [](const Run &run) { return run.diagnosis.firstAnswers && !isActionRun(run); });
    return explained.isEmpty() ? current() : explained.last();
}

bool Incident::hasRetired(const Run &run) const
{
    const auto overtakes = [&](const Run &other) {
        if (other.id == run.id || other.cameToNothing())
            return false;
        return other.written.isEmpty() ? other.created > run.lastActive && (!isActionRun(other) || isActionRun(run))
                                       : other.writes.last().time > run.lastActive;
    };
    return run.isAtGate && !run.interruption && (record.closed > run.lastActive || anyOf(runs, overtakes));
}

bool Incident::hasRelapsed() const
{
    const Run run = current();
    return !record.aftermath.relapse.isEmpty() && record.aftermath.runId == run.id && run.status == Status::Resolved;
}

bool Incident::isOpen() const
{
    const Run run = current();
    const bool isOver = run.cameToNothing() || run.status == Status::Resolved || run.status == Status::Healthy;
    return !record.closed.isValid() && (!isOver || hasRelapsed());
}

Result<Incident> Engine::incident(const QString &id) const
{
    return store::RunStore::open(m_options.dataFolder)
        .and_then([&](const auto &store) { return session::runsOfIncident(*store, id); })
        .and_then([&](const QList<session::Run> &runs) {
            return incidentRecords({id}).map([&](const QList<IncidentRecord> &records) {
                return Incident{id, mapped(runs, [](const session::Run &run) { return viewOf(run); }), records.first()};
            });
        });
}

Result<QList<IncidentRecord>> Engine::incidentRecords(const QStringList &ids) const
{
    return session::loadRecords(m_options.dataFolder, ids);
}

Result<IncidentRecord> Engine::addNote(const QString &incidentId, const QString &text) const
{
    if (text.trimmed().isEmpty() || text.size() > longestNote)
        return invalid(Tr::tr("A note has from 1 to %1 characters.").arg(longestNote));
    return incident(incidentId).and_then([&](const Incident &) {
        return session::changeRecord(m_options.dataFolder, incidentId, [&](IncidentRecord &record) {
            record.notes.append({QDateTime::currentDateTimeUtc(), withoutSecrets(text.trimmed())});
        });
    });
}

Result<IncidentRecord> Engine::setClosed(const QString &incidentId, bool closed) const
{
    return incident(incidentId).and_then([&](const Incident &) {
        return session::changeRecord(m_options.dataFolder, incidentId, [&](IncidentRecord &record) {
            record.closed = closed ? QDateTime::currentDateTimeUtc() : QDateTime();
        });
    });
}

Result<void> Engine::watchIncident(const QString &runId, const std::function<void(const IncidentRecord &)> &sink,
                                   const std::stop_token &stop) const
{
    return session::watchIncident(m_options, runId, sink ? sink : [](const IncidentRecord &) {}, stop);
}

Result<QString> Engine::reportOn(const QString &incidentId) const
{
    return incident(incidentId).and_then([this](const Incident &whole) -> Result<QString> {
        session::IncidentStory story{whole.current().id, whole.lead().id, whole.hasRelapsed(), whole.record};
        for (const Run &run : whole.runs) {
            const Result<QList<StatusEvent>> itsEvents = events(run.id);
            if (!itsEvents)
                return fail(itsEvents.error());
            story.parts.append({run.record->run, *itsEvents, whole.hasRetired(run)});
        }
        return session::incidentReport(story);
    });
}

} // namespace podwright
