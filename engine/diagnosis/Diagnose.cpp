#include "diagnosis/Diagnose.h"

#include "diagnosis/FindingPointer.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/RecentChanges.h"
#include "diagnosis/rules/Rules.h"

namespace podwright::diagnosis {

namespace {

// The logs of ready pods are read for this many workloads, as each costs a request to a node.
constexpr int readyPodsHeard = 12;

// A workload that looks well is a suspect when the symptom names it, or when nothing else accounts for the symptom.
QList<Finding> examineWorkloads(const Scene &scene, const QStringList &namespaces, bool hearUnnamed)
{
    QList<Finding> findings;
    int budget = hearUnnamed ? readyPodsHeard * (scene.isRetry() ? 5 : 1) : 0;
    for (const QString &ns : namespaces) {
        for (const Workload &workload : scene.workloads(ns)) {
            const bool named = scene.symptom().mentions(workload.name()) >= 35;
            addVerdict(findings, explainWorkload(scene, workload, named || budget-- > 0));
        }
    }
    return findings;
}

QList<Finding> examineScope(const Scene &scene, const QStringList &namespaces, bool hearUnnamed)
{
    QList<Finding> findings = examineWorkloads(scene, namespaces, hearUnnamed);
    for (const QString &ns : namespaces) {
        for (const auto check : {checkServices, checkIngresses, checkMeshRoutes, checkAutoscalers, checkClaims,
                                 checkCustomResources, checkFinalizers, checkReportedDenials, checkReportedCalls})
            findings += check(scene, ns);
    }
    for (const Object &node : scene.request().ns.isEmpty() ? scene.all("Node") : QList<Object>())
        addVerdict(findings, explainNode(node));
    findings = merged(findings);
    rank(findings, scene, namespaces);
    return findings;
}

bool answers(const Scene &scene, const QStringList &namespaces, const Finding &first)
{
    const auto isMeant = [&](const Workload *workload) { return scene.symptom().mentions(workload->name()) == 100; };
    return !first.rule.isEmpty() && first.isProblem()
           && (first.relevance > 0 || !anyOf(namedWorkloads(scene, namespaces), isMeant));
}

QStringList gapsWithoutAnswer(const Scene &scene, const QList<Finding> &findings)
{
    QStringList gaps;
    for (const QString &type :
         QStringList{"Pod", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"}) {
        if (!scene.knows(type, scene.request().ns))
            gaps << Tr::tr("%1 could not be read.").arg(Read::list(type, scene.request().ns).describe());
    }
    if (!gaps.isEmpty() || !scene.symptom().isComplaint())
        return gaps;
    gaps << (anyOf(findings, &Finding::isProblem)
                 ? Tr::tr("Something else is wrong, but nothing that was read ties it to the symptom.")
                 : Tr::tr("The objects, events and logs that were read do not explain the symptom, and healthy pods do "
                          "not disprove it."));
    gaps << Tr::tr("No request was sent and no metric was read. A failing request with its answer, the caller's own "
                   "log, or metrics would tell more.");
    return gaps;
}

} // namespace

Diagnosis diagnose(const Snapshot &snapshot, const DiagnosisRequest &request)
{
    if (std::optional<Diagnosis> pointed = diagnosePointer(snapshot, request))
        return *pointed;
    const Scene scene(snapshot, request);
    const QStringList namespaces = scene.namespaces();
    // In a small namespace, hearing everyone at once is cheaper than another round of requests.
    const bool isSmall = namespaces.size() == 1 && scene.workloads(namespaces.first()).size() <= readyPodsHeard;
    Diagnosis result{examineScope(scene, namespaces, isSmall)};
    if (!isSmall && scene.wanted().isEmpty() && scene.symptom().isComplaint()
        && !answers(scene, namespaces, result.findings.value(0)))
        result.findings = examineScope(scene, namespaces, true);
    result.firstAnswers = answers(scene, namespaces, result.findings.value(0));
    result.changes = recentChanges(scene, namespaces, result.findings.value(0).involved());
    if (!result.firstAnswers)
        result.gaps = gapsWithoutAnswer(scene, result.findings);
    // The redactor can only mask the values that it has seen.
    for (const Finding &finding : result.findings) {
        if (!finding.rootCause.ns.isEmpty())
            scene.knows("Secret", finding.rootCause.ns);
    }
    result.wanted = scene.wanted();
    return result;
}

Diagnosis redacted(Diagnosis diagnosis, const Redactor &redactor)
{
    for (Finding &finding : diagnosis.findings) {
        finding.summary = redactor.text(finding.summary);
        finding.advice = redactor.text(finding.advice);
        for (Evidence &item : finding.evidence)
            item.text = redactor.text(item.text);
        // A plan is stored, so one that would have to spell out a credential is not offered.
        const auto spellsSecret = [&](const Edit &edit) {
            return redactor.text(edit.argument) != edit.argument
                   || (edit.value.isString() && redactor.text(edit.value.text()) != edit.value.text())
                   || (edit.value.isArray() && redactor.json(edit.value) != edit.value);
        };
        const auto dropped = finding.remedies.removeIf([&](const PatchPlan &plan) {
            return anyOf(plan.steps, [&](const PatchStep &step) { return anyOf(step.edits, spellsSecret); });
        });
        if (dropped > 0 && finding.advice.isEmpty())
            finding.advice =
                Tr::tr("The fix involves a credential, which Podwright does not store. Correct the field by hand.");
        for (PatchPlan &plan : finding.remedies) {
            for (PatchStep &step : plan.steps)
                step.why = redactor.text(step.why);
        }
    }
    return diagnosis;
}

} // namespace podwright::diagnosis
