#include "diagnosis/application/MetricSignals.h"

#include "kube/Quantity.h"

namespace podwright::diagnosis {

namespace {

using kube::formatQuantity;
using kube::quantityOf;
using Measure = Sample::Measure;

int percent(double share)
{
    return qRound(100 * share);
}

// The pod has the limits that a LimitRange or a resize gave it.
Json limitOf(const Replica &replica, const char *resource)
{
    return replica.pod.spec()["containers"].find("name", replica.container.name())["resources"]["limits"][resource];
}

class Gauges
{
public:
    Gauges(const Scene &scene, const Workload &workload)
        : m_scene(scene)
        , m_workload(workload)
        , m_insists(scene.symptom().insists())
    {}

    void addThrottling(const Replica &replica)
    {
        const Json limit = limitOf(replica, "cpu");
        const double share = limit ? read(Measure::Throttled, replica).value() : 0;
        // A program that works in short bursts is throttled often, and none the worse for it.
        const bool usesItUp = share >= 0.5 && read(Measure::Cpu, replica).value() >= 0.6 * quantityOf(limit);
        const bool isFelt =
            share >= 0.25 && m_insists && m_scene.symptom().reportsSlowness() && !m_scene.isAfterRepair();
        if (!m_workload.isBatch() && (isFelt || (usesItUp && ageOf(replica) >= (m_insists ? 0 : 30))))
            add("throttled", replica, read(Measure::Throttled, replica),
                Tr::tr("Container %1 of %2 is throttled in %3% of its periods, at its CPU limit of %4.")
                    .arg(replica.container.name(), title(), percent(share), limit.text()));
    }

    void addMemory(const Replica &replica)
    {
        constexpr double horizonSeconds = 6 * 3600;
        const Json limit = limitOf(replica, "memory");
        const Sample used = limit ? read(Measure::Memory, replica) : Sample();
        const double most = quantityOf(limit);
        const double share = used ? used.value() / most : 0;
        // The kernel takes cached files back before it kills.
        const Sample resident = used ? read(Measure::ResidentMemory, replica) : Sample();
        const bool isNear =
            share >= (m_insists ? 0.85 : 0.92) && (resident ? resident.value() >= 0.75 * most : m_insists);
        const Sample history = limit && (share >= 0.5 || m_insists) ? read(Measure::MemoryHistory, replica) : Sample();
        const double rate = steadyGrowth(history);
        const double left = rate > 0 ? (most - history.value()) / rate : HUGE_VAL;
        if (left < horizonSeconds && (m_insists || history.seconds >= 600))
            add("memory-growth", replica, history,
                Tr::tr(
                    "The memory of container %1 of %2 keeps growing: from %3 to %4 in %5 min, towards its limit of %6.")
                    .arg(replica.container.name(), title(), formatQuantity(history.values.first(), "memory"),
                         formatQuantity(history.value(), "memory"), (history.seconds + 59) / 60, limit.text()));
        if (isNear)
            add("memory", replica, used,
                Tr::tr("Container %1 of %2 uses %3% of its memory limit of %4.")
                    .arg(replica.container.name(), title(), percent(share), limit.text()));
    }

    void addVolumes(const Replica &replica)
    {
        for (const Json &mount : replica.container.mounts().items()) {
            const QString claim = replica.pod.spec()["volumes"]
                                      .find("name", mount["name"].text())["persistentVolumeClaim"]["claimName"]
                                      .text();
            const Sample used = claim.isEmpty() || mount["readOnly"].isTrue()
                                    ? Sample()
                                    : m_scene.measure(Measure::VolumeUsed, replica.pod, claim);
            if (used.value() >= (m_insists ? 0.9 : 0.95))
                add("volume", replica, used,
                    Tr::tr("The volume %1 of %2 is %3% full.").arg(claim, title(), percent(used.value())), claim);
        }
    }

    void addUnevenUse(const QList<Replica> &replicas)
    {
        constexpr double busyCores = 0.05;
        const QList<Replica> peers = filtered(
            replicas, [&](const Replica &one) { return one.container.name() == replicas.last().container.name(); });
        if (peers.size() < 2 || !m_scene.symptom().reportsUnevenLoad() || m_scene.isAfterRepair())
            return;
        const QList<double> cores = mapped(peers, [&](const Replica &one) { return read(Measure::Cpu, one).value(); });
        const auto most = std::ranges::max_element(cores);
        const Replica &busiest = peers[most - cores.begin()];
        if (const double share = *most / std::reduce(cores.begin(), cores.end()); *most >= busyCores && share >= 0.85)
            add("uneven", busiest, read(Measure::Cpu, busiest),
                Tr::tr("The load of %1 is uneven: of %2 pods, %3 uses %4% of the CPU.")
                    .arg(title(), peers.size(), busiest.pod.name(), percent(share)));
    }

    QList<Sighting> sightings;

private:
    QString title() const { return m_workload.ref().toString(); }
    Sample read(Measure measure, const Replica &replica) const
    {
        return m_scene.measure(measure, replica.pod, replica.container.name());
    }
    qint64 ageOf(const Replica &replica) const
    {
        return m_scene.secondsSince(replica.pod.statusOf(replica.container.name()).runningSince());
    }

    // In bytes a second; zero unless each quarter of the time has added its part.
    static double steadyGrowth(const Sample &history)
    {
        const QList<double> &values = history.values;
        if (values.size() < 5 || history.value() < 1.15 * values.first())
            return 0;
        const double growth = history.value() - values.first();
        for (qsizetype quarter = 0; quarter < 4; ++quarter) {
            if (values[(quarter + 1) * (values.size() - 1) / 4] - values[quarter * (values.size() - 1) / 4]
                < growth / 12)
                return 0;
        }
        return growth / double(history.seconds);
    }

    void add(const QString &type, const Replica &replica, const Sample &sample, const Message &summary,
             const QString &claim = {})
    {
        const Signal signal{Signal::Kind::Metric,
                            m_workload.ref(),
                            type,
                            summary,
                            1,
                            {},
                            claim.isEmpty() ? replica.container.name() : claim};
        const auto same =
            std::ranges::find_if(sightings, [&](const Sighting &one) { return one.signal.isSameAs(signal); });
        const Evidence evidence{Tr::tr("metrics of %1, from %2").arg(sample.object.toString(), sample.source), summary};
        if (same != sightings.end())
            ++same->signal.count;
        else
            sightings.append({signal, {evidence}, true, replica.pod, replica.container.name()});
    }

    const Scene &m_scene;
    const Workload &m_workload;
    const bool m_insists;
};

} // namespace

QList<Sighting> signalsInMetrics(const Scene &scene, const Workload &workload)
{
    Gauges gauges(scene, workload);
    const QList<Replica> replicas = replicasOf(scene, workload);
    for (const Replica &replica : replicas) {
        gauges.addThrottling(replica);
        gauges.addMemory(replica);
        gauges.addVolumes(replica);
    }
    gauges.addUnevenUse(replicas);
    return gauges.sightings;
}

double peakUse(const Scene &scene, const Workload &workload, const QString &container, const QString &resource)
{
    double peak = 0;
    for (const Pod &pod : filtered(workload.allPods(), &Pod::isReady).mid(0, 5)) {
        for (const Measure measure :
             resource == "cpu" ? QList{Measure::Cpu} : QList{Measure::Memory, Measure::MemoryHistory})
            peak = std::max(peak, std::ranges::max(scene.measure(measure, pod, container).values << 0));
    }
    return peak;
}

} // namespace podwright::diagnosis
