#pragma once

// Where to begin. docs/library.md is the guide.

#include "podwright/Incident.h"
#include "podwright/Knowledge.h"
#include "podwright/Settings.h"
#include "podwright/Strategy.h"
#include "podwright/Watching.h"

namespace podwright {

/// What an agent of yours is told, once the built-in ones have had their turn. All of it is redacted.
struct Briefing
{
    QString ns; // Empty for all namespaces.
    QString symptom;
    QList<Cause> causes;         // So far, best first.
    QList<strategy::Tool> tools; // Those that read the cluster, and your own. They hold only while the agent runs.
};

/// Made with strategy::makeAgent(). It gives nothing when it has found no cause.
using CustomAgent = strategy::StrategyPtr<Briefing, std::optional<Suspicion>>;

struct EngineOptions
{
    QString dataFolder = defaultDataFolder();
    std::chrono::milliseconds stableWindow{10'000}; // For how long a repair must hold, at least.
    QString settingsFile = defaultSettingsFile();   // With the user's guards. Empty for the defaults.
    std::chrono::milliseconds undoCountdown{10'000};
    /// The key for a model, or nothing for the environment's. Called on the run's thread, before any request.
    std::function<QString(const ModelConfig &)> keyFor;
    std::function<QString(const ServiceConfig &)> serviceKeyFor; // The same for another service.
    std::stop_token skipModel;                                   // Once requested, a run goes on with the rules alone.

    QList<CustomRule> rules;
    QList<strategy::Tool> tools; // For the Cluster Inspector's model, and for your agents.
    QList<CustomAgent> agents;

    std::chrono::milliseconds watchAfterRepair = std::chrono::minutes(10);
    std::chrono::milliseconds watchInterval{15'000}; // Between two readings of an incident.
};

struct RuleInfo
{
    QString id;
    Message title;
    QString runbook;
    std::optional<QString> source; // For one about a program: where its facts are from.
};

/// Diagnoses and repairs clusters. Only decide() writes to one, and only a plan that a run holds at the gate.
///
/// Every call blocks, opens what it needs by itself, and may be made on any thread. A QCoreApplication has to exist,
/// but no event loop has to run. Where `ns` is unset it is the context's own namespace, and where it is empty, all.
/// A sink gets redacted events, one at a time but on various threads, and last of all RunComplete.
class Engine
{
public:
    explicit Engine(EngineOptions options = {})
        : m_options(std::move(options))
    {}

    /// Checks the settings and the kubeconfig. Sends nothing.
    Result<Scope> connect(Target target, const std::optional<QString> &ns = {}) const;
    /// Tries each link to the cluster in turn, and skips those that rest on one that failed.
    QList<LinkCheck> checkLinks(const Target &target, const std::optional<QString> &ns = {},
                                const std::function<void(const LinkCheck &)> &onCheck = {},
                                const std::stop_token &stop = {}) const;

    /// Up to the gate. A failure is a run too, with the status Failed.
    Run diagnose(const Target &target, const std::optional<QString> &ns = {}, const QString &symptom = {},
                 const EventSink &sink = {}, const std::stop_token &stop = {}) const;
    /// Takes someone else's changes to the gate, within the limits of a model's. After an error no run is stored.
    Result<Run> propose(const Target &target, const std::optional<QString> &ns, const Proposal &proposal,
                        const EventSink &sink = {}, const std::stop_token &stop = {}) const;
    /// The same for an action of the user's. To resume, the cluster and the namespace are those of the run that paused.
    Result<Run> plan(const Target &target, const std::optional<QString> &ns, const UserAction &action,
                     const EventSink &sink = {}, const std::stop_token &stop = {}) const;
    /// Approves, edits or rejects the plan of a run, answers its question, or undoes it. The result may be at the gate
    /// again: after an edit, after drift, or with a next plan. After an error nothing was written, and the run is as
    /// before.
    Result<Run> decide(const QString &runId, const Decision &decision, const EventSink &sink = {},
                       const std::stop_token &stop = {}) const;
    /// What Undo would do now, with a dry run. It is not stored: pass its id with the decision.
    Result<Plan> previewUndo(const QString &runId, const std::stop_token &stop = {}) const;
    /// Adds a question about a run and its answer, from evidence or by a model, to the run's conversation.
    Result<Run> ask(const QString &runId, const QString &question, const EventSink &sink = {},
                    const std::stop_token &stop = {}) const;
    /// Renders the repair in a private copy of the clone in `folder`. Pass the draft to makeCommit().
    Result<CommitDraft> draftCommit(const QString &runId, const QString &folder,
                                    const std::stop_token &stop = {}) const;

    // The history. Only recover() asks a cluster.

    Result<Run> load(const QString &runId) const;
    /// Loads a run. If it was interrupted, first reads its objects back, and notes what was and was not applied.
    Result<Run> recover(const QString &runId, const std::stop_token &stop = {}) const;
    Result<QList<StatusEvent>> events(const QString &runId) const;
    /// In Markdown.
    Result<QString> incidentReport(const QString &runId) const;
    /// Newest first.
    Result<QList<Run>> recent(int limit) const;
    Result<void> readHistory(const std::function<void(const RunBatch &)> &onBatch,
                             const std::stop_token &stop = {}) const;
    /// The runs whose process died while it wrote, or that were stopped with steps to go.
    Result<QList<Run>> interrupted() const;
    /// Erases runs and all that quotes them. A run that a process is working on always stays.
    Result<Forgotten> forget(const ForgetOrder &order, const std::stop_token &stop = {}) const;
    /// Forgets by the setting `history.keepDays`, never with force.
    Result<Forgotten> pruneHistory(const std::stop_token &stop = {}) const;

    // Incidents. Only watchIncident() asks a cluster.

    /// `id` is a run's `incident`.
    Result<Incident> incident(const QString &id) const;
    /// For listing many, without their runs.
    Result<QList<IncidentRecord>> incidentRecords(const QStringList &ids) const;
    /// What looks like a credential is masked.
    Result<IncidentRecord> addNote(const QString &incidentId, const QString &text) const;
    Result<IncidentRecord> setClosed(const QString &incidentId, bool closed) const;
    /// One report on all its runs, with the notes, in Markdown.
    Result<QString> reportOn(const QString &incidentId) const;
    /// Keeps the trend of the run's incident current, for up to an hour after the run, and reports each reading on this
    /// thread. After a repair it looks for the trouble's return, for `watchAfterRepair`. It sends no request to a pod.
    Result<void> watchIncident(const QString &runId, const std::function<void(const IncidentRecord &)> &sink,
                               const std::stop_token &stop) const;

    // Reads outside a run. They give only redacted text.

    Result<QStringList> namespaces(const Target &target, const std::stop_token &stop = {}) const;
    /// The workloads first, and then their settings and routes.
    Result<QList<ListedObject>> objects(const Target &target, const std::optional<QString> &ns = {},
                                        const std::stop_token &stop = {}) const;
    /// As YAML, in the form that an action's edit takes.
    Result<QString> manifest(const Target &target, const ObjectRef &object, const std::stop_token &stop = {}) const;
    /// The last lines of a pod, or of the least well pod of a workload. With no `container`, of the first.
    Result<QStringList> log(const Target &target, const ObjectRef &object, const QString &container = {},
                            bool previous = false, const std::stop_token &stop = {}) const;
    Result<ChangeList> changes(const Target &target, const std::optional<QString> &ns, std::chrono::seconds span,
                               const std::stop_token &stop = {}) const;
    /// Reports the problems and the workloads, on this thread, whenever they differ. Blocks until it is stopped; a demo
    /// is read once.
    Result<void> watchProblems(const Target &target, const std::optional<QString> &ns, const ProblemSink &sink,
                               const std::stop_token &stop) const;
    /// The same for one object, with its pods and events.
    Result<void> watchObject(const Target &target, const ObjectRef &object,
                             const std::function<void(const ObjectDetails &)> &sink, const std::stop_token &stop) const;
    /// Reports the logs of up to 20 containers on this thread, as they grow. Blocks until it is stopped.
    Result<void> followLogs(const Target &target, const LogOrder &order,
                            const std::function<void(const LogNews &)> &sink, const std::stop_token &stop) const;
    /// With which a strategy reads a cluster and the runbooks. Each call reads anew, and none can write.
    QList<strategy::Tool> readTools(const Scope &scope) const;

    /// With the services of the settings, or else of this `knowledge` map. May block on `serviceKeyFor`.
    Result<knowledge::Library> library(const std::optional<Json> &services = {}) const;
    /// The built-in ones, the team's and yours. An error names each that was left out.
    Result<QList<RuleInfo>> rules() const;

private:
    EngineOptions m_options;
};

/// Makes the commit on a new branch. It may be called again, to push.
Result<Committed> makeCommit(const CommitDraft &draft, bool pushes, const std::stop_token &stop = {});

/// The Orchestrator's strategy, with the eight agents nested in it.
strategy::Shape agentGraph();
/// What an agent calls one of its steps or edges; nothing when none has a word for it.
std::optional<Message> wordFor(const QString &name);
/// A few plain words on what a built-in agent does. Empty for any other name.
Message purposeOfAgent(const QString &name);

/// Serves tools over MCP on the standard streams, until the input ends, the output breaks, or `stop`. From then on what
/// the process prints goes to standard error. A tool finds the client's name in its Context's `agent`.
void serveOnStdio(const QList<strategy::Tool> &tools, const QString &instructions, const std::stop_token &stop);

} // namespace podwright
