#include "podwright/Engine.h"

#include "agents/Team.h"
#include "api/Views.h"
#include "diagnosis/Rule.h"
#include "session/Browsing.h"
#include "session/Forgetting.h"
#include "session/History.h"
#include "session/Monitoring.h"
#include "session/Services.h"
#include "session/TeamRules.h"
#include "session/commit/Commit.h"
#include "session/doctor/Doctor.h"
#include "session/report/IncidentReport.h"

namespace podwright {

namespace {

// One vault for the process, so that a step which overwrote a secret can be undone until it ends.
session::Runner runnerWith(const EngineOptions &options)
{
    static const auto vault = std::make_shared<patch::Vault>();
    return session::Runner(options, vault);
}

Run shown(const session::Run &run)
{
    return viewOf(run);
}

QList<Run> allShown(const QList<session::Run> &runs)
{
    return mapped(runs, shown);
}

template<typename T>
std::function<void(const T &)> orNothing(const std::function<void(const T &)> &sink)
{
    return sink ? sink : [](const T &) {};
}

} // namespace

Result<Scope> Engine::connect(Target target, const std::optional<QString> &ns) const
{
    return UserSettings::load(m_options.settingsFile)
        .and_then([&](const UserSettings &) { return session::connectTo(target); })
        .map([&](const session::Connection &connection) {
            return Scope{target, ns.value_or(connection.defaultNamespace)};
        });
}

QList<LinkCheck> Engine::checkLinks(const Target &target, const std::optional<QString> &ns,
                                    const std::function<void(const LinkCheck &)> &onCheck,
                                    const std::stop_token &stop) const
{
    return session::checkLinks(target, ns, m_options, orNothing(onCheck), stop);
}

Run Engine::diagnose(const Target &target, const std::optional<QString> &ns, const QString &symptom,
                     const EventSink &sink, const std::stop_token &stop) const
{
    return shown(runnerWith(m_options).diagnose(target, ns, symptom, orNothing(sink), stop));
}

Result<Run> Engine::propose(const Target &target, const std::optional<QString> &ns, const Proposal &proposal,
                            const EventSink &sink, const std::stop_token &stop) const
{
    return runnerWith(m_options).propose(target, ns, proposal, orNothing(sink), stop).map(shown);
}

Result<Run> Engine::plan(const Target &target, const std::optional<QString> &ns, const UserAction &action,
                         const EventSink &sink, const std::stop_token &stop) const
{
    return runnerWith(m_options).plan(target, ns, action, orNothing(sink), stop).map(shown);
}

Result<Run> Engine::decide(const QString &runId, const Decision &decision, const EventSink &sink,
                           const std::stop_token &stop) const
{
    return runnerWith(m_options).decide(runId, decision, orNothing(sink), stop).map(shown);
}

Result<Plan> Engine::previewUndo(const QString &runId, const std::stop_token &stop) const
{
    return runnerWith(m_options).previewUndo(runId, stop).map([](const patch::Review &undo) { return viewOf(undo); });
}

Result<Run> Engine::ask(const QString &runId, const QString &question, const EventSink &sink,
                        const std::stop_token &stop) const
{
    return runnerWith(m_options).ask(runId, question, orNothing(sink), stop).map(shown);
}

Result<CommitDraft> Engine::draftCommit(const QString &runId, const QString &folder, const std::stop_token &stop) const
{
    return session::draftCommit(runnerWith(m_options), runId, folder, stop);
}

Result<Run> Engine::load(const QString &runId) const
{
    return runnerWith(m_options).load(runId).map(shown);
}

Result<Run> Engine::recover(const QString &runId, const std::stop_token &stop) const
{
    return runnerWith(m_options).recover(runId, stop).map(shown);
}

Result<QList<StatusEvent>> Engine::events(const QString &runId) const
{
    return runnerWith(m_options).events(runId);
}

Result<QString> Engine::incidentReport(const QString &runId) const
{
    return session::storedIncidentReport(runnerWith(m_options), runId);
}

Result<QList<Run>> Engine::recent(int limit) const
{
    return runnerWith(m_options).recent(limit).map(allShown);
}

Result<void> Engine::readHistory(const std::function<void(const RunBatch &)> &onBatch,
                                 const std::stop_token &stop) const
{
    const auto pass = [&](const session::RunBatch &batch) {
        orNothing(onBatch)({allShown(batch.runs), batch.unreadable});
    };
    return session::readHistory(m_options, pass, stop);
}

Result<QList<Run>> Engine::interrupted() const
{
    return runnerWith(m_options).interrupted().map(allShown);
}

Result<Forgotten> Engine::forget(const ForgetOrder &order, const std::stop_token &stop) const
{
    return session::forget(m_options, order, stop);
}

Result<Forgotten> Engine::pruneHistory(const std::stop_token &stop) const
{
    return session::pruneHistory(m_options, stop);
}

Result<QStringList> Engine::namespaces(const Target &target, const std::stop_token &stop) const
{
    return session::listNamespaces(target, stop);
}

Result<QList<ListedObject>> Engine::objects(const Target &target, const std::optional<QString> &ns,
                                            const std::stop_token &stop) const
{
    return session::listObjects(target, ns, stop);
}

Result<QString> Engine::manifest(const Target &target, const ObjectRef &object, const std::stop_token &stop) const
{
    return session::readForEditing(target, object, stop);
}

Result<QStringList> Engine::log(const Target &target, const ObjectRef &object, const QString &container, bool previous,
                                const std::stop_token &stop) const
{
    return session::readLog(target, {object.ns, object.name, container, previous}, stop);
}

Result<ChangeList> Engine::changes(const Target &target, const std::optional<QString> &ns, std::chrono::seconds span,
                                   const std::stop_token &stop) const
{
    return session::listChanges(m_options.dataFolder, target, ns, span, stop);
}

Result<void> Engine::watchProblems(const Target &target, const std::optional<QString> &ns, const ProblemSink &sink,
                                   const std::stop_token &stop) const
{
    return session::monitorProblems(target, ns, m_options, orNothing(sink), stop);
}

Result<void> Engine::watchObject(const Target &target, const ObjectRef &object,
                                 const std::function<void(const ObjectDetails &)> &sink,
                                 const std::stop_token &stop) const
{
    return session::monitorObject(target, object, orNothing(sink), stop);
}

Result<void> Engine::followLogs(const Target &target, const LogOrder &order,
                                const std::function<void(const LogNews &)> &sink, const std::stop_token &stop) const
{
    return session::monitorLogs(target, order, orNothing(sink), stop);
}

Result<knowledge::Library> Engine::library(const std::optional<Json> &services) const
{
    static const Redactor byPattern; // Outside a run, no Secret has been read.
    const auto stored = [](const UserSettings &settings) { return settings.section("knowledge"); };
    return (services ? Result<Json>(*services) : UserSettings::load(m_options.settingsFile).map(stored))
        .and_then([this](const Json &values) {
            return session::libraryWith(values, m_options, std::make_shared<llm::OutboundGate>(byPattern, 0), {});
        });
}

Result<QList<RuleInfo>> Engine::rules() const
{
    const session::TeamRules team = session::loadTeamRules(m_options);
    if (!team.mistakes.isEmpty())
        return invalid(team.mistakes.join(u'\n'));
    QList<RuleInfo> all;
    for (const diagnosis::Rule &rule : diagnosis::allRules())
        all.append({rule.id, rule.title, rule.runbook});
    for (const evidence::KnownError &error : evidence::builtInRulebook().errors + team.book->errors)
        all.append({error.id, Message::worded(error.title.toUtf8()), {}, error.source});
    for (const CustomRule &rule : team.book->custom)
        all.append({rule.id, rule.title});
    return all;
}

strategy::Shape agentGraph()
{
    agents::Workspace idle;
    return agents::team(idle)->shape();
}

} // namespace podwright
