#include "ui/problems/ProblemsWording.h"

#include "podwright/Diagnosis.h"
#include "podwright/Text.h"
#include "ui/widgets/Times.h"

namespace podwright::ui {

QString ProblemsWording::someOf(const QStringList &names)
{
    constexpr qsizetype mostNamed = 4;
    const QString named = names.mid(0, mostNamed).join("; ");
    return names.size() > mostNamed ? tr("%1; and %2 more").arg(named).arg(names.size() - mostNamed) : named;
}

ProblemsState ProblemsWording::notWatching(bool hasScope)
{
    if (!hasScope)
        return {Mark::Idle, tr("No cluster is chosen"), tr("Choose a cluster and a namespace to see their problems.")};
    return {.mark = Mark::Idle,
            .title = tr("Not watching for problems"),
            .text = tr("Start watching to list what is wrong here, and to keep the list current. Watching only reads."),
            .restart = tr("Start Watching")};
}

ProblemsState ProblemsWording::loading()
{
    return {Mark::Running, tr("Looking for problems…"),
            tr("The list appears once the cluster has answered. You can describe a symptom and press Run meanwhile.")};
}

ProblemsState ProblemsWording::unreachable(const Error &error, bool retries)
{
    const bool isMissing = error.kind == Error::Kind::NotFound;
    QString title = tr("The cluster cannot be read");
    if (isMissing)
        title = tr("There is no such namespace");
    else if (error.kind == Error::Kind::Unauthorized)
        title = tr("You are not signed in");
    else if (error.isTransient())
        title = tr("The cluster cannot be reached");
    QStringList details{error.message.contains(error.detail) ? QString() : error.detail};
    if (retries)
        details.prepend(tr("Podwright keeps trying."));
    return {Mark::Failed, title, error.message, details.join(u' '), tr("Try Again"), !isMissing};
}

ProblemsState ProblemsWording::outOfDate(const Error &error, bool retries, const QDateTime &since)
{
    const QString time = timeOfDay(since);
    return {.mark = Mark::Warning,
            .title = tr("This list has been out of date since %1").arg(time),
            .text = error.message,
            .detail = retries ? tr("It catches up by itself when the cluster answers again.") : QString(),
            .restart = tr("Try Again"),
            .offersCheck = true};
}

ProblemsState ProblemsWording::incomplete(const ProblemReport &report)
{
    const auto minutes = problemRefresh.count();
    const QString unwatched = report.unwatched.isEmpty()
                                  ? QString()
                                  : tr("These can be listed but not watched, and are read again every %1 minutes: %2.")
                                        .arg(minutes)
                                        .arg(someOf(report.unwatched));
    if (report.unread.isEmpty()) {
        return unwatched.isEmpty()
                   ? ProblemsState()
                   : ProblemsState{Mark::Info, tr("This list is not live"), unwatched,
                                   tr("Ask for the permission to watch them, or refresh the list."), tr("Refresh")};
    }
    const QString unread = tr("Problems may be missing, as these could not be read: %1.")
                               .arg(someOf(mapped(report.unread, &Unread::what)));
    return {.mark = Mark::Warning,
            .title = tr("Only a part could be read"),
            .text = unread,
            .detail = unwatched.isEmpty() ? shortened(report.unread.first().why, 160) : unwatched,
            .restart = tr("Refresh"),
            .offersCheck = true};
}

ProblemsState ProblemsWording::noProblems(const ProblemReport &report)
{
    if (report.whyNoPods) {
        return {.mark = Mark::Warning,
                .title = tr("The pods cannot be read, so nothing is known"),
                .text = tr("Choose a namespace whose pods you may list, or check your permissions."),
                .detail = *report.whyNoPods,
                .restart = tr("Try Again"),
                .offersCheck = true};
    }
    if (!report.unread.isEmpty()) {
        ProblemsState state = incomplete(report);
        state.title = tr("No problems in the part that could be read");
        return state;
    }
    if (report.workloads.isEmpty() && !report.ns.isEmpty())
        return {Mark::Info, tr("Nothing runs in %1").arg(report.ns), tr("Choose another namespace, or all of them.")};
    const QString starting = tr("Workloads that are still starting: %1.").arg(report.starting);
    return {
        report.starting > 0 ? Mark::Waiting : Mark::Done,
        report.ns.isEmpty() ? tr("No problems in any namespace") : tr("No problems in %1").arg(report.ns),
        tr("If something is wrong all the same, describe it above and press Run. A run looks deeper than this list."),
        report.starting > 0 ? starting : QString()};
}

QString ProblemsWording::notes(const ProblemReport &report)
{
    constexpr qsizetype mostShown = 3;
    QStringList lines =
        mapped(report.silenced.mid(0, mostShown), [](const QString &one) { return shortened(one, 160); });
    if (report.silenced.size() > mostShown)
        lines << tr("Further silenced findings: %1. A run lists them all.").arg(report.silenced.size() - mostShown);
    return (lines << shortened(report.rulesNote, 400)).join(u'\n').trimmed();
}

ProblemsState ProblemsWording::filteredOut(const QString &filter)
{
    return {.mark = Mark::Skipped,
            .title = tr("No problem matches the filter"),
            .text = tr("No summary, workload or namespace holds “%1”.").arg(filter.simplified().left(80)),
            .offersClearing = true};
}

} // namespace podwright::ui
