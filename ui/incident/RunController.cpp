#include "ui/incident/RunController.h"

namespace podwright::ui {

namespace {

ShownRun withDiffs(const Run &run)
{
    return ShownRun::of(run);
}

ShownRun withEvents(const Engine &engine, const Run &run)
{
    ShownRun shown = ShownRun::of(run);
    if (const auto events = engine.events(run.id))
        shown.events = *events;
    return shown;
}

} // namespace

RunController::RunController(const EngineOptions &options, KeyStore keys, QObject *parent)
    : QObject(parent)
    , m_options(options)
    , m_keys(std::move(keys))
{
    // Started anew after each batch, so that no two batches are ever closer than this.
    m_drainTimer.setInterval(50);
    m_drainTimer.setSingleShot(true);
    m_drainTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_drainTimer, &QTimer::timeout, this, &RunController::drain);
}

void RunController::diagnose(const Target &target, const std::optional<QString> &ns, const QString &symptom)
{
    start([target, ns, symptom](const Engine &engine, const EventSink &sink, const std::stop_token &stop) {
        return withDiffs(engine.diagnose(target, ns, symptom, sink, stop));
    });
}

void RunController::decide(const QString &runId, const Decision &decision)
{
    start([runId, decision](const Engine &engine, const EventSink &sink, const std::stop_token &stop) {
        return engine.decide(runId, decision, sink, stop).map(withDiffs);
    });
}

void RunController::ask(const QString &runId, const QString &question)
{
    start([runId, question](const Engine &engine, const EventSink &sink, const std::stop_token &stop) {
        return engine.ask(runId, question, sink, stop).map(withDiffs);
    });
}

void RunController::plan(const Target &target, const QString &ns, const UserAction &action)
{
    start([target, ns, action](const Engine &engine, const EventSink & /*sink*/, const std::stop_token &stop) {
        return engine.plan(target, ns, action, {}, stop).map(std::bind_front(withEvents, engine));
    });
}

void RunController::previewUndo(const QString &runId)
{
    start([runId](const Engine &engine, const EventSink & /*sink*/, const std::stop_token &stop) {
        return engine.previewUndo(runId, stop).and_then([&](const Plan &undo) {
            return engine.load(runId).map([&](const Run &run) { return ShownRun::of(run, undo); });
        });
    });
}

void RunController::open(const QString &runId)
{
    start([runId](const Engine &engine, const EventSink & /*sink*/, const std::stop_token &stop) {
        return engine.recover(runId, stop).map(std::bind_front(withEvents, engine));
    });
}

void RunController::start(const Call &call)
{
    if (isBusy())
        return;
    const EventSink sink = [this](const StatusEvent &event) {
        const std::scoped_lock lock(m_queueMutex);
        m_queue.append(event);
    };
    m_busy = true;
    m_drainTimer.start();
    m_skipModel = {};
    const auto work = [this, call, sink, skip = m_skipModel.get_token()](const std::stop_token &stop) {
        EngineOptions options = m_keys.supply(m_options, stop);
        options.skipModel = skip;
        const Engine engine(options);
        return call(engine, sink, stop).map([&](ShownRun shown) {
            shown.incident = engine.incident(shown.run.incident).value_or(Incident{shown.run.incident, {shown.run}});
            return shown;
        });
    };
    m_worker.start(work, [this](const Result<ShownRun> &result) { m_result = result; });
}

void RunController::drain()
{
    QList<StatusEvent> events;
    {
        const std::scoped_lock lock(m_queueMutex);
        events.swap(m_queue);
    }
    if (!events.isEmpty())
        emit eventsArrived(events);
    if (!m_result) {
        m_drainTimer.start();
        return;
    }
    const Result<ShownRun> result = *std::exchange(m_result, std::nullopt);
    m_busy = false;
    if (result)
        emit finished(*result);
    else
        emit refused(result.error());
}

} // namespace podwright::ui
