#include "agents/Agents.h"
#include "agents/Quality.h"
#include "base/Lists.h"
#include "strategy/Adapter.h"
#include "strategy/Agent.h"
#include "strategy/StrategyBuilder.h"

namespace podwright::agents {

using strategy::Context;

namespace {

constexpr double lowRunbookConfidence = 0.4;
constexpr qsizetype maxFindingsResearched = 5;

// The team's private state.
struct Inquiry
{
    DiagnosisResult result;
    Research research;

    QList<Finding> questions() const
    {
        return filtered(result.findings, &Finding::isProblem).mid(0, maxFindingsResearched);
    }
    bool needsWeb() const
    {
        return !questions().isEmpty() && (research.partial || research.confidence < lowRunbookConfidence);
    }
};

strategy::StrategyPtr<Inquiry, Inquiry> consulting(const AgentPtr<QList<Finding>, Research> &agent)
{
    return strategy::adapt<Inquiry, Inquiry>(agent, &Inquiry::questions, [](Inquiry inquiry, const Research &research) {
        for (qsizetype i = 0; i < research.sources.size(); ++i)
            inquiry.result.findings[i].runbooks += research.sources[i];
        inquiry.research = research;
        return inquiry;
    });
}

Result<DiagnosisRequest> planInspection(const Context &context, Workspace &workspace, const DiagnosisRequest &request)
{
    if (!request.retryContext.isEmpty()) {
        context.think(
            Tr::tr("This time: longer logs, the logs of ready pods too, and another try at what could not be read."));
        workspace.inspector().deepen();
        return request;
    }
    context.think(Tr::tr("Inspect %1: the workloads first, then whatever their faults lead to.")
                      .arg(request.ns.isEmpty() ? Tr::tr("all namespaces") : Tr::tr("namespace %1").arg(request.ns)));
    return workspace.inspector().checkScope(request.ns, context.stop).map([&] { return request; });
}

DiagnosisResult synthesise(const Context &context, const Inquiry &inquiry)
{
    const Finding first = inquiry.result.findings.value(0);
    if (inquiry.result.firstAnswers) {
        context.think(Tr::tr("Root cause: %1").arg(first.summary));
        if (!first.affected.isEmpty())
            context.think(
                Tr::tr("It also affects %1.").arg(mapped(first.affected, &kube::ObjectRef::toString).join(", ")));
    } else {
        context.think(Tr::tr("No fault answers the symptom. Checked: %1.").arg(inquiry.result.checked.join(", ")));
    }
    return inquiry.result;
}

} // namespace

AgentPtr<DiagnosisRequest, DiagnosisResult> diagnosisSupervisor(Workspace &workspace)
{
    strategy::StrategyBuilder<DiagnosisRequest, DiagnosisResult> g("diagnosis");
    const auto plan = g.node<DiagnosisRequest, DiagnosisRequest>(
        "plan_inspection", [&workspace](const Context &context, const DiagnosisRequest &request) {
            return planInspection(context, workspace, request);
        });
    const auto inspect = g.subgraph(clusterInspector(workspace));
    const auto runbooks = g.subgraph(consulting(ragAgent()));
    const auto searcher = webSearchAgent();
    const auto route =
        g.node<Inquiry, Inquiry>("check_rag_confidence", [searcher](const Context &context, const Inquiry &inquiry) {
            context.think(inquiry.needsWeb() ? Tr::tr("The runbooks say little about this, so the web might help.")
                                             : Tr::tr("There is no need to search the web."));
            if (!inquiry.needsWeb())
                strategy::reportSkipped(context, searcher->shape(), webSearchObstacle());
            return inquiry;
        });
    const auto web = g.subgraph(consulting(searcher));
    const auto conclude = g.node<Inquiry, DiagnosisResult>("synthesise", synthesise);
    const auto validate = g.node<DiagnosisResult, DiagnosisResult>("self_validate", [](const Context &context,
                                                                                       DiagnosisResult result) {
        result.quality = selfValidate(result);
        context.think(result.quality.passed ? Tr::tr("Confidence: %1%.").arg(qRound(result.quality.confidence * 100))
                                            : result.quality.gaps.join(u' '));
        return result;
    });

    g.edge(g.start().forwardTo(plan));
    g.edge(plan.forwardTo(inspect));
    g.edge(inspect.forwardTo(runbooks).transformed([](const DiagnosisResult &result) { return Inquiry{result, {}}; }));
    g.edge(runbooks.forwardTo(route));
    g.edge(route.forwardTo(web).onCondition("low or partial", &Inquiry::needsWeb));
    g.edge(route.forwardTo(conclude).onCondition("confident", std::not_fn(&Inquiry::needsWeb)));
    g.edge(web.forwardTo(conclude));
    g.edge(conclude.forwardTo(validate));
    g.edge(validate.forwardTo(g.finish()));
    return strategy::makeAgent("diagnosis_supervisor", Tr::tr("Diagnosis Supervisor"), g.build());
}

} // namespace podwright::agents
