#pragma once

#include "ui/KeyStore.h"
#include "ui/ShownRun.h"
#include "ui/Worker.h"

#include <QTimer>

#include <mutex>

namespace podwright::ui {

/// Makes one call to the engine at a time, on a worker thread. All its signals come on the window's thread, and a
/// call ends with either finished() or refused(), after the last of its events.
class RunController : public QObject
{
    Q_OBJECT

public:
    using Call = std::function<Result<ShownRun>(const Engine &, const EventSink &, const std::stop_token &)>;

    RunController(const EngineOptions &options, KeyStore keys, QObject *parent = nullptr);

    /// Does nothing while another call is in hand.
    void start(const Call &call);

    void diagnose(const Target &target, const std::optional<QString> &ns, const QString &symptom);
    void decide(const QString &runId, const Decision &decision);
    void ask(const QString &runId, const QString &question);
    /// Its events come with its result, as those of a stored run do.
    void plan(const Target &target, const QString &ns, const UserAction &action);
    void previewUndo(const QString &runId);
    /// Loads a stored run, and reads its objects back if it was interrupted.
    void open(const QString &runId);
    void stop() { m_worker.stop(); }
    /// Lets the call in hand go on with the rules alone.
    void skipModel() { m_skipModel.request_stop(); }
    bool isBusy() const { return m_busy; }

signals:
    void eventsArrived(const QList<podwright::StatusEvent> &events);
    void finished(const podwright::ui::ShownRun &shown);
    /// Nothing was done, and the run is as before.
    void refused(const podwright::Error &error);

private:
    void drain();

    const EngineOptions m_options;
    const KeyStore m_keys;
    std::stop_source m_skipModel;
    bool m_busy = false;
    std::optional<Result<ShownRun>> m_result; // Until the last events are drained.
    QTimer m_drainTimer;
    std::mutex m_queueMutex;
    QList<StatusEvent> m_queue;
    Worker m_worker; // Last, so that its thread ends before the members that it uses.
};

} // namespace podwright::ui
