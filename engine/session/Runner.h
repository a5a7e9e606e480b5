#pragma once

#include "agents/Proposal.h"
#include "llm/Service.h"
#include "patch/Vault.h"
#include "podwright/Engine.h"
#include "session/Target.h"

namespace podwright::session {

struct Run
{
    static constexpr int formatVersion = 6;

    int version = formatVersion;
    QString id;
    QDateTime created;
    Target target;
    agents::RunState state;
    std::optional<Error> error; // With the status Failed.
    Message settingsNote;       // On guards that match no context, and on rules of the team that were left out.
    QString incident;           // Empty until its first result, and in a run from before there were incidents.
    QDateTime finished;         // When it last came to a result or to the gate.

    QString incidentId() const { return incident.isEmpty() ? id : incident; }
    QDateTime lastActive() const { return finished.isValid() ? finished : created; }
    bool isAtGate() const { return !state.pausePoint.isEmpty() && !hasQuestion(); }
    /// Whether an agent waits for an Answer.
    bool hasQuestion() const { return !state.question.isEmpty(); }
    /// Whether Approve would go on with an interrupted plan.
    bool canFinish() const { return state.interruption && !state.interruption->undoing; }
    /// Whether anything that the run wrote is still in place, as far as it knows.
    bool canUndo() const { return patch::hasStandingChanges(state.journal); }

    static void fields(auto &self, auto &&field)
    {
        field("version", self.version);
        field("id", self.id);
        field("created", self.created);
        field("target", self.target);
        field("state", self.state);
        field("error", self.error);
        field("settingsNote", self.settingsNote);
        field("incident", self.incident);
        field("finished", self.finished);
    }
};

/// Migrates each stored record. Of a run that is too new to open, it gives what can be told.
Result<QList<Run>> runsFrom(const QList<Json> &records);

/// Starts and resumes runs. Engine, which shows them to callers, documents each call.
class Runner
{
public:
    /// A step that overwrote a secret can be undone for as long as its vault lives.
    explicit Runner(EngineOptions options, std::shared_ptr<patch::Vault> vault = std::make_shared<patch::Vault>())
        : m_options(std::move(options))
        , m_vault(std::move(vault))
    {}

    Run diagnose(const Target &target, const std::optional<QString> &ns, const QString &symptom, const EventSink &sink,
                 const std::stop_token &stop) const;
    Result<Run> propose(const Target &target, const std::optional<QString> &ns, const Proposal &proposal,
                        const EventSink &sink, const std::stop_token &stop) const;
    Result<Run> plan(const Target &target, const std::optional<QString> &ns, const UserAction &action,
                     const EventSink &sink, const std::stop_token &stop) const;
    Result<Run> decide(const QString &runId, const Decision &decision, const EventSink &sink,
                       const std::stop_token &stop) const;
    Result<Run> ask(const QString &runId, const QString &question, const EventSink &sink,
                    const std::stop_token &stop) const;
    Result<patch::Review> previewUndo(const QString &runId, const std::stop_token &stop) const;
    Result<QList<Run>> interrupted() const;
    Result<Run> recover(const QString &runId, const std::stop_token &stop) const;
    Result<Run> load(const QString &runId) const;
    Result<QList<StatusEvent>> events(const QString &runId) const;
    Result<QList<Run>> recent(int limit) const;

private:
    Result<Run> carryOut(const Target &target, const std::optional<QString> &ns, const agents::Assignment &assignment,
                         const EventSink &sink, const std::stop_token &stop) const;
    /// Has a run find out which of its changes are still in place.
    Result<Run> readBack(const QString &runId, const std::stop_token &stop) const;

    EngineOptions m_options;
    std::shared_ptr<patch::Vault> m_vault;
};

} // namespace podwright::session
