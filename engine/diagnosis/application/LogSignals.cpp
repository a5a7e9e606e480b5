#include "diagnosis/application/LogSignals.h"

#include "base/Text.h"
#include "diagnosis/application/RequestSignals.h"
#include "evidence/CallGraph.h"
#include "evidence/logs/LogReading.h"

namespace podwright::diagnosis {

namespace {

constexpr int repeatedFrom = 3;
constexpr int recentSeconds = 1800;

// What is only faint is a signal when the user insists that something is wrong, and else a note.
enum class Strength { None, Note, Faint, Plain };

bool isError(const LogTemplate &record)
{
    return record.level >= Level::Error
           || (record.level == Level::Unstated && record.soundsFailing
               && (record.hasTrace
                   || matches(
                       record.said,
                       R"((?i)\b(error|fail(ed|ure)|fatal|panic|refused|denied|timed out|cannot|unable to|could not)\b|\w(Exception|Error)\b)")));
}

QString amountOf(const Series &series, double value)
{
    if (!series.isDuration)
        return QString::number(qRound64(value));
    return value < 1 ? QString("%1 ms").arg(qRound(value * 1000)) : QString("%1 s").arg(value, 0, 'f', 1);
}

class LogWatcher
{
public:
    LogWatcher(const Scene &scene, const Workload &workload)
        : m_scene(scene)
        , m_workload(workload)
        , m_replicas(replicasOf(scene, workload))
        , m_insists(scene.symptom().insists() && !scene.isAfterRepair())
    {
        for (const Replica &replica : m_replicas)
            appendNew(m_pods, replica.pod.name());
    }

    QList<Sighting> sightings()
    {
        addRoutes(&LoggedRoute::server, "5xx");
        addRoutes(&LoggedRoute::client, "4xx");
        addError();
        addTrend();
        addUnevenLoad();
        return m_sightings;
    }

private:
    struct Heard
    {
        Replica replica;
        const LogTemplate *record = nullptr;
        Strength strength = Strength::None;
        Course course = Course::Over;
    };

    const LogDigest &logOf(const Replica &replica) const
    {
        return m_scene.digest(replica.pod, replica.container.name());
    }
    bool isRecent(const Streak &seen) const
    {
        return m_scene.secondsSince(Streak::dateOf(seen.time.last)) < recentSeconds;
    }
    bool isProblem(Strength strength) const { return strength >= (m_insists ? Strength::Faint : Strength::Plain); }
    static Evidence cite(const Replica &replica, const QString &line)
    {
        return citeLog(replica.pod.ref(), replica.container.name(), line);
    }

    // A few calls fail while the pods that they go to, directly or through another, are replaced.
    bool endedWithRollout(const Streak &seen, qint64 successesSince) const
    {
        constexpr int drainSeconds = 20;
        constexpr qsizetype mostFollowed = 12;
        if (successesSince < repeatedFrom)
            return false;
        QList<const Workload *> called = calledWorkloads(m_scene, m_workload).mid(0, mostFollowed);
        for (const Workload *between : QList(called))
            called += calledWorkloads(m_scene, *between);
        const QDateTime last = Streak::dateOf(seen.time.last);
        const auto cameThen = [&](const Pod &pod) {
            return pod.isReady() && pod.created() <= last && pod.readinessChanged().secsTo(last) <= drainSeconds
                   && !anyOf(pod.statuses(), &ContainerStatus::restarts);
        };
        return m_scene.secondsSince(last) > drainSeconds
               && anyOf(called, [&](const Workload *one) { return anyOf(one->pods, cameThen); });
    }

    // It names a Service whose pods were not ready then, and have been ever since.
    bool endedAsServiceCameUp(const LogTemplate &record) const
    {
        constexpr int noticeSeconds = 3;
        const QDateTime last = Streak::dateOf(record.seen.time.last);
        const auto cameUpThen = [&](const Workload *backend) {
            return backend != &m_workload && !backend->pods.isEmpty() && allOf(backend->pods, [&](const Pod &pod) {
                       return pod.isReady() && pod.readinessChanged().secsTo(last) <= noticeSeconds;
                   });
        };
        return matches(record.said, "(?i)endpoint")
               && anyOf(m_scene.services(m_workload.ns()), [&](const Service &service) {
                      return containsWord(record.lines.first(), service.name())
                             && anyOf(m_scene.backends(service), cameUpThen);
                  });
    }

    // The pod, if it alone of several shows it.
    QString subject(const QStringList &pods) const
    {
        return pods.size() == 1 && m_pods.size() > 1 ? "Pod/" + pods.first() : m_workload.ref().toString();
    }

