#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"

namespace podwright::ui {

/// The incident of a page: its runs as they were last read, and its record, which it keeps current and changes.
class IncidentWatch : public QObject
{
    Q_OBJECT

public:
    explicit IncidentWatch(EngineOptions options);

    const Incident &incident() const { return m_incident; }
    void setIncident(const Incident &incident);

    /// Connects to the cluster of that run, and goes on until the engine ends the watch, or stop().
    void watch(const QString &runId);
    void stop();
    bool isWatching() const { return m_isWatching; }
    /// Why the last watch has ended early. Empty when it has not.
    QString failure() const { return m_failure; }

    void addNote(const QString &text);
    void setClosed(bool closed);

signals:
    void changed();
    void relapsed();
    /// A note or the closing is stored.
    void stored();
    void refused(const podwright::Error &error);

private:
    void take(const IncidentRecord &record);
    void store(const std::function<Result<IncidentRecord>(const Engine &)> &change);

    const EngineOptions m_options;
    Incident m_incident;
    bool m_isWatching = false;
    QString m_failure;
    Worker m_watcher;
    Worker m_writer;
};

} // namespace podwright::ui
