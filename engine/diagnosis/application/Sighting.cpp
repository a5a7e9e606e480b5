#include "diagnosis/application/Sighting.h"

#include "diagnosis/application/LogSignals.h"
#include "diagnosis/application/MetricSignals.h"
#include "diagnosis/application/RequestSignals.h"

namespace podwright::diagnosis {

QList<Replica> replicasOf(const Scene &scene, const Workload &workload)
{
    constexpr qsizetype podsHeard = 5;
    const QList<Pod> ready = filtered(workload.pods, &Pod::isReady);
    QList<Replica> replicas;
    for (const Pod &pod : ready.first(scene.allowance(ready.size(), podsHeard))) {
        for (const ContainerStatus &status : pod.statuses()) {
            if (const Container container = workload.container(status.name()); container && status.isRunning())
                replicas.append({pod, container});
        }
    }
    return replicas;
}

const QList<Sighting> &sightingsOf(const Scene &scene, const Workload &workload)
{
    return scene.once(keyOf(workload.ref()), [&] {
        QList<Sighting> all =
            signalsInLogs(scene, workload) + signalsOfRequests(scene, workload) + signalsInMetrics(scene, workload);
        std::ranges::stable_sort(all, {}, [](const Sighting &one) {
            return std::tuple(!one.isProblem, one.signal.isFaint, one.error.isEmpty());
        });
        return all;
    });
}

Sighting sightingOf(const Scene &scene, const Workload &workload, const QString &type)
{
    return filtered(sightingsOf(scene, workload), [&](const Sighting &one) { return one.is(type); }).value(0);
}

Message describeSightings(const QList<Sighting> &sightings)
{
    constexpr qsizetype mostTold = 2;
    Messages sentences;
    for (const Sighting &one : sightings.mid(0, mostTold))
        sentences << one.signal.summary;
    const auto hasPrelude = [](const Sighting &one) { return !one.prelude.isEmpty(); };
    sentences << filtered(sightings, hasPrelude).value(0).prelude;
    return sentences.join(u' ').trimmed();
}

QString clockTime(const QDateTime &time)
{
    return time.toUTC().toString("HH:mm") + " UTC";
}

} // namespace podwright::diagnosis