    Sighting &add(Signal signal, const Replica &replica, Strength strength, const Streak &seen)
    {
        signal.isFaint = strength < Strength::Plain;
        Sighting sighting{signal, {}, isProblem(strength), replica.pod, replica.container.name()};
        if (const LogTemplate *before = preludeTo(seen, logOf(replica)); before && !m_scene.isAfterRepair()) {
            sighting.prelude = Tr::tr("Just before, it logged: “%1”.").arg(before->said);
            sighting.evidence << cite(replica, before->lines.first());
        }
        return m_sightings.emplaceBack(sighting);
    }

    Strength strengthOf(const LoggedRoute &route, const LoggedRoute::Failures &failures, const LogDigest &log) const
    {
        const Streak &seen = failures.seen;
        if (seen.count == 0 || hasRecovered(route, failures))
            return Strength::None;
        // All of its last requests had failed, and then none came until ours.
        if (seen.work.first == route.successes.count
            && m_scene.secondsSince(Streak::dateOf(seen.time.last + seen.patience(seen.time))) > 0
            && answersUs(m_scene, m_workload, route.name))
            return Strength::None;
        const double share = double(seen.count) / double(seen.count + route.successes.count - seen.work.first);
        const bool repeats = seen.count >= repeatedFrom && isRecent(seen);
        if (failures.status > 500 && endedWithRollout(seen, route.successes.count - seen.work.last))
            return Strength::Faint;
        if (failures.status >= 500)
            return repeats && share >= 0.05 ? Strength::Plain : Strength::Faint;
        // Anyone may ask for what was never there.
        const auto isMissed = [](const LoggedRoute &other) {
            return other.client.status == 404 && other.successes.count == 0;
        };
        const QString path = route.name.section(u' ', -1);
        const bool isReported = m_scene.symptom().text().contains(QString::number(failures.status));
        if ((path == "/" && !isReported) || path == "*" || seen.count < repeatedFrom
            || (route.successes.count == 0 && matches(path, R"(/\.|\.(ico|txt|php|xml|map|png)$)"))
            || (isMissed(route) && filtered(log.routes, isMissed).size() > repeatedFrom))
            return Strength::None;
        if (repeats && share >= 0.5 && seen.count >= 10 && seen.work.first >= 5)
            return Strength::Plain;
        return share >= 0.2 || isReported ? Strength::Faint : Strength::None;
    }

    void addRoutes(LoggedRoute::Failures LoggedRoute::*side, const QString &type)
    {
        constexpr qsizetype mostRoutes = 3;
        struct Tally
        {
            Strength strength = Strength::None;
            int failed = 0;
            Replica replica;
            LoggedRoute::Failures first;
            QStringList pods;
            QString name;
        };
        QMap<QString, Tally> tallies;
        for (const Replica &replica : m_replicas) {
            for (const LoggedRoute &route : logOf(replica).routes) {
                const LoggedRoute::Failures &failures = route.*side;
                const Strength strength = strengthOf(route, failures, logOf(replica));
                if (strength == Strength::None)
                    continue;
                Tally &tally = tallies[route.name];
                if (tally.failed == 0 || failures.seen.time.first < tally.first.seen.time.first)
                    std::tie(tally.replica, tally.first, tally.name) = std::tie(replica, failures, route.name);
                tally.strength = std::max(tally.strength, strength);
                tally.failed += failures.seen.count;
                appendNew(tally.pods, replica.pod.name());
            }
        }
        QList<Tally> worst = filtered(tallies.values(), [&](const Tally &tally) { return isProblem(tally.strength); });
        std::ranges::stable_sort(worst, std::greater(),
                                 [](const Tally &tally) { return std::pair(tally.strength, tally.failed); });
        for (const Tally &tally : worst.mid(0, mostRoutes)) {
            const int total = tally.failed + successesSince(tally.name, side, tally.first.seen);
            const Message summary = Tr::tr("%1 has answered %2 with %3 for %4 of %5 requests.")
                                        .arg(subject(tally.pods), tally.name, tally.first.status, tally.failed, total);
            Signal signal{Signal::Kind::Log, m_workload.ref(),         type,       summary,
                          tally.failed,      tally.first.seen.began(), tally.name, total};
            signal.spacing = total / tally.failed;
            add(signal, tally.replica, tally.strength, tally.first.seen)
                .evidence.prepend(cite(tally.replica, tally.first.line));
            m_lastFailedRequest = std::max(m_lastFailedRequest, tally.first.seen.time.last);
        }
    }

    // Of a replica that never failed, the share of its requests that falls into that time.
    int successesSince(const QString &name, LoggedRoute::Failures LoggedRoute::*side, const Streak &trouble) const
    {
        double count = 0;
        for (const Replica &replica : m_replicas) {
            for (const LoggedRoute &route : logOf(replica).routes) {
                const Streak::Axis &time = route.served.time;
                const double share =
                    double(time.last - trouble.time.first) / double(std::max<qint64>(1, time.last - time.first));
                if (route.name == name)
                    count += (route.*side).seen.count > 0
                                 ? double(route.successes.count - (route.*side).seen.work.first)
                                 : route.successes.count * std::clamp(share, 0.0, 1.0);
            }
        }
        return qRound(count);
    }

