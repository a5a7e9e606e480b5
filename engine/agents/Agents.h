#pragma once

#include "agents/Workspace.h"
#include "strategy/Strategy.h"

namespace podwright::agents {

// The eight agents. Each keeps a reference to the workspace, and knows only its direct reports.

template<typename In, typename Out>
using AgentPtr = strategy::StrategyPtr<In, Out>;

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
    std::optional<QStringList> questions;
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
    QList<QList<diagnosis::Citation>> sources; // For each finding that was asked about, in order.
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
    QStringList skipped; // Why, for restarts that an undo did without.
};

AgentPtr<DiagnosisRequest, Status> orchestrator(Workspace &workspace);

AgentPtr<DiagnosisRequest, DiagnosisResult> diagnosisSupervisor(Workspace &workspace);
AgentPtr<InspectionOrder, InspectionReport> clusterInspector(Workspace &workspace);
/// The Cluster Inspector with a model, on a question about a run. The answer is empty when the model gave none.
AgentPtr<QString, QString> followUpAgent(Workspace &workspace);
AgentPtr<ResearchOrder, Research> ragAgent(Workspace &workspace);
AgentPtr<ResearchOrder, Research> webSearchAgent(Workspace &workspace);

AgentPtr<DiagnosisResult, Status> patchSupervisor(Workspace &workspace);
AgentPtr<patch::ApprovedPlan, Executed> patchExecutor(Workspace &workspace);
AgentPtr<Applied, ValidationResult> patchValidator(Workspace &workspace);

} // namespace podwright::agents
