#include "ui/problems/ProblemsModel.h"

#include "ui/widgets/Times.h"

namespace podwright::ui {

ProblemsModel::ProblemsModel(const std::function<QDateTime()> &now)
    : RowsModel(columns(now), &Problem::key, [](const Problem &problem) {
        return (QStringList{problem.summary, problem.ns, problem.rootCause.toString(), severityOf(problem)}
                + mapped(problem.workloads, &ObjectRef::toString))
            .join(u' ');
    })
{}

QString ProblemsModel::severityOf(const Problem &problem)
{
    return problem.severity == podwright::Severity::Critical ? tr("Critical") : tr("Warning");
}

QList<ProblemsModel::Column> ProblemsModel::columns(const std::function<QDateTime()> &now)
{
    using Row = const Problem &;
    const auto workloads = [](Row problem) -> QString {
        const qsizetype others = problem.workloads.size() - 1;
        return problem.subject().name + (others > 0 ? QString(" +%1").arg(others) : QString());
    };
    const auto pods = [](Row problem) {
        return problem.podsAffected == 0 ? QStringLiteral("–")
                                         : tr("%1 of %2 failing").arg(problem.podsAffected).arg(problem.pods);
    };
    return {
        {{tr("Severity"), 20},
         severityOf,
         [](Row problem) { return problem.severity == podwright::Severity::Critical ? Mark::Failed : Mark::Warning; }},
        {{tr("Problem")}, &Problem::summary},
        {{tr("Workload"), 28}, workloads, {}, [](Row problem) { return problem.subject().toString(); }},
        {{tr("Namespace"), 20}, &Problem::ns},
        {{tr("Pods"), 28, tr("The pods that fail or are missing")}, pods},
        {{tr("Age"), 12, tr("For how long it has lasted, as far as the cluster tells")},
         [now](Row problem) { return ageOf(problem.since, now()); },
         {},
         [](Row problem) { return exactTime(problem.since); }}};
}

} // namespace podwright::ui
