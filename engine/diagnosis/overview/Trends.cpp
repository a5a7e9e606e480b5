#include "diagnosis/overview/Trends.h"

#include "diagnosis/application/LogSignals.h"
#include "kube/Quantity.h"

namespace podwright::diagnosis {

namespace {

using Points = QList<Trend::Point>;

constexpr qsizetype podsInTrend = 5;
constexpr qsizetype mostTrendPoints = 1000;
constexpr qsizetype mostTrendChanges = 30;

static_assert(Trend::slotSeconds == tallySeconds);

// The greater value of each time.
Points overlaid(const Points &one, const Points &other)
{
    QMap<qint64, double> byTime;
    for (const Trend::Point &point : one + other)
        byTime[point.time] = std::max(byTime.value(point.time), point.value);
    Points points;
    for (const auto &[time, value] : byTime.asKeyValueRange())
        points.append({time, value});
    return points.last(std::min(points.size(), mostTrendPoints));
}

void addTo(Tally &sum, const Tally &more)
{
    for (const auto &[slot, count] : more.asKeyValueRange())
        sum[slot] += count;
}

Points memoryOf(const Scene &scene, const Pod &pod, const QString &container)
{
    const qint64 now = scene.now().toSecsSinceEpoch();
    Points points;
    for (const Sample::Measure measure : {Sample::Measure::MemoryHistory, Sample::Measure::Memory}) {
        const Sample sample = scene.measure(measure, pod, container);
        const qsizetype last = sample.values.size() - 1;
        for (qsizetype i = 0; i <= last; ++i)
            points.append(
                {slotOf(now - (sample.seconds * (last - i) / std::max<qsizetype>(1, last))), sample.values[i]});
    }
    return points;
}

void addPod(Trend &trend, Tally &errors, const Scene &scene, const Workload &workload, const Pod &pod)
{
    for (const ContainerStatus &status : filtered(pod.statuses(), &ContainerStatus::hasRun)) {
        const Container container = workload.container(status.name());
        const LogDigest &log = scene.digest(pod, status.name());
        addTo(errors, errorsIn(log, container));
        const QDateTime from = log.hasMore ? log.began : pod.created();
        if (!scene.couldNotRead(Query::log(pod.ref(), status.name())))
            trend.logsFrom = trend.logsFrom.isValid() ? std::min(trend.logsFrom, from) : from;
        if (workload.ref() != trend.workloads.first() || container.isInit)
            continue;
        trend.memoryLimit = std::max(trend.memoryLimit, kube::quantityOf(container.limit("memory")));
        trend.memory = overlaid(trend.memory, memoryOf(scene, pod, status.name()));
    }
}

} // namespace

Tally errorsIn(const LogDigest &log, const Container &container)
{
    Tally logged;
    Tally answered;
    for (const LogTemplate &record : log.templates)
        addTo(logged, countsAsFailure(record, container) ? record.failures : Tally());
    for (const LoggedRoute &route : log.routes)
        addTo(answered, route.serverErrors);
    for (const auto &[slot, count] : answered.asKeyValueRange())
        logged[slot] = std::max(logged.value(slot), count);
    return logged;
}

double errorsPerMinute(const LogDigest &log, const Container &container, const QDateTime &now)
{
    const qint64 from = slotOf(now.toSecsSinceEpoch() - 60);
    const Tally errors = errorsIn(log, container);
    const int count = std::accumulate(errors.lowerBound(from), errors.end(), 0);
    const qint64 began = std::max(from * 1000, log.hasMore ? log.began.toMSecsSinceEpoch() : 0);
    return count * 60'000.0 / double(std::max<qint64>(1000, now.toMSecsSinceEpoch() - began));
}

Trend trendOf(const Scene &scene, const QList<ObjectRef> &workloads)
{
    Trend trend{.workloads = workloads, .until = scene.now()};
    Tally errors;
    for (const ObjectRef &ref : workloads) {
        const Workload *workload = scene.workload(ref);
        const QList<Pod> pods = workload ? workload->allPods() : QList<Pod>();
        for (const Pod &pod : pods.mid(0, podsInTrend))
            addPod(trend, errors, scene, *workload, pod);
        for (const Pod &pod : pods) {
            for (const ContainerStatus &status : pod.statuses()) {
                trend.restartCount += status.restarts();
                if (const QDateTime ended = status.lastEnding()["finishedAt"].time();
                    status.restarts() > 0 && ended.isValid())
                    trend.restarts.append({ended.toSecsSinceEpoch(), 1});
            }
        }
    }
    for (const auto &[slot, count] : errors.asKeyValueRange())
        trend.errors.append({slot, double(count)});
    return trend;
}

Trend continued(const Trend &earlier, const Trend &later)
{
    Trend trend = later;
    trend.logsFrom = earlier.logsFrom.isValid() ? earlier.logsFrom : later.logsFrom;
    trend.errors = overlaid(earlier.errors, later.errors);
    trend.restarts = overlaid(earlier.restarts, later.restarts);
    trend.restartCount = std::max({earlier.restartCount, later.restartCount, int(trend.restarts.size())});
    trend.memory = overlaid(earlier.memory, later.memory);
    trend.changes += filtered(earlier.changes, [&](const RecentChange &old) {
        return !anyOf(later.changes,
                      [&](const RecentChange &one) { return one.time == old.time && one.object == old.object; });
    });
    std::ranges::stable_sort(trend.changes, std::greater(), &RecentChange::time);
    trend.changes = trend.changes.mid(0, mostTrendChanges);
    return trend;
}

} // namespace podwright::diagnosis
