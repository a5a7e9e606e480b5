#pragma once

#include "patch/Diff.h"
#include "session/Runner.h"
#include "ui/Worker.h"

#include <QTimer>

namespace podwright::ui {

/// A run with what the window needs to show it, computed off the window's thread.
struct ShownRun
{
    session::Run run;
    QList<QList<patch::DiffRow>> diffs; // One for each preview of its review.
};

/// Makes one call to the engine at a time, on a worker thread. All its signals come on the window's thread, and a
/// call ends with either finished() or refused(), after the last of its events.
class RunController : public QObject
{
    Q_OBJECT

public:
    explicit RunController(const session::RunnerOptions &options);

    void diagnose(const session::Target &target, const std::optional<QString> &ns, const QString &symptom);
    void decide(const QString &runId, const agents::Decision &decision);
    void stop() { m_worker.stop(); }
    bool isBusy() const { return m_drainTimer.isActive(); }

signals:
    void eventsArrived(const QList<podwright::strategy::StatusEvent> &events);
    void finished(const podwright::ui::ShownRun &shown);
    /// The decision was not taken, and the run waits as before.
    void refused(const podwright::Error &error);

private:
    using Call = std::function<Result<session::Run>(const strategy::EventSink &, const std::stop_token &)>;
    void start(const Call &call);
    void finish(const Result<ShownRun> &result);
    void drain();

    const session::Runner m_runner;
    QTimer m_drainTimer;
    std::mutex m_queueMutex;
    QList<strategy::StatusEvent> m_queue;
    Worker m_worker; // Last, so that its thread ends before the members that it uses.
};

} // namespace podwright::ui
