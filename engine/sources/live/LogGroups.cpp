#include "sources/live/LogGroups.h"

namespace podwright::sources {

using evidence::Streak;

namespace {

constexpr qsizetype mostLogGroups = 200;

class LogGrouper
{
public:
    void add(const QString &pod, const LogGroup &part)
    {
        if (part.count <= 0)
            return;
        LogGroup &group = m_groups[part.key];
        const int count = group.count + part.count;
        const QDateTime first = group.count > 0 ? std::min(group.first, part.first) : part.first;
        if (group.count == 0 || part.last >= group.last)
            group = part;
        group.count = count;
        group.first = first;
        group.pods = int((m_pods[part.key] << pod).size());
    }

    QList<LogGroup> groups() const { return m_groups.values(); }

private:
    QMap<QString, LogGroup> m_groups;
    QHash<QString, QSet<QString>> m_pods;
};

LogGroup groupOfStreak(const QString &key, const QString &summary, const QString &example, bool isError,
                       const Streak &seen)
{
    return {key, summary, example, isError, seen.count, 0, seen.began(), Streak::dateOf(seen.time.last)};
}

void addRoute(LogGrouper &grouper, const QString &pod, const evidence::LoggedRoute &route)
{
    for (const evidence::LoggedRoute::Failures &failures : {route.server, route.client}) {
        const QString summary = QString("%1 → %2").arg(route.name).arg(failures.status);
        grouper.add(pod, groupOfStreak(route.name + QString::number(failures.status / 100), summary, failures.line,
                                       failures.status >= 500, failures.seen));
    }
    grouper.add(pod, groupOfStreak(route.name, Tr::tr("%1 succeeds").arg(route.name), {}, false, route.successes));
}

} // namespace

QList<LogGroup> groupsOf(const QList<std::pair<QString, evidence::LogDigest>> &logs, const Redactor &redactor)
{
    LogGrouper grouper;
    for (const auto &[pod, log] : logs) {
        for (const evidence::LogTemplate &record :
             filtered(log.templates, std::not_fn(&evidence::LogTemplate::isRequest))) {
            grouper.add(pod, groupOfStreak(QString::number(record.kind), record.lines.value(0),
                                           mapped(record.record, &evidence::LogLine::text).join(u'\n'), record.fails(),
                                           record.seen));
        }
        for (const evidence::LoggedRoute &route : log.routes)
            addRoute(grouper, pod, route);
    }
    QList<LogGroup> groups = grouper.groups();
    std::ranges::stable_sort(groups, std::greater(),
                             [](const LogGroup &group) { return std::pair(group.isError, group.count); });
    return mapped(groups.mid(0, mostLogGroups), [&](LogGroup group) {
        group.key = QString::number(qHash(group.key));
        group.summary = evidence::withoutTime(redactor.text(group.summary));
        group.example = redactor.text(group.example);
        return group;
    });
}

} // namespace podwright::sources
