#include "agents/Agents.h"
#include "base/Lists.h"
#include "strategy/Adapter.h"
#include "strategy/Agent.h"
#include "strategy/SingleRun.h"
#include "tools/ClusterTools.h"

namespace podwright::agents {

namespace {

constexpr int inspectorCap = 6;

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
    const diagnosis::Diagnosis found =
        redacted(capped ? diagnose(snapshot, inspection.request) : inspection.latest, workspace.redactor);
    return {found.findings,       found.firstAnswers, found.changes,           snapshot.unread(),
            snapshot.inventory(), found.gaps,         !found.wanted.isEmpty(), {}};
}

} // namespace

AgentPtr<DiagnosisRequest, DiagnosisResult> clusterInspector(Workspace &workspace)
{
    const auto inspection = std::make_shared<Inspection>();
    const auto loop = strategy::singleRunStrategy(
        [&workspace, inspection](const strategy::Context &, const strategy::Conversation &) {
            return applyRules(workspace, *inspection);
        },
        tools::clusterTools([&workspace]() -> inspect::Inspector & { return workspace.inspector(); }),
        {inspectorCap, true});
    const auto brief = [inspection](const DiagnosisRequest &request) {
        inspection->request = request;
        return request.symptom;
    };
    const auto conclude = [&workspace, inspection](const DiagnosisRequest &, const strategy::TextMessage &answer) {
        return resultOf(workspace, *inspection, answer.partial);
    };
    return strategy::makeAgent("cluster_inspector", Tr::tr("Cluster Inspector"),
                               strategy::adapt<DiagnosisRequest, DiagnosisResult>(loop, brief, conclude));
}

} // namespace podwright::agents
