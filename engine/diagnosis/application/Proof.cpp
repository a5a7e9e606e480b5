#include "diagnosis/application/Proof.h"

#include "diagnosis/application/LogSignals.h"
#include "diagnosis/application/RequestSignals.h"
#include "evidence/logs/LogReading.h"
#include "kube/Quantity.h"

namespace podwright::diagnosis {

namespace {

using State = Proof::State;
using Reading = std::pair<State, Message>;

constexpr int warmUpSeconds = 15; // A fresh container shows neither its memory nor its throttling.

qint64 goodRequestsNeeded(const Signal &before)
{
    return std::clamp(3 * before.spacing, 2, 60);
}

Reading ofRequests(const QList<Attempt> &attempts)
{
    const QList<Attempt> sent = filtered(attempts, &Attempt::reaction);
    const QList<Attempt> failed = filtered(sent, std::not_fn(&Attempt::hasSucceeded));
    if (sent.isEmpty())
        return {State::Unmeasured, Tr::tr("No request could be sent.")};
    if (failed.isEmpty())
        return {State::Gone,
                Tr::tr("It answers %1 of %1 requests, the first with %2.").arg(sent.size(), sent.first().outcome())};
    return {State::Remains,
            Tr::tr("%1 of %2 requests fail: %3.").arg(failed.size(), sent.size(), failed.first().outcome())};
}

QList<Attempt> attemptsThrough(const Scene &scene, const ObjectRef &service)
{
    QList<Attempt> attempts;
    for (const Workload *backend : scene.backends(scene.find(service)))
        attempts +=
            filtered(attemptsOn(scene, *backend), [&](const Attempt &one) { return one.service.ref() == service; });
    return attempts;
}

// The repair may be that a Service no longer sends anything to that port, or to those pods.
Reading ofPort(const Scene &scene, const Workload &workload, int port)
{
    const auto hasPort = [&](const Service &service) { return service.portNumbers().contains(port); };
    if (!anyOf(scene.servicesOf(workload), hasPort))
        return {State::Gone, Tr::tr("No Service leads there any more.")};
    return ofRequests(filtered(attemptsOn(scene, workload), [&](const Attempt &one) { return one.port == port; }));
}

Reading ofCheck(const Scene &scene, const Signal &before)
{
    const Walk walk =
        filtered(walksOfChecks(scene), [&](const Walk &one) { return one.check.url == before.part; }).value(0);
    if (walk.deadEnd)
        return {State::Remains, walk.deadEnd->signal.summary};
    return ofRequests(
        filtered(attemptsThrough(scene, walk.service), [&](const Attempt &one) { return one.check == before.part; }));
}

Reading ofRoute(const Scene &scene, const Workload &workload, const Signal &before)
{
    int failed = 0;
    int served = 0;
    qint64 goodSince = 0;
    bool stillFails = false;
    for (const Replica &replica : replicasOf(scene, workload)) {
        for (const LoggedRoute &route : scene.digest(replica.pod, replica.container.name()).routes) {
            const LoggedRoute::Failures &failures = before.type == "5xx" ? route.server : route.client;
            if (route.name != before.part)
                continue;
            failed += failures.seen.count;
            served += route.served.count;
            goodSince += route.successes.count - failures.seen.work.last;
            stillFails |= failures.seen.count > 0 && !hasRecovered(route, failures);
        }
    }
    const Message tally = Tr::tr("%1 of %2 requests have failed.").arg(failed, served);
    if (stillFails || goodSince >= goodRequestsNeeded(before))
        return {stillFails ? State::Remains : State::Gone, tally};
    if (answersUs(scene, workload, before.part))
        return {State::Gone, Tr::tr("Podwright's own request succeeds.")};
    return {State::Unmeasured, Tr::tr("Too few requests have come to tell: %1.").arg(served)};
}

Reading ofErrors(const Scene &scene, const Workload &workload, const Signal &before)
{
    qint64 work = 0;
    qint64 quiet = scene.secondsSince(scene.request().since);
    const LogTemplate *latest = nullptr;
    for (const Replica &replica : replicasOf(scene, workload)) {
        const LogDigest &log = scene.digest(replica.pod, replica.container.name());
        const QDateTime started = replica.pod.statusOf(replica.container.name()).runningSince();
        quiet = std::min({quiet, scene.secondsSince(started), scene.secondsSince(scene.logStartOf(replica.pod))});
        qint64 done = 0;
        qint64 sinceFailure = log.work;
        for (const LogTemplate &record : log.templates) {
            // A warning that was there beside an error does not stand for it.
            if (countsAsFailure(record, replica.container) && (record.level != Level::Warning || before.isFaint)) {
                latest = &record;
                quiet = std::min(quiet, scene.secondsSince(record.record.first().time));
                sinceFailure = std::min(sinceFailure, log.work - record.seen.work.last);
            } else if (!record.fails() && !record.isRequest && record.seen.count > 1 && log.routes.isEmpty()
                       && Streak::dateOf(record.seen.time.last) >= started.addSecs(2)) {
                done += record.seen.count; // What a program says as it starts is no work.
            }
        }
        for (const LoggedRoute &route : log.routes)
            done += route.successes.count;
        work += std::min(done, sinceFailure);
    }
    const qint64 threeBeats = qint64(3) * before.beatSeconds;
    if (work >= goodRequestsNeeded(before) && (!latest || quiet >= threeBeats))
        return {State::Gone, Tr::tr("It has logged work %1 times since, and no error.").arg(work)};
    if (before.beatSeconds > 0 && quiet >= threeBeats + 2)
        return {State::Gone, Tr::tr("It came every %1 s, and has not for %2 s.").arg(before.beatSeconds, quiet)};
    if (latest)
        return {State::Remains, Tr::tr("%1 logs: %2").arg(workload.ref().toString(), latest->said)};
    const auto isChecked = [](const Attempt &one) { return !one.check.isEmpty(); };
    if (const QList<Attempt> checks = filtered(attemptsOn(scene, workload), isChecked); !checks.isEmpty())
        return ofRequests(checks);
    return {State::Unmeasured, Tr::tr("It has logged too little work to tell.")};
}

Reading ofTrendOrLoad(const Scene &scene, const Workload &workload, const Signal &before)
{
    constexpr int enough = 8;
    int readings = 0;
    QSet<QString> busy;
    for (const Replica &replica : replicasOf(scene, workload)) {
        for (const LogTemplate &record : scene.digest(replica.pod, replica.container.name()).templates) {
            // What was already waiting ends slowly too.
            const bool wasWaiting = scene.request().since.secsTo(Streak::dateOf(record.seen.time.last)) < warmUpSeconds
                                    && scene.secondsSince(Streak::dateOf(record.seen.time.last)) > warmUpSeconds / 2;
            if (before.type == "uneven" ? !record.isRequest : record.series.isEmpty() || wasWaiting)
                continue;
            readings += record.seen.count;
            busy << replica.pod.name();
            if (before.type == "growth" && endsOf(record.series.first()).to > before.level / 2)
                return {State::Remains, Tr::tr("%1 logs: %2").arg(workload.ref().toString(), record.said)};
        }
    }
    if (readings < enough || (before.type == "uneven" && busy.size() < 2))
        return {State::Unmeasured, Tr::tr("It has logged too little work to tell.")};
    return {State::Gone, Tr::tr("It does not show in %1 records of %2 pods.").arg(readings, busy.size())};
}

Reading ofMetric(const Scene &scene, const Workload &workload, const Signal &before)
{
    const Sample::Measure measure = before.type == "throttled" ? Sample::Measure::Throttled
                                    : before.type == "volume"  ? Sample::Measure::VolumeUsed
                                                               : Sample::Measure::Memory;
    for (const Replica &replica : replicasOf(scene, workload)) {
        const Sample sample = scene.measure(measure, replica.pod, before.part);
        if (!sample
            || scene.secondsSince(replica.pod.statusOf(replica.container.name()).runningSince()) < warmUpSeconds)
            continue;
        const Message reading = measure == Sample::Measure::Memory
                                    ? Message(kube::formatQuantity(sample.value(), "memory"))
                                    : Message(QString("%1%").arg(qRound(100 * sample.value())));
        return {State::Gone, Tr::tr("It is at %1.").arg(reading)};
    }
    return {State::Unmeasured, Tr::tr("There is no fresh reading yet.")};
}

Reading outcomeOf(const Scene &scene, const Signal &before)
{
    if (before.type == "check")
        return ofCheck(scene, before);
    const Workload *workload = scene.workload(before.object);
    // That a run completes, or that a workload has its pods again, is watched anyway.
    if (!workload || workload->isBatch() || workload->isScaledToZero())
        return {State::Gone, Tr::tr("That is no longer so.")};
    if (before.kind == Signal::Kind::Request)
        return ofPort(scene, *workload, before.part.toInt());
    if (before.type == "5xx" || before.type == "4xx")
        return ofRoute(scene, *workload, before);
    if (before.type == "log")
        return ofErrors(scene, *workload, before);
    for (const Sighting &again : sightingsOf(scene, *workload)) {
        if (again.isProblem && again.signal.isSameAs(before))
            return {State::Remains, again.signal.summary};
    }
    return before.kind == Signal::Kind::Log || before.type == "uneven" ? ofTrendOrLoad(scene, *workload, before)
                                                                       : ofMetric(scene, *workload, before);
}

} // namespace

QList<Proof> measureAgain(const Scene &scene, const QList<Signal> &before)
{
    QList<Proof> proofs = mapped(before, [&](const Signal &signal) {
        const auto [state, now] = outcomeOf(scene, signal);
        return Proof{signal, state, now};
    });
    // An error that began with a route's failures came on those requests, so their success speaks for it too.
    // So it does for a wait that is logged only while it is long.
    for (Proof &error : proofs) {
        const QList<Proof> routes = filtered(proofs, [&](const Proof &other) {
            return other.before.type == "5xx"
                   && (error.before.type == "growth"
                       || (other.before.object == error.before.object
                           && std::abs(other.before.since.msecsTo(error.before.since)) < 2000));
        });
        if ((error.before.type == "log" || error.before.type == "growth") && error.state == State::Unmeasured
            && !routes.isEmpty() && allOf(routes, [](const Proof &route) { return route.state == State::Gone; }))
            error = {error.before, State::Gone, Tr::tr("The requests that it came with succeed.")};
    }
    return proofs;
}

Message describeRequestsTo(const Scene &scene, const ObjectRef &service)
{
    const auto [state, now] = ofRequests(attemptsThrough(scene, service));
    return state == State::Unmeasured ? Message() : now;
}

} // namespace podwright::diagnosis
