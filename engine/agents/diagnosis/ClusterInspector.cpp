#include "agents/Agents.h"
#include "agents/model/Briefing.h"
#include "agents/model/Prompts.h"
#include "agents/model/ReadingLoop.h"
#include "diagnosis/exhibit/Illustrate.h"
#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"
#include "tools/ReadTools.h"

namespace podwright::agents {

namespace {

// What the loop works on, from one turn to the next.
struct Inspection
{
    DiagnosisRequest request;
    diagnosis::Diagnosis latest;
};

QString nextReads(const QList<evidence::Query> &reads)
{
    QStringList what;
    for (const evidence::Query &read : reads.mid(0, 24))
        appendNew(what, read.kind == evidence::Query::Kind::List ? read.type : QString(read.describe()));
    return Tr::tr("Reading next: %1.").arg(what.join(", "));
}

// The rules say what they still need, so they are the reasoner.
strategy::Reply applyRules(ClusterInspector::Powers kit, Inspection &inspection, const std::stop_token &stop)
{
    if (inspection.request.retries == 0 || !inspection.latest.isExhaustive)
        inspection.latest = diagnosis::diagnose(kit.collector().snapshot(), inspection.request, stop);
    if (!inspection.latest.wanted.isEmpty())
        return {nextReads(inspection.latest.wanted), mapped(inspection.latest.wanted, tools::callFor)};
    const Messages summaries = mapped(inspection.latest.findings.mid(0, 10), &Finding::summary);
    return {summaries.isEmpty() ? Tr::tr("No rule finds a fault.") : summaries.join(u'\n'), {}};
}

DiagnosisResult resultOf(ClusterInspector::Powers kit, const Inspection &inspection, bool capped)
{
    const evidence::Snapshot &snapshot = kit.collector().snapshot();
    diagnosis::Diagnosis found =
        redacted(capped ? diagnosis::diagnose(snapshot, inspection.request) : inspection.latest, kit.redactor());
    // What is unexplained is inspected again, and only the last result is drawn.
    if (found.findings.value(0).isExplained() || inspection.request.retries == maxRetries)
        found.findings = illustrated(found.findings, snapshot, kit.redactor());
    return {.findings = found.findings,
            .firstAnswers = found.firstAnswers,
            .changes = found.changes,
            .unread = snapshot.unread(),
            .checked = snapshot.inventory(),
            .gaps = found.gaps,
            .partial = !found.wanted.isEmpty(),
            .impact = found.impact,
            .readable = snapshot.hasLogs() ? snapshot.types() << "logs" : snapshot.types()};
}

using InspectionStrategy = AgentPtr<InspectionOrder, InspectionReport>;

InspectionStrategy byRules(ClusterInspector::Powers kit)
{
    const auto inspection = std::make_shared<Inspection>();
    const auto loop = strategy::singleRunStrategy(
        [kit, inspection](const strategy::Context &context, const strategy::Conversation &) {
            return applyRules(kit, *inspection, context.stop);
        },
        tools::queryingTools([kit]() -> sources::Collector & { return kit.collector(); }),
        {ClusterInspector::describe().cap, true});
    const auto brief = [inspection](const InspectionOrder &order) {
        inspection->request = order.request;
        return order.request.symptom;
    };
    const auto conclude = [kit, inspection](const InspectionOrder &, const strategy::TextMessage &answer) {
        return InspectionReport{resultOf(kit, *inspection, answer.partial)};
    };
    return strategy::adapt<InspectionOrder, InspectionReport>(loop, brief, conclude);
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
        return (order.brief.isEmpty() ? m_rules : m_model)->execute(context, order);
    }

private:
    const InspectionStrategy m_rules;
    const InspectionStrategy m_model;
};

} // namespace

Descriptor ClusterInspector::describe()
{
    return {.name = "cluster_inspector",
            .title = Tr::tr("Cluster Inspector"),
            .purpose = Tr::tr("Reads objects and logs"),
            .prompts = {"inspect", "follow_up"},
            .cap = 6};
}

ClusterInspector::Ptr ClusterInspector::build(Powers kit)
{
    const auto open = [](const InspectionOrder &order, const std::stop_token &) {
        return QList{fromUser({order.brief})};
    };
    const InspectionStrategy byModel = strategy::adapt<InspectionOrder, InspectionReport>(
        readingLoop<InspectionOrder>(kit, "inspect", open), [](const InspectionOrder &order) { return order; },
        [](const InspectionOrder &order, const QString &answer) { return InspectionReport{order.result, answer}; });
    const InspectionStrategy either = std::make_shared<RulesOrModel>(byRules(kit), byModel);
    return asAgent<ClusterInspector>(either);
}

} // namespace podwright::agents
