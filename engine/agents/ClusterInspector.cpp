#include "agents/Agents.h"
#include "agents/model/Briefing.h"
#include "agents/model/Prompts.h"
#include "agents/model/ReadingLoop.h"
#include "diagnosis/exhibit/Illustrate.h"
#include "strategy/Adapter.h"
#include "strategy/Agent.h"
#include "strategy/SingleRun.h"
#include "tools/ClusterTools.h"

namespace podwright::agents {

namespace {

// What the loop works on, from one turn to the next.
struct Inspection
{
    DiagnosisRequest request;
    diagnosis::Diagnosis latest;
};

QString nextReads(const QList<diagnosis::Read> &reads)
{
    QStringList what;
    for (const diagnosis::Read &read : reads)
        appendNew(what, read.kind == diagnosis::Read::Kind::List ? read.type : read.describe());
    return Tr::tr("Reading next: %1.").arg(what.mid(0, 24).join(", "));
}

// The rules say what they still need, so they are the reasoner.
strategy::Reply applyRules(Workspace &workspace, Inspection &inspection)
{
    inspection.latest = diagnose(workspace.inspector().snapshot(), inspection.request);
    if (!inspection.latest.wanted.isEmpty())
        return {nextReads(inspection.latest.wanted), mapped(inspection.latest.wanted, tools::callFor)};
    const QStringList summaries = mapped(inspection.latest.findings.mid(0, 10), &Finding::summary);
    return {summaries.isEmpty() ? Tr::tr("No rule finds a fault.") : summaries.join(u'\n'), {}};
}

DiagnosisResult resultOf(Workspace &workspace, const Inspection &inspection, bool capped)
{
    const diagnosis::Snapshot &snapshot = workspace.inspector().snapshot();
    diagnosis::Diagnosis found =
        redacted(capped ? diagnose(snapshot, inspection.request) : inspection.latest, workspace.redactor);
    found.findings = illustrated(found.findings, snapshot, workspace.redactor);
    return {found.findings,       found.firstAnswers, found.changes,           snapshot.unread(),
            snapshot.inventory(), found.gaps,         !found.wanted.isEmpty(), {}};
}

using InspectionStrategy = AgentPtr<InspectionOrder, InspectionReport>;

InspectionStrategy byRules(Workspace &workspace)
{
    const auto inspection = std::make_shared<Inspection>();
    const auto loop = strategy::singleRunStrategy(
        [&workspace, inspection](const strategy::Context &, const strategy::Conversation &) {
            return applyRules(workspace, *inspection);
        },
        tools::clusterTools([&workspace]() -> inspect::Inspector & { return workspace.inspector(); }),
        {inspectorCap, true});
    const auto brief = [inspection](const InspectionOrder &order) {
        inspection->request = order.request;
        return order.request.symptom;
    };
    const auto conclude = [&workspace, inspection](const InspectionOrder &, const strategy::TextMessage &answer) {
        return InspectionReport{resultOf(workspace, *inspection, answer.partial)};
    };
    return strategy::adapt<InspectionOrder, InspectionReport>(loop, brief, conclude);
}

QList<llm::Message> openInspection(Workspace &workspace, const InspectionOrder &order, const std::stop_token &stop)
{
    const QStringList questions = order.questions.value_or(QStringList());
    return {fromUser(
        {describeDiagnosis(workspace, order.result, stop), describeScope(workspace, stop),
         questions.isEmpty() ? QString() : "Your supervisor wants to know:\n" + asData(questions.join(u'\n'))})};
}

// One loop with two reasoners.
class RulesOrModel : public strategy::Strategy<InspectionOrder, InspectionReport>
{
public:
    RulesOrModel(InspectionStrategy rules, InspectionStrategy model)
        : m_rules(std::move(rules))
        , m_model(std::move(model))
    {}

    QString name() const override { return m_rules->name(); }
    strategy::Shape shape() const override { return m_rules->shape(); }
    strategy::Outcome<InspectionReport> execute(const strategy::Context &context,
                                                const InspectionOrder &order) const override
    {
        return (order.questions ? m_model : m_rules)->execute(context, order);
    }

private:
    const InspectionStrategy m_rules;
    const InspectionStrategy m_model;
};

} // namespace

AgentPtr<InspectionOrder, InspectionReport> clusterInspector(Workspace &workspace)
{
    const auto open = [&workspace](const InspectionOrder &order, const std::stop_token &stop) {
        return openInspection(workspace, order, stop);
    };
    const InspectionStrategy byModel = strategy::adapt<InspectionOrder, InspectionReport>(
        readingLoop<InspectionOrder>(workspace, "inspect", open), [](const InspectionOrder &order) { return order; },
        [](const InspectionOrder &order, const QString &answer) { return InspectionReport{order.result, answer}; });
    const InspectionStrategy either = std::make_shared<RulesOrModel>(byRules(workspace), byModel);
    return strategy::makeAgent("cluster_inspector", Tr::tr("Cluster Inspector"), either);
}

} // namespace podwright::agents
