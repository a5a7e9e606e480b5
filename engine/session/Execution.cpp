#include "session/Execution.h"

#include "agents/Agents.h"
#include "agents/patching/Interruption.h"
#include "kube/ReadingCluster.h"
#include "podwright/Settings.h"
#include "session/Ledger.h"
#include "session/Recall.h"
#include "session/Services.h"
#include "session/TeamRules.h"
#include "session/incidents/Incidents.h"
#include "session/report/Report.h"

namespace podwright::session {

Execution::Execution(Run run, store::RunStore *store, EventSink sink, const EngineOptions &options,
                     std::shared_ptr<patch::Vault> vault)
    : m_before(run)
    , m_run(std::move(run))
    , m_store(store)
    , m_sink(std::move(sink))
    , m_options(options)
{
    m_workspace.state = m_run.state;
    m_workspace.vault = std::move(vault);
    m_workspace.stableWindow = options.stableWindow;
    m_workspace.undoCountdown = options.undoCountdown;
    m_workspace.checkpoint = [this] { return save(); };
}

Result<void> Execution::connect()
{
    const Result<UserSettings> settings = UserSettings::load(m_options.settingsFile);
    const Result<Connection> connection = settings ? connectTo(m_run.target) : fail(settings.error());
    if (!connection)
        return fail(connection.error());
    m_connection = *connection;
    const TeamRules rules = loadTeamRules(m_options);
    m_workspace.state.request.teamRules = rules.book;
    m_run.settingsNote = (Messages{settings->idleGuards(m_run.target)} + rules.mistakes).join(u' ').trimmed();
    Policy &policy = m_workspace.policy;
    policy = settings->policy(m_run.target.title());
    policy.readOnly = policy.readOnly || m_run.target.readOnly;
    // A run keeps what it began with, unless the settings have forbidden requests since.
    evidence::DiagnosisRequest &request = m_workspace.state.request;
    Target asked = m_run.target;
    asked.checks = request.checks;
    const evidence::Traffic traffic = trafficFor(*settings, asked);
    request.traffic = m_workspace.state.todo.isEmpty() ? traffic : std::min(request.traffic, traffic);
    m_workspace.furtherSources.metrics = metricSourcesFor(*settings, m_run.target.title(), request.traffic);
    m_workspace.furtherSources.ledger =
        std::bind_front(&Ledger::read, Ledger(m_options.dataFolder, m_run.target.server));
    m_workspace.address = m_run.target.server;
    m_workspace.cluster = std::make_shared<kube::ReadingCluster>(connection->cluster, policy.readOnly);
    if (!policy.readOnly)
        m_workspace.writer.emplace(connection->cluster);
    return engageModel(*settings).and_then([&] { return extendReach(*settings); });
}

Result<void> Execution::engageModel(const UserSettings &settings)
{
    Result<ModelSetup> setup = modelSetupFor(settings, m_run.target);
    if (!setup)
        return fail(setup.error());
    m_workspace.gate = std::make_shared<llm::OutboundGate>(m_workspace.redactor, setup->tokenBudget);
    if (setup->usual.config.model.isEmpty() && setup->agents.isEmpty())
        return {};
    const auto addKey = [this](ModelConfig &config) {
        if (m_options.keyFor && !config.model.isEmpty())
            config.key = m_options.keyFor(config);
    };
    addKey(setup->usual.config);
    for (AgentModel &model : setup->agents)
        addKey(model.config);
    m_workspace.mind = std::make_unique<agents::Mind>(*setup, *m_workspace.gate, m_workspace.redactor,
                                                      m_workspace.state.model, m_options.skipModel);
    return {};
}

Result<void> Execution::extendReach(const UserSettings &settings)
{
    strategy::Context asRagAgent = context({});
    asRagAgent.agent = "rag_agent";
    return reachFor(settings, m_run.target.title(), m_options, m_workspace.gate, agents::serviceListener(asRagAgent))
        .map([this](const agents::Reach &reach) {
            m_workspace.reach = reach;
            m_workspace.reach.recall = [this](const agents::Finding &finding) {
                return m_store ? recallIncident(*m_store, m_run.target, finding) : std::nullopt;
            };
        });
}

Result<void> Execution::settle(const std::stop_token &stop)
{
    agents::RunState &state = m_workspace.state;
    Result<void> read = (m_workspace.cluster ? Result<void>() : connect()).and_then([&] {
        return readBackWrites(agents::PatchSupervisor::Powers(m_workspace), stop);
    });
    if (state.applying || state.interruption) {
        interrupt(state);
        if (!read)
            state.notice += u' ' + Tr::tr("The cluster could not be read back. %1").arg(redacted(read.error()).message);
    }
    const Result<void> saved = save();
    m_before = m_run;
    return read ? saved : fail(redacted(read.error()));
}

void Execution::begin()
{
    m_workspace.state.pausePoint.clear();
    m_workspace.state.notice.clear();
    m_workspace.state.question.clear();
    m_run.error.reset();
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
    if (event.type == StatusEvent::Type::Findings)
        event.data = Json::object().with("findings", findingsReport(m_workspace.state.diagnosis.findings));
    const std::scoped_lock lock(m_mutex);
    if (event.type == StatusEvent::Type::ServiceNote) {
        if (m_workspace.state.serviceNotes.contains(event.text))
            return;
        m_workspace.state.serviceNotes.append(event.text);
    }
    const auto continues = [&](const StatusEvent &last) {
        return last.type == event.type && last.agent == event.agent && last.node == event.node;
    };
    if (event.type == StatusEvent::Type::AgentThinking && !m_unsavedEvents.isEmpty()
        && continues(m_unsavedEvents.last()))
        m_unsavedEvents.last().text += event.text;         // Rather than a row for each token.
    else if (event.type != StatusEvent::Type::RunComplete) // The record holds the same.
        m_unsavedEvents.append(event);
    m_sink(event);
}

Result<void> Execution::save()
{
    m_run.state = m_workspace.state;
    m_run.state.request.symptom = m_workspace.redactor.text(m_run.state.request.symptom);
    m_run.state.notice = m_workspace.redactor.text(m_run.state.notice);
    if (m_connection.demoState)
        m_run.target.demoState = m_connection.demoState();
    const std::scoped_lock lock(m_mutex);
    if (!m_store)
        return {};
    return m_store->save(m_run.id, toJson(m_run, Prose::Stored), toJson(m_unsavedEvents).items()).map([this] {
        m_unsavedEvents.clear();
    });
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
        state.interruption.reset();
    } else if (outcome.error().isPause()) {
        state.pausePoint = outcome.error().pausePoint;
    } else {
        const bool stopped = outcome.error().error.kind == Error::Kind::Cancelled;
        state.status = stopped ? m_workspace.verdict.value_or(Status::Cancelled) : Status::Failed;
        if (state.applying)
            interrupt(state);
        if (!stopped)
            m_run.error = redacted(outcome.error().error);
    }
    m_run.finished = QDateTime::currentDateTimeUtc();
    if (m_store && m_run.incident.isEmpty() && m_before.state.todo.isEmpty()) {
        m_run.state = state;
        m_run.state.request.symptom = m_workspace.redactor.text(state.request.symptom);
        m_run.incident = incidentFor(m_run, *m_store, m_options.dataFolder);
    }
    return complete();
}

Run Execution::complete()
{
    if (m_workspace.cluster) {
        Ledger ledger(m_options.dataFolder, m_run.target.server);
        ledger.noteWrites(m_run.id, m_workspace.state.journal.mid(m_before.state.journal.size()));
        ledger.note(m_workspace.collector().snapshot(), m_workspace.redactor);
    }
    if (const Result<void> saved = save(); !saved) {
        m_run.state.status = Status::Failed;
        m_run.state.pausePoint.clear();
        m_run.state.question.clear();
        m_run.error = saved.error();
    }
    context({}).report(StatusEvent::Type::RunComplete, nameOf(m_run.state.status), reportOf(m_run));
    return m_run;
}

Error Execution::abandon(const Error &cause)
{
    // What went to a model or a service stays on record.
    m_before.state.model = m_workspace.state.model;
    const auto isRequest = [](const StatusEvent &event) {
        return event.type == StatusEvent::Type::ModelRequest || event.type == StatusEvent::Type::ServiceRequest;
    };
    const Result<void> restored = m_store->save(m_before.id, toJson(m_before, Prose::Stored),
                                                toJson(filtered(m_unsavedEvents, isRequest)).items());
    return restored ? redacted(cause) : restored.error();
}

} // namespace podwright::session
