#pragma once

#include "agents/Kit.h"
#include "agents/Proposal.h"
#include "podwright/Strategy.h"

namespace podwright::agents {

template<typename In, typename Out>
using AgentPtr = strategy::StrategyPtr<In, Out>;

/// Of a diagnosis that is not good enough.
inline constexpr int maxRetries = 2;

/// The pause point at which a run waits for a Decision.
inline QString gateName()
{
    return QStringLiteral("hitl_gate");
}

/// The pause point at which it waits for the answer to a question.
inline QString questionName()
{
    return QStringLiteral("ask_user");
}

/// What the Cluster Inspector is asked: to apply the rules, or with `questions`, to go on from their result with a
/// model.
struct InspectionOrder
{
    DiagnosisRequest request;
    QString brief; // What a model starts from. Empty when it is the rules' turn.
    DiagnosisResult result;
};

struct InspectionReport
{
    DiagnosisResult result;
    QString conclusion; // A model's.
};

struct ResearchOrder
{
    QList<Finding> findings;
    bool withModel = false;
};

/// What a search of runbooks or the web adds to a diagnosis.
struct Research
{
    QList<QList<Citation>> sources; // For each finding that was asked about, in order.
    double confidence = 0;
    bool partial = false;
    QString summary; // A model's.
};

struct Applied
{
    QDateTime finished; // By the cluster's clock.
};

/// How far the executor came with a plan.
struct Executed
{
    patch::ApprovedPlan plan;
    qsizetype done = 0;
    std::optional<Error> failure;
    Messages skipped; // Why, for restarts that an undo did without.
};

/// What there is to know of an agent without running it.
struct Descriptor
{
    QString name;
    Message title;
    Message purpose;               // A few plain words.
    QStringList prompts;           // In resources/prompts. With none, it never uses a model.
    int cap = 0;                   // On the turns or steps of its loop, if it has one.
    QHash<QString, Message> words; // For its own steps and edges, by name.
};

// The eight agents. Each has its descriptor, its powers, and a strategy that knows only its direct reports.

struct ClusterInspector
{
    using Ptr = AgentPtr<InspectionOrder, InspectionReport>;
    using Powers = Kit<power::read | power::think | power::consult>;
    static Descriptor describe();
    static Ptr build(Powers kit);
    /// With a model, on a question about a run. The answer is empty when the model gave none.
    static AgentPtr<QString, QString> buildForFollowUp(Powers kit);
};

struct RagAgent
{
    using Ptr = AgentPtr<ResearchOrder, Research>;
    using Powers = Kit<power::think | power::consult>;
    static Descriptor describe();
    static Ptr build(Powers kit);
};

struct WebSearchAgent
{
    using Ptr = AgentPtr<ResearchOrder, Research>;
    using Powers = Kit<power::read | power::think | power::consult>; // It reads the names that no query may hold.
    static Descriptor describe();
    static Ptr build(Powers kit);
};

struct DiagnosisSupervisor
{
    using Ptr = AgentPtr<DiagnosisRequest, DiagnosisResult>;
    using Powers = Kit<power::read | power::think | power::consult | power::record>;
    static Descriptor describe();
    static Ptr build(Powers kit, const ClusterInspector::Ptr &inspector, const RagAgent::Ptr &librarian,
                     const WebSearchAgent::Ptr &searcher);
};

struct PatchExecutor
{
    using Ptr = AgentPtr<patch::ApprovedPlan, Executed>;
    using Powers = Kit<power::plan | power::write | power::record>;
    static Descriptor describe();
    static Ptr build(Powers kit);
};

struct PatchValidator
{
    using Ptr = AgentPtr<Applied, ValidationResult>;
    using Powers = ReadingKit;
    static Descriptor describe();
    static Ptr build(Powers kit);
};

struct PatchSupervisor
{
    using Ptr = AgentPtr<DiagnosisResult, Status>;
    using Powers = Kit<power::read | power::think | power::plan | power::record>;
    static Descriptor describe();
    static Ptr build(Powers kit, const PatchExecutor::Ptr &executor, const PatchValidator::Ptr &validator);
};

struct Orchestrator
{
    using Ptr = AgentPtr<DiagnosisRequest, Status>;
    using Powers = Kit<power::read | power::think | power::record>; // It reads only to check a model's claim.
    static Descriptor describe();
    static Ptr build(Powers kit, const DiagnosisSupervisor::Ptr &diagnosisTeam, const PatchSupervisor::Ptr &patchTeam,
                     const Assignment &assignment);
};

/// Gives a strategy the name and the title of its agent.
template<typename Agent, typename In, typename Out, typename... More>
AgentPtr<In, Out> asAgent(const AgentPtr<In, Out> &strategy, const More &...more)
{
    const Descriptor agent = Agent::describe();
    return strategy::makeAgent(agent.name, agent.title, strategy, more...);
}

} // namespace podwright::agents
