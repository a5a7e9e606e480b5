#include "agents/Proposal.h"

#include "agents/Exhibits.h"
#include "agents/model/Changes.h"
#include "base/Text.h"
#include "diagnosis/model/Complaints.h"
#include "diagnosis/model/References.h"

namespace podwright::agents {

namespace {

// Nothing here has checked the client's reasoning.
constexpr double proposalConfidence = 0.5;

QList<diagnosis::Workload> workloadsOfRun(Workspace &workspace)
{
    return assembleWorkloads(workspace.inspector().snapshot(), workspace.state.request.ns);
}

QList<kube::ObjectRef> workloadsUsing(Workspace &workspace, const QList<kube::ObjectRef> &objects)
{
    const auto usesOne = [&](const diagnosis::Workload &workload) {
        return anyOf(objects, [&](const kube::ObjectRef &ref) { return refersTo(workload, ref); });
    };
    return mapped(filtered(workloadsOfRun(workspace), usesOne), &diagnosis::Workload::ref);
}

void addChangedObjects(Workspace &workspace, const patch::PatchPlan &changes, Finding &finding,
                       const std::stop_token &stop)
{
    finding.rootCause = changes.steps.first().target;
    finding.field = changes.steps.first().edits.value(0).path;
    for (const patch::PatchStep &step : changes.steps) {
        const kube::ObjectRef &ref = step.target;
        finding.affects(ref);
        const QString path = step.edits.value(0).path;
        if (const Result<QString> now = workspace.reader().describe({ref.type(), ref.ns, ref.name}, path, stop))
            finding.cite({QString(ref.toString() + u' ' + path).trimmed(),
                          shortened(*now, 400),
                          {diagnosis::Place::Kind::Field, ref, path}});
    }
}

// What the rules see wrong with the same objects is what validation will have to see gone.
void addObservedFaults(const QList<Finding> &found, const QList<kube::ObjectRef> &touched, Finding &finding)
{
    for (const Finding &fault : filtered(found, &Finding::isProblem)) {
        if (!anyOf(fault.involved(), [&](const kube::ObjectRef &ref) { return touched.contains(ref); }))
            continue;
        finding.unseen = false;
        finding.severity = std::min(finding.severity, fault.severity);
        finding.secondsToShow = std::max(finding.secondsToShow, fault.secondsToShow);
        finding.cite({Tr::tr("Podwright's own finding"), fault.summary});
        for (const diagnosis::Evidence &evidence : fault.evidence)
            finding.cite(evidence);
        for (const kube::ObjectRef &ref : fault.involved())
            finding.affects(ref);
    }
}

Result<void> addLogLine(Workspace &workspace, const QString &line, Finding &finding, const std::stop_token &stop)
{
    if (!diagnosis::soundsLikeFailure(line))
        return invalid("log_line does not tell of a failure, so its absence would prove nothing. Leave it out.");
    const QList<kube::ObjectRef> involved = finding.involved();
    for (const diagnosis::Workload &workload : workloadsOfRun(workspace)) {
        if (!involved.contains(workload.ref()))
            continue;
        for (const diagnosis::Container &container : workload.containers())
            std::ignore = workspace.reader().logs({workload.ref().ns, workload.name(), container.name()}, line, stop);
    }
    const std::optional<tools::Reading> reading = workspace.reader().readings().find(line);
    if (!reading || !reading->logged)
        return invalid("log_line is in no current log of a workload that the changes concern. Copy one line exactly "
                       "from read_logs, or leave it out.");
    finding.cite({reading->source, shortened(line, 400)});
    finding.loggedSigns.append(line.simplified());
    return {};
}

} // namespace

Result<DiagnosisResult> withProposal(Workspace &workspace, const Proposal &proposal, DiagnosisResult result,
                                     const std::stop_token &stop)
{
    RunState &state = workspace.state;
    workspace.reader().learnSecrets(state.request.ns, stop);
    const QString client = shortened(workspace.redactor.text(proposal.client), 60);
    state.proposer = client.isEmpty() ? Tr::tr("an unnamed assistant") : client;
    Finding finding{.rule = "proposal",
                    .severity = Finding::Severity::Warning,
                    .summary = shortened(workspace.redactor.text(proposal.summary), 500),
                    .confidence = proposalConfidence,
                    .rootCause = {.ns = state.request.ns},
                    .model = Tr::tr("%1 (MCP client)").arg(state.proposer),
                    .unseen = true};
    if (finding.summary.isEmpty() || proposal.changes.isEmpty())
        return invalid("A proposal needs a summary of the fault, and at least one change.");
    Result<patch::PatchPlan> changes = groundChanges(workspace, proposal.changes, finding, stop);
    if (!changes)
        return fail(changes.error());
    changes->model = finding.model; // Which also holds the plan to a model's stricter limits.
    addChangedObjects(workspace, *changes, finding, stop);
    const QList<kube::ObjectRef> users = workloadsUsing(workspace, finding.involved());
    addObservedFaults(result.findings, finding.involved() + users, finding);
    // Where the rules know who suffers, the healthy users of a shared setting are spared a restart.
    for (const kube::ObjectRef &user : finding.unseen ? users : QList<kube::ObjectRef>())
        finding.affects(user);
    if (const QString line = proposal.logLine.trimmed(); !line.isEmpty()) {
        if (const Result<void> added = addLogLine(workspace, line, finding, stop); !added)
            return fail(added.error());
    }
    finding.fix(completePlan(workspace, *changes, finding, stop));
    if (finding.remedies.isEmpty())
        return invalid("No step can be made of those changes.");
    result.findings.removeIf([&](const Finding &other) { return other.rootCause == finding.rootCause; });
    result.findings.prepend(withQuotationsShown(workspace, finding, result.findings));
    result.firstAnswers = true;
    return result;
}

} // namespace podwright::agents
