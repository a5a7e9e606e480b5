#include "ui/incident/IncidentWatch.h"

namespace podwright::ui {

IncidentWatch::IncidentWatch(EngineOptions options)
    : m_options(std::move(options))
{}

void IncidentWatch::setIncident(const Incident &incident)
{
    m_incident = incident;
}

void IncidentWatch::watch(const QString &runId)
{
    m_isWatching = true;
    m_failure.clear();
    m_watcher.startInSteps<IncidentRecord>(
        [options = m_options, runId](const auto &sink, const std::stop_token &stop) {
            return Engine(options).watchIncident(runId, sink, stop);
        },
        [this](const IncidentRecord &record) { take(record); },
        [this](const Result<void> &end) {
            m_isWatching = false;
            m_failure = end ? Message() : end.error().message;
            emit changed();
        });
    emit changed();
}

void IncidentWatch::stop()
{
    m_watcher.abandon();
    if (std::exchange(m_isWatching, false))
        emit changed();
}

void IncidentWatch::take(const IncidentRecord &record)
{
    const bool hadRelapsed = m_incident.hasRelapsed();
    m_incident.record = record;
    emit changed();
    if (!hadRelapsed && m_incident.hasRelapsed())
        emit relapsed();
}

void IncidentWatch::addNote(const QString &text)
{
    store([id = m_incident.id, text](const Engine &engine) { return engine.addNote(id, text); });
}

void IncidentWatch::setClosed(bool closed)
{
    store([id = m_incident.id, closed](const Engine &engine) { return engine.setClosed(id, closed); });
}

void IncidentWatch::store(const std::function<Result<IncidentRecord>(const Engine &)> &change)
{
    m_writer.start([options = m_options, change](const std::stop_token & /*stop*/) { return change(Engine(options)); },
                   [this](const Result<IncidentRecord> &record) {
                       if (!record) {
                           emit refused(record.error());
                           return;
                       }
                       take(*record);
                       emit stored();
                   });
}

} // namespace podwright::ui
