#include "session/Execution.h"

#include "session/Report.h"

namespace podwright::session {

using agents::Status;
using strategy::StatusEvent;

Execution::Execution(Run run, store::RunStore *store, strategy::EventSink sink, const RunnerOptions &options)
    : m_before(run)
    , m_run(std::move(run))
    , m_store(store)
    , m_sink(std::move(sink))
{
    m_workspace.state = m_run.state;
    m_workspace.state.pausePoint.clear();
    m_workspace.state.notice.clear();
    m_workspace.readOnly = m_run.target.readOnly;
    m_workspace.stableWindow = options.stableWindow;
    m_workspace.checkpoint = [this] { return save(); };
}

Result<void> Execution::connect()
{
    return connectTo(m_run.target).map([this](const Connection &connection) {
        m_connection = connection;
        m_workspace.cluster = connection.cluster;
        m_workspace.writer.emplace(connection.cluster);
    });
}

strategy::Context Execution::context(const std::stop_token &stop)
{
    return {stop, [this](const StatusEvent &event) { publish(event); }, {}, {}};
}

void Execution::publish(StatusEvent event)
{
    event.text = m_workspace.redactor.text(event.text);
    if (event.type == StatusEvent::Type::ToolCall)
        event.data = event.data.with("arguments", m_workspace.redactor.json(event.data["arguments"]));
    const std::scoped_lock lock(m_mutex);
    if (event.type != StatusEvent::Type::RunComplete) // The record holds the same.
        m_unsavedEvents.append(toJson(event));
    m_sink(event);
}

Result<void> Execution::save()
{
    m_run.state = m_workspace.state;
    m_run.state.request.symptom = m_workspace.redactor.text(m_run.state.request.symptom);
    if (m_connection.demoState)
        m_run.target.demoState = m_connection.demoState();
    const std::scoped_lock lock(m_mutex);
    return m_store ? m_store->save(m_run.id, toJson(m_run), std::exchange(m_unsavedEvents, {})) : Result<void>();
}

Error Execution::redacted(Error error) const
{
    error.message = m_workspace.redactor.text(error.message);
    error.detail = m_workspace.redactor.text(error.detail);
    return error;
}

Run Execution::finish(const strategy::Outcome<Status> &outcome)
{
    agents::RunState &state = m_workspace.state;
    if (outcome) {
        state.status = *outcome;
    } else if (outcome.error().isPause()) {
        state.pausePoint = outcome.error().pausePoint;
    } else {
        const bool stopped = outcome.error().error.kind == Error::Kind::Cancelled;
        state.status = stopped ? Status::Cancelled : Status::Failed;
        state.notice = describeWrites(state);
        if (!stopped)
            m_run.error = redacted(outcome.error().error);
    }
    if (const Result<void> saved = save(); !saved) {
        m_run.state.status = Status::Failed;
        m_run.state.pausePoint.clear();
        m_run.error = saved.error();
    }
    context({}).report(StatusEvent::Type::RunComplete, nameOf(m_run.state.status), reportOf(m_run));
    return m_run;
}

Error Execution::abandon(const Error &cause)
{
    const Result<void> restored = m_store->save(m_before.id, toJson(m_before));
    return restored ? redacted(cause) : restored.error();
}

} // namespace podwright::session