    Strength strengthOf(const Heard &heard) const
    {
        const LogTemplate &record = *heard.record;
        const Streak &seen = record.seen;
        const bool repeats = seen.count >= repeatedFrom && isRecent(seen);
        const bool goesOn = heard.course == Course::Ongoing;
        const bool cannotConnect = record.soundsFailing && isConnectionFailure(record.said);
        if (!isError(record)) {
            const bool isNew = record.level == Level::Warning && seen.work.first >= 20;
            const bool mayTell =
                record.fails() || isNew || (cannotConnect && m_scene.symptom().names(m_workload.name()));
            return mayTell && heard.course != Course::Over && (goesOn || repeats) ? Strength::Faint : Strength::None;
        }
        // The error behind requests that still fail, however seldom they come.
        if (m_lastFailedRequest > 0 && std::abs(seen.time.last - m_lastFailedRequest) < 2000)
            return repeats || seen.count >= m_sightings.first().signal.count ? Strength::Plain : Strength::Faint;
        // A program that waits for another often says nothing once that is there.
        if (cannotConnect && !goesOn && seen.time.last - startOf(heard.replica) < 120'000
            && seen.time.first - startOf(heard.replica) < 30'000
            && (heard.course == Course::Over || seen.work.first < 20))
            return logOf(heard.replica).work > seen.work.last ? Strength::None : Strength::Note;
        if (!goesOn && endedAsServiceCameUp(record))
            return Strength::None;
        // Libraries grumble as they load.
        if (record.level == Level::Unstated && !record.hasTrace && seen.work.last < 5
            && logOf(heard.replica).work > seen.work.last + 5 && !goesOn)
            return Strength::Note;
        if (heard.course == Course::Over)
            return seen.count >= repeatedFrom ? Strength::Note : Strength::None;
        if (cannotConnect && endedWithRollout(seen, logOf(heard.replica).work - seen.work.last))
            return Strength::Faint;
        return repeats && (goesOn || !cannotConnect) ? Strength::Plain : Strength::Faint;
    }

    static qint64 startOf(const Replica &replica)
    {
        return replica.pod.statusOf(replica.container.name()).runningSince().toMSecsSinceEpoch();
    }

    void addError()
    {
        constexpr qsizetype mostQuoted = 3;
        QList<Heard> all;
        for (const Replica &replica : m_replicas) {
            const LogDigest &log = logOf(replica);
            for (const LogTemplate &record : log.templates) {
                if ((!record.soundsFailing && record.level < Level::Warning) || isNoise(record, replica.container))
                    continue;
                Heard heard{replica, &record, Strength::None, courseOf(record, log, m_scene.now())};
                heard.strength = strengthOf(heard);
                if (heard.strength > Strength::None && (isError(record) || m_scene.symptom().isComplaint()))
                    all << heard;
            }
        }
        if (all.isEmpty())
            return;
        std::ranges::stable_sort(all, std::greater(), [&](const Heard &heard) {
            const LogTemplate &record = *heard.record;
            return std::tuple(isProblem(heard.strength), !isVague(record), isError(record),
                              m_scene.symptom().echoes(record.said), heard.strength, record.hasTrace,
                              -record.seen.time.first);
        });
        const Heard &lead = all.first();
        const auto isLikeLead = [&](const Heard &other) { return other.record->kind == lead.record->kind; };
        Signal signal = signalOfRecord(m_scene, m_workload, logOf(lead.replica), *lead.record);
        QStringList pods;
        signal.count = 0;
        for (const Heard &same : filtered(all, isLikeLead)) {
            appendNew(pods, same.replica.pod.name());
            signal.count += same.record->seen.count;
            signal.since = std::min(signal.since, same.record->seen.began());
        }
        const Message wording = lead.course == Course::Over
                                    ? Tr::tr("%1 logged this %2 times, and has gone on without it: “%3”.")
                                : signal.count > 1 ? Tr::tr("%1 has logged this %2 times: “%3”.")
                                                   : Tr::tr("%1 has logged this once in %2 lines: “%3”.");
        signal.summary =
            wording.arg(subject(pods), signal.count > 1 ? signal.count : logOf(lead.replica).lines, lead.record->said);
        Sighting &sighting = add(signal, lead.replica, lead.strength, lead.record->seen);
        sighting.error = lead.record->said;
        QList<Evidence> quoted;
        QList<size_t> kinds;
        for (const Heard &heard : all) {
            if (kinds.size() == mostQuoted || kinds.contains(heard.record->kind))
                continue;
            kinds << heard.record->kind;
            quoted += mapped(heard.record->lines, [&](const QString &line) { return cite(heard.replica, line); });
        }
        sighting.evidence = quoted + sighting.evidence;
    }

