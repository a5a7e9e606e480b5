#include "sources/live/Problems.h"

#include "diagnosis/FindingPointer.h"
#include "diagnosis/Trouble.h"
#include "diagnosis/overview/Rows.h"
#include "podwright/Text.h"

namespace podwright::sources {

using diagnosis::Finding;
using kube::Object;

namespace {

QDateTime earlierOf(const QDateTime &a, const QDateTime &b)
{
    return a.isValid() && (!b.isValid() || a < b) ? a : b;
}

void countPods(Problem &problem, const evidence::Scene &scene, const objects::Workload &workload)
{
    int present = 0;
    int failing = 0;
    for (const objects::Pod &pod : workload.isBatch() ? workload.pods : workload.pods + workload.oldPods) {
        // Evicted pods stay listed beside their replacements.
        const bool replaced = !workload.isBatch() && workload.kind() != "Pod" && pod.status()["phase"] == "Failed";
        if (pod.isTerminating() || replaced)
            continue;
        ++present;
        failing += diagnosis::findTrouble(scene, pod).stage == diagnosis::Stage::None ? 0 : 1;
    }
    const bool countsReplicas = !workload.isBatch() && scene.knows("Pod", workload.ns());
    const int missing = countsReplicas ? std::max(0, workload.desired() - present) : 0;
    problem.podsAffected += failing + missing;
    problem.pods += present + missing;
    problem.workloadsDown += countsReplicas && workload.desired() > 0 && failing == present ? 1 : 0;
}

// A fault that is followed into another namespace may be none there, so the run starts from its victim.
QString namespaceToDiagnose(const Finding &finding)
{
    for (const ObjectRef &ref : finding.affected + QList{finding.rootCause}) {
        if (!ref.ns.isEmpty())
            return ref.ns;
    }
    return finding.rootCause.kind == "Namespace" ? finding.rootCause.name : QString();
}

Problem problemOf(const evidence::Scene &scene, const Finding &finding)
{
    Problem problem{.rule = finding.rule,
                    .key = pointerTo(finding, {}, true),
                    .severity = finding.severity,
                    .summary = finding.summary,
                    .impact = finding.impact,
                    .advice = finding.advice,
                    .evidence = mapped(finding.evidence, &evidence::Evidence::quotation),
                    .rootCause = finding.rootCause,
                    .ns = scene.request().ns.isEmpty() ? namespaceToDiagnose(finding) : scene.request().ns};
    for (const ObjectRef &ref : finding.involved()) {
        if (const objects::Workload *workload = scene.workload(ref)) {
            problem.workloads.append(ref);
            countPods(problem, scene, *workload);
        }
    }
    for (const Signal &signal : finding.observed)
        problem.since = earlierOf(problem.since, signal.since);
    return problem;
}

QList<WorkloadRow> workloadRowsOf(const evidence::Scene &scene, const QList<Problem> &problems,
                                  const Redactor &redactor)
{
    QSet<ObjectRef> troubled;
    for (const Problem &problem : problems)
        troubled += QSet<ObjectRef>(problem.workloads.begin(), problem.workloads.end());
    QHash<QString, QString> images; // Thousands of workloads share a few.
    QList<WorkloadRow> rows;
    for (const QString &ns : scene.namespaces()) {
        for (const objects::Workload &workload : scene.workloads(ns)) {
            WorkloadRow &row = rows.emplaceBack(diagnosis::rowOfWorkload(scene, workload));
            if (troubled.contains(row.ref))
                row.health = std::min(row.health, WorkloadRow::Health::Troubled);
            for (QString &image : row.images)
                image = images.contains(image) ? images[image] : images[image] = redactor.text(image);
        }
    }
    diagnosis::sortWorstFirst(rows);
    return rows;
}

} // namespace

ProblemReport reportProblems(const evidence::Snapshot &snapshot, const QString &ns, const diagnosis::Diagnosis &found,
                             const Redactor &redactor, const QList<Problem> &before)
{
    const evidence::Scene scene(snapshot, {ns});
    const QList<Finding> findings =
        redacted(diagnosis::Diagnosis{filtered(found.findings, &Finding::isProblem)}, redactor).findings;
    QHash<QString, QDateTime> began;
    for (const Problem &problem : before)
        began.insert(problem.key, problem.since);
    QHash<QString, int> namesakes;
    for (const Finding &finding : findings)
        ++namesakes[pointerTo(finding, {}, false)];

    ProblemReport report{.ns = ns, .isRead = true, .now = snapshot.now};
    for (const Finding &finding : findings) {
        Problem problem = problemOf(scene, finding);
        problem.since = earlierOf(problem.since, began.value(problem.key));
        problem.symptom = pointerTo(finding, problem.ns, namesakes.value(pointerTo(finding, {}, false)) > 1);
        report.problems.append(problem);
    }
    std::ranges::sort(report.problems, [](const Problem &a, const Problem &b) {
        return std::tie(a.severity, b.workloadsDown, b.podsAffected, a.key)
               < std::tie(b.severity, a.workloadsDown, a.podsAffected, b.key);
    });
    if (const std::optional<Error> failure = snapshot.failureOf(evidence::Query::list("Pod", ns)))
        report.whyNoPods = failure->message;
    for (const Finding &finding : filtered(found.findings, &Finding::silenced))
        report.silenced << redactor.text(finding.summary);
    report.starting = int(std::ranges::count(found.findings, QString("in-progress"), &Finding::rule));
    report.workloads = workloadRowsOf(scene, report.problems, redactor);
    return report;
}

} // namespace podwright::sources

namespace podwright {

bool ProblemReport::saysTheSame(const ProblemReport &other) const
{
    const auto gist = [](const ProblemReport &report) {
        return std::tuple(report.ns, report.isRead, report.whyNoPods, report.starting, report.silenced,
                          report.unwatched, mapped(report.unread, &Unread::what), report.outage.has_value(),
                          report.outage.value_or(Error()).message);
    };
    return gist(*this) == gist(other) && problems == other.problems && workloads == other.workloads;
}

} // namespace podwright
