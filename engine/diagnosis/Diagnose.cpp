#include "diagnosis/Diagnose.h"

#include "diagnosis/Arbiter.h"
#include "diagnosis/FindingPointer.h"
#include "diagnosis/RecentChanges.h"
#include "diagnosis/Relevance.h"

namespace podwright::diagnosis {

namespace {

// The logs of ready pods are read for this many workloads, as each costs a request to a node.
constexpr int readyPodsHeard = 12;

// A workload that looks well is heard when the symptom names it, or with `hearUnnamed`, until the budget is spent.
QList<Finding> examineScope(const Scene &scene, const QStringList &namespaces, bool hearUnnamed)
{
    QList<Case> cases;
    qsizetype count = 0;
    for (const QString &ns : hearUnnamed ? namespaces : QStringList()) {
        const auto looksWell = [&](const Workload &one) { return findTrouble(scene, one).stage == Stage::None; };
        count += std::ranges::count_if(scene.workloads(ns), looksWell);
    }
    qsizetype budget = scene.allowance(count, readyPodsHeard);
    for (const QString &ns : namespaces) {
        for (const Workload &workload : scene.workloads(ns)) {
            if (scene.isStopped())
                return {};
            const bool isNamed = scene.symptom().mentions(workload.name()) >= 35;
            const Case open = examine(scene, workload, isNamed || budget > 0);
            budget -= isNamed || (open.trouble && open.trouble->stage != Stage::None) ? 0 : 1;
            if (open.signal || !open.candidates.isEmpty())
                cases.append(open);
        }
    }
    for (const QString &ns : scene.request().ns.isEmpty() ? namespaces + QStringList{QString()} : namespaces)
        cases += examineObjects(scene, ns);
    QList<Finding> findings = arbitrate(scene, cases);
    sortByRelevance(findings, scene, namespaces);
    return findings;
}

bool answers(const Scene &scene, const QStringList &namespaces, const Finding &first)
{
    const auto isMeant = [&](const Workload *workload) { return scene.symptom().mentions(workload->name()) == 100; };
    return !first.rule.isEmpty() && first.isProblem()
           && (first.relevance > 0 || !anyOf(namedWorkloads(scene, namespaces), isMeant));
}

Messages gapsWithoutAnswer(const Scene &scene, const QList<Finding> &findings)
{
    Messages gaps;
    for (const QString &type : workloadKindNames()) {
        if (!scene.knows(type, scene.request().ns))
            gaps << Tr::tr("%1 could not be read.").arg(Query::list(type, scene.request().ns).describe());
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

void redact(Hypothesis &hypothesis, const Redactor &redactor)
{
    hypothesis.summary = redactor.text(hypothesis.summary);
    hypothesis.advice = redactor.text(hypothesis.advice);
    for (Evidence &item : hypothesis.evidence)
        item.text = redactor.text(item.text);
    // A plan is stored, so one that would have to spell out a credential is not offered.
    const auto spellsSecret = [&](const Edit &edit) {
        return redactor.text(edit.argument) != edit.argument
               || (edit.value.isString() && redactor.text(edit.value.text()) != edit.value.text())
               || (edit.value.isArray() && redactor.json(edit.value) != edit.value);
    };
    const auto dropped = hypothesis.remedies.removeIf([&](const PatchPlan &plan) {
        return anyOf(plan.steps, [&](const PatchStep &step) { return anyOf(step.edits, spellsSecret); });
    });
    if (dropped > 0 && hypothesis.advice.isEmpty())
        hypothesis.advice =
            Tr::tr("The fix involves a credential, which Podwright does not store. Correct the field by hand.");
    for (PatchPlan &plan : hypothesis.remedies) {
        for (PatchStep &step : plan.steps)
            step.why = redactor.text(step.why);
    }
}

} // namespace

Diagnosis diagnose(const Snapshot &snapshot, const DiagnosisRequest &request, const std::stop_token &stop)
{
    if (std::optional<Diagnosis> pointed = diagnosePointer(snapshot, request, stop))
        return *pointed;
    const Scene scene(snapshot, request, stop);
    const QStringList namespaces = scene.namespaces();
    // In a small namespace, hearing everyone at once is cheaper than another round of requests.
    const bool isSmall = namespaces.size() == 1 && scene.workloads(namespaces.first()).size() <= readyPodsHeard;
    Diagnosis result{examineScope(scene, namespaces, isSmall)};
    if (!isSmall && scene.wantedCount() == 0 && scene.symptom().isComplaint()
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
    result.isExhaustive = result.wanted.isEmpty() && !scene.hasLeftSomeOut();
    return result;
}

Diagnosis redacted(Diagnosis diagnosis, const Redactor &redactor)
{
    for (Finding &finding : diagnosis.findings) {
        redact(finding, redactor);
        for (Hypothesis &alternative : finding.alternatives)
            redact(alternative, redactor);
        for (Signal &signal : finding.observed)
            signal.summary = redactor.text(signal.summary);
    }
    return diagnosis;
}

} // namespace podwright::diagnosis
