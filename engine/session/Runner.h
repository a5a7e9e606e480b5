#pragma once

#include "agents/Contracts.h"
#include "session/Target.h"
#include "strategy/Strategy.h"

namespace podwright::session {

struct Run
{
    static constexpr int formatVersion = 1;

    int version = formatVersion;
    QString id;
    QDateTime created;
    Target target;
    agents::RunState state;
    std::optional<Error> error; // With the status Failed.

    bool isAtGate() const { return !state.pausePoint.isEmpty(); }

    static void fields(auto &self, auto &&field)
    {
        field("version", self.version);
        field("id", self.id);
        field("created", self.created);
        field("target", self.target);
        field("state", self.state);
        field("error", self.error);
    }
};

struct RunnerOptions
{
    QString dataFolder;                             // Usually store::defaultDataFolder().
    std::chrono::milliseconds stableWindow{10'000}; // For how long a repair must hold, at least.
};

/// Starts and resumes runs. Every call blocks, opens what it needs by itself, and may be made on any thread.
/// The sink gets redacted events, one at a time but on various threads, and last of all RunComplete.
class Runner
{
public:
    explicit Runner(RunnerOptions options)
        : m_options(std::move(options))
    {}

    /// Diagnoses up to the gate, and changes nothing. Without `ns`, the context's own namespace; empty, all of them.
    /// A failure is a run too, with the status Failed.
    Run diagnose(const Target &target, const std::optional<QString> &ns, const QString &symptom,
                 const strategy::EventSink &sink, const std::stop_token &stop) const;

    /// Resumes a run that waits at the gate. The result may be at the gate again: after an edit, after drift, or with
    /// a next plan. An error means that the decision was not taken, nothing was written and the run waits as before:
    /// a refused edit (with its line), a refused value, an unreachable cluster, or a stop before the first write.
    Result<Run> decide(const QString &runId, const agents::Decision &decision, const strategy::EventSink &sink,
                       const std::stop_token &stop) const;

    Result<Run> load(const QString &runId) const;
    /// Newest first.
    Result<QList<Run>> recent(int limit) const;

private:
    RunnerOptions m_options;
};

/// The orchestrator's strategy with all agents nested in it, as the runs execute it.
strategy::Shape agentGraph();

} // namespace podwright::session
