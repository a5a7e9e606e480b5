#include "ui/incident/TrendModel.h"

#include "ui/widgets/Times.h"

#include <QLocale>

namespace podwright::ui {

namespace {

constexpr qint64 leastChartSeconds = 180;
constexpr qint64 longestLeadSeconds = 3600;
constexpr qint64 sameWriteSeconds = 4;

// From before the first signal, and from before the change that came last ahead of it.
qint64 beginningOf(const Incident &incident)
{
    const Finding finding = incident.lead().diagnosis.findings.value(0);
    const qint64 asked = incident.runs.first().created.toSecsSinceEpoch();
    qint64 began = asked;
    for (const Signal &signal : finding.observed)
        began = signal.since.isValid() ? std::min(began, signal.since.toSecsSinceEpoch()) : began;
    for (const RecentChange &change : incident.record.trend.changes) {
        if (const qint64 time = change.time.toSecsSinceEpoch(); time <= began && time >= asked - longestLeadSeconds)
            return time;
    }
    return std::max(began, asked - longestLeadSeconds);
}

} // namespace

TrendModel TrendModel::of(const Incident &incident)
{
    TrendModel model{incident.record.trend};
    if (incident.runs.isEmpty() || !model.trend.until.isValid())
        return model;
    model.to = model.trend.until.toSecsSinceEpoch();
    for (const Run &run : incident.runs) {
        for (const Write &write : run.writes) {
            model.markers.prepend(
                {write.time.toSecsSinceEpoch(), write.undoes ? tr("Our undo") : tr("Our write"), write.title, true});
            model.to = std::max(model.to, write.time.toSecsSinceEpoch());
        }
    }
    const qint64 began = std::min(beginningOf(incident), model.to);
    model.from = std::min(began - ((model.to - began) / 6), model.to - leastChartSeconds);
    const QList<Marker> ours = model.markers;
    for (const RecentChange &change : model.trend.changes) {
        const qint64 time = change.time.toSecsSinceEpoch();
        const auto isIt = [&](const Marker &write) { return std::abs(write.time - time) <= sameWriteSeconds; };
        if (time >= model.from && !anyOf(ours, isIt))
            model.markers.append({time, change.object.name, change.object.toString() + ": " + change.what});
    }
    for (QList<Trend::Point> *points : {&model.trend.errors, &model.trend.restarts, &model.trend.memory})
        points->removeIf([&](const Trend::Point &point) { return point.time < model.from; });
    return model;
}

QList<Trend::Point> TrendModel::errorRates(qint64 seconds) const
{
    QList<Trend::Point> rates;
    for (const Trend::Point &slot : trend.errors) {
        const qint64 start = slot.time - (slot.time % seconds);
        if (rates.isEmpty() || rates.last().time != start)
            rates.append({start, 0});
        rates.last().value += slot.value * 60 / double(seconds);
    }
    return rates;
}

QString TrendModel::inWords() const
{
    const auto clock = [](qint64 time) { return timeOfDay(QDateTime::fromSecsSinceEpoch(time)); };
    double errors = 0;
    for (const Trend::Point &slot : trend.errors)
        errors += slot.value;
    QStringList lines{tr("From %1 to %2. Restarts: %3.").arg(clock(from), clock(to)).arg(trend.restartCount)};
    if (!trend.errors.isEmpty())
        lines << tr("Errors: %1, from %2 to %3.")
                     .arg(errors)
                     .arg(clock(trend.errors.first().time), clock(trend.errors.last().time + Trend::slotSeconds));
    if (!trend.memory.isEmpty())
        lines << tr("Memory: %1.").arg(QLocale().formattedDataSize(qint64(trend.memory.last().value), 0));
    for (const Marker &marker : markers)
        lines << clock(marker.time) + u' ' + marker.text;
    return lines.join(u'\n');
}

} // namespace podwright::ui