    void addTrend()
    {
        constexpr double slowSeconds = 1;
        for (const Replica &replica : m_replicas) {
            for (const LogTemplate &record : logOf(replica).templates) {
                for (const Series &series :
                     isRecent(record.seen) && !record.fails() ? record.series : QList<Series>()) {
                    const auto [from, to] = endsOf(series);
                    const bool isSlow = series.isDuration && to >= slowSeconds && series.means.size() >= repeatedFrom
                                        && m_insists && m_scene.symptom().reportsSlowness();
                    if (!climbs(series) && !isSlow)
                        continue;
                    const Message summary =
                        (climbs(series) ? Tr::tr("In the log of %1, %2 has climbed from %3 to %4: “%5”.")
                                        : Tr::tr("In the log of %1, %2 is %4, and was %3 at first: “%5”."))
                            .arg(m_workload.ref().toString(),
                                 series.isDuration ? Tr::tr("a duration") : Message(series.name),
                                 amountOf(series, from), amountOf(series, to), shortened(record.lines.first()));
                    // Caches and heaps grow in any program that has just started.
                    const bool isPlain =
                        climbs(series) && to >= 5 * from
                        && (series.isDuration
                            || matches(series.name, "(?i)queue|backlog|lag|pending|behind|waiting|unacked|depth"));
                    Signal signal{Signal::Kind::Log, m_workload.ref(), "growth", summary, record.seen.count};
                    signal.level = to;
                    add(signal, replica, isPlain ? Strength::Plain : Strength::Faint, {})
                        .evidence.prepend(cite(replica, record.lines.first()));
                    return;
                }
            }
        }
    }

    void addUnevenLoad()
    {
        constexpr int enoughRequests = 6;
        QHash<QString, int> served;
        qint64 allUp = 0;
        for (const Replica &replica : m_replicas)
            allUp = std::max({allUp, startOf(replica), logOf(replica).began.toMSecsSinceEpoch()});
        for (const Replica &replica : m_replicas) {
            for (const LoggedRoute &route : logOf(replica).routes)
                served[replica.pod.name()] += route.served.time.last > allUp ? route.served.count : 0;
        }
        const QList<int> counts = served.values();
        const int total = std::reduce(counts.begin(), counts.end());
        const auto busiest = std::max_element(served.cbegin(), served.cend());
        const bool isMeant = m_scene.symptom().reportsUnevenLoad();
        if (m_pods.size() < 2 || m_workload.kind() != "Deployment" || total < enoughRequests * (isMeant ? 1 : 10)
            || *busiest < 0.9 * total)
            return;
        const Replica replica =
            filtered(m_replicas, [&](const Replica &one) { return one.pod.name() == busiest.key(); }).first();
        const Message summary = Tr::tr("The load of %1 is uneven: of %2 pods, %3 has served %4 of %5 requests.")
                                    .arg(m_workload.ref().toString(), m_pods.size(), busiest.key(), *busiest, total);
        add({Signal::Kind::Log, m_workload.ref(), "uneven", summary, *busiest, {}, {}, total}, replica,
            isMeant ? Strength::Plain : Strength::Note, {})
                .evidence
            << cite(replica, filtered(logOf(replica).templates, &LogTemplate::isRequest).value(0).lines.value(0));
    }

    const Scene &m_scene;
    const Workload &m_workload;
    const QList<Replica> m_replicas;
    const bool m_insists;
    QStringList m_pods;
    QList<Sighting> m_sightings;
    qint64 m_lastFailedRequest = 0;
};

} // namespace

bool countsAsFailure(const LogTemplate &record, const Container &container)
{
    return record.fails() && !isNoise(record, container);
}

Signal signalOfRecord(const Scene &scene, const Workload &workload, const LogDigest &log, const LogTemplate &record)
{
    const Streak &seen = record.seen;
    Signal signal{
        Signal::Kind::Log, workload.ref(), "log", Tr::tr("%1 logs: %2").arg(workload.ref().toString(), record.said),
        seen.count,        seen.began()};
    signal.spacing = 1 + int(seen.beat(seen.work));
    // A loop of its own tries again by itself. What fails on request stays quiet when nobody asks.
    const bool isRegular = seen.count > 1 && seen.time.longestGap <= (2 * seen.beat(seen.time)) + 3000;
    if (seen.count > 1 && (scene.servicesOf(workload).isEmpty() || (isRegular && log.routes.isEmpty())))
        signal.beatSeconds = 1 + int(seen.beat(seen.time) / 1000);
    return signal;
}

QList<Sighting> signalsInLogs(const Scene &scene, const Workload &workload)
{
    return LogWatcher(scene, workload).sightings();
}

} // namespace podwright::diagnosis
