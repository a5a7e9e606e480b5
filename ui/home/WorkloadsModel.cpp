#include "ui/home/WorkloadsModel.h"

#include "ui/diagnosis/ChainWords.h"
#include "ui/widgets/Times.h"

#include <QLocale>

namespace podwright::ui {

namespace {

QString keyOfWorkload(const WorkloadRow &row)
{
    return row.ref.ns + u'/' + row.ref.toString();
}

// The registry is the same for most, and the tag says most.
QString shortImage(const QString &image)
{
    constexpr int digestShown = 19;
    const QString name = image.section(u'/', -1);
    return name.contains(u'@') ? name.left(name.indexOf(u'@') + 1 + digestShown) : name;
}

std::optional<Mark> warnIf(bool isDue)
{
    return isDue ? std::optional(Mark::Warning) : std::nullopt;
}

} // namespace

WorkloadsModel::WorkloadsModel(const std::function<QDateTime()> &now)
    : RowsModel(columns(now), keyOfWorkload, [](const WorkloadRow &row) -> QString {
        return keyOfWorkload(row) + u' ' + row.images.join(u' ') + u' ' + standingOf(row).second;
    })
{}

std::pair<Mark, QString> WorkloadsModel::standingOf(const WorkloadRow &row)
{
    using Health = WorkloadRow::Health;
    // A filter asks for each of thousands of rows.
    static const QMap<Health, std::pair<Mark, QString>> looks{
        {Health::Troubled, {Mark::Warning, tr("Has a problem")}}, {Health::Starting, {Mark::Waiting, tr("Starting")}},
        {Health::Unknown, {Mark::Idle, tr("Pods unread")}},       {Health::Stopped, {Mark::Stopped, tr("Stopped")}},
        {Health::Running, {Mark::Done, tr("Running")}},           {Health::Idle, {Mark::Idle, tr("Idle")}}};
    if (row.health > Health::Degraded)
        return looks[row.health];
    return {row.health == Health::Down ? Mark::Failed : Mark::Warning, ChainWords::lookOf(row.trouble).word};
}

QString WorkloadsModel::readinessOf(const WorkloadRow &row)
{
    if (row.desired)
        return tr("%1 of %2", "ready pods").arg(row.ready).arg(*row.desired);
    return row.ready > 0 ? QString::number(row.ready) : QStringLiteral("–");
}

QList<WorkloadsModel::Column> WorkloadsModel::columns(const std::function<QDateTime()> &now)
{
    using Row = const WorkloadRow &;
    const auto change = [now](Row row) {
        const QString when = ago(row.changed, now());
        return row.changedObject == row.ref ? when : when + " · " + row.changedObject.kind;
    };
    return {{{tr("State"), 26},
             [](Row row) { return standingOf(row).second; },
             [](Row row) { return standingOf(row).first; },
             [](Row row) { return ChainWords::lookOf(row.trouble).meaning; }},
            {{tr("Workload"), 44, {}, true}, [](Row row) { return row.ref.name; }},
            {{tr("Kind"), 16}, [](Row row) { return row.ref.kind; }},
            {{tr("Namespace"), 22}, [](Row row) { return row.ref.ns; }},
            {{tr("Ready"), 16, tr("The pods that are ready, of those that are wanted")}, readinessOf},
            {{tr("Restarts"), 12, tr("Of the containers of its present pods")},
             [](Row row) { return QLocale().toString(row.restarts); }},
            {{tr("Errors/min"), 12,
              tr("Estimated from the log of one replica. A dash means that none has been read lately")},
             [](Row row) {
                 return row.errorsPerMinute ? QLocale().toString(qint64(*row.errorsPerMinute)) : QStringLiteral("–");
             },
             [](Row row) { return warnIf(row.errorsPerMinute > 0); }},
            {{tr("Image")},
             [](Row row) { return mapped(row.images, shortImage).join(", "); },
             {},
             [](Row row) { return row.images.join(", "); }},
            {{tr("Last change"), 32, tr("To the workload, or to a ConfigMap or a Secret that it reads")},
             change,
             {},
             [](Row row) -> QString { return row.changedObject.toString() + " · " + exactTime(row.changed); }}};
}

} // namespace podwright::ui
