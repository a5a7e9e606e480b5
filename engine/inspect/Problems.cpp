#include "inspect/Problems.h"

#include "base/Lists.h"
#include "diagnosis/FindingPointer.h"
#include "diagnosis/model/Trouble.h"

namespace podwright::inspect {

using diagnosis::Finding;
using kube::Object;
using kube::ObjectRef;

namespace {

QDateTime earlierOf(const QDateTime &a, const QDateTime &b)
{
    return a.isValid() && (!b.isValid() || a < b) ? a : b;
}

// A pod that keeps crashing is ready for a moment after each restart, so its conditions alone would make it young.
QDateTime podFailsSince(const diagnosis::Scene &scene, const Object &pod)
{
    const Json ready = pod.condition("Ready");
    const QDateTime unready = ready ? ready["lastTransitionTime"].time() : pod.created();
    return earlierOf(unready, scene.event(pod, "BackOff")["firstTimestamp"].time());
}

// Without a failing pod, the fault began when something reported it, or else with the latest edit that it rests on.
QDateTime objectsFailSince(const diagnosis::Snapshot &snapshot, const Finding &finding)
{
    const Object root = snapshot.find(finding.rootCause);
    if (root.isTerminating())
        return root.metadata()["deletionTimestamp"].time();
    for (const QString &type : QStringList{"Ready", "Available"}) {
        if (const Json condition = root.condition(type); condition && condition["status"] != "True")
            return condition["lastTransitionTime"].time();
    }
    QDateTime edited;
    for (const ObjectRef &ref : finding.involved())
        edited = std::max(edited, snapshot.find(ref).edited());
    return edited;
}

void countPods(Problem &problem, const diagnosis::Scene &scene, const diagnosis::Workload &workload)
{
    int present = 0;
    int failing = 0;
    for (const Object &pod : workload.isBatch() ? workload.pods : workload.pods + workload.oldPods) {
        // Evicted pods stay listed beside their replacements.
        const bool replaced = !workload.isBatch() && workload.kind() != "Pod" && pod.status()["phase"] == "Failed";
        if (pod.isTerminating() || replaced)
            continue;
        ++present;
        if (findTrouble(scene, pod).stage != diagnosis::Trouble::Stage::None) {
            ++failing;
            problem.since = earlierOf(problem.since, podFailsSince(scene, pod));
        }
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

Problem problemOf(const diagnosis::Snapshot &snapshot, const diagnosis::Scene &scene, const Finding &finding)
{
    Problem problem{.key = pointerTo(finding, {}, true),
                    .severity = finding.severity,
                    .summary = finding.summary,
                    .advice = finding.advice,
                    .evidence = finding.evidence,
                    .rootCause = finding.rootCause,
                    .ns = scene.request().ns.isEmpty() ? namespaceToDiagnose(finding) : scene.request().ns};
    for (const ObjectRef &ref : finding.involved()) {
        if (const diagnosis::Workload *workload = scene.workload(ref)) {
            problem.workloads.append(ref);
            countPods(problem, scene, *workload);
        }
    }
    if (!problem.since.isValid())
        problem.since = objectsFailSince(snapshot, finding);
    return problem;
}

} // namespace

bool ProblemReport::saysTheSame(const ProblemReport &other) const
{
    const auto gist = [](const ProblemReport &report) {
        return std::tuple(report.ns, report.isRead, report.hasWorkloads, report.whyNoPods, report.starting,
                          report.unwatched, mapped(report.unread, &diagnosis::Unread::what), report.outage.has_value(),
                          report.outage.value_or(Error()).message);
    };
    return gist(*this) == gist(other) && problems == other.problems;
}

ProblemReport reportProblems(const diagnosis::Snapshot &snapshot, const QString &ns, const diagnosis::Diagnosis &found,
                             const Redactor &redactor, const QList<Problem> &before)
{
    const diagnosis::DiagnosisRequest request{ns};
    const diagnosis::Scene scene(snapshot, request);
    const QList<Finding> findings =
        redacted(diagnosis::Diagnosis{filtered(found.findings, &Finding::isProblem)}, redactor).findings;
    QHash<QString, QDateTime> began;
    for (const Problem &problem : before)
        began.insert(problem.key, problem.since);
    QHash<QString, int> namesakes;
    for (const Finding &finding : findings)
        ++namesakes[pointerTo(finding, {}, false)];

    ProblemReport report{.ns = ns, .isRead = true, .unread = snapshot.unread(), .now = snapshot.now};
    for (const Finding &finding : findings) {
        Problem problem = problemOf(snapshot, scene, finding);
        problem.since = earlierOf(problem.since, began.value(problem.key));
        problem.symptom = pointerTo(finding, problem.ns, namesakes.value(pointerTo(finding, {}, false)) > 1);
        report.problems.append(problem);
    }
    std::ranges::sort(report.problems, [](const Problem &a, const Problem &b) {
        return std::tie(a.severity, b.workloadsDown, b.podsAffected, a.key)
               < std::tie(b.severity, a.workloadsDown, a.podsAffected, b.key);
    });
    for (const diagnosis::Unread &unread : std::as_const(report.unread)) {
        if (unread.what == diagnosis::Read::list("Pod", ns).describe())
            report.whyNoPods = unread.why;
    }
    report.starting = int(std::ranges::count(found.findings, QString("in-progress"), &Finding::rule));
    report.hasWorkloads = anyOf(QStringList{"Pod", "Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"},
                                [&](const QString &type) { return !snapshot.objects(type, ns).isEmpty(); });
    return report;
}

} // namespace podwright::inspect
