#include "patch/validation/Validation.h"

#include "base/Moments.h"
#include "base/Text.h"
#include "diagnosis/Recovery.h"
#include "diagnosis/Silence.h"
#include "diagnosis/exhibit/Illustrate.h"
#include "evidence/CallGraph.h"
#include "objects/Workload.h"
#include "patch/validation/PodAlarm.h"
#include "patch/writing/ReadBack.h"
#include "sources/Collector.h"

namespace podwright::patch {

using diagnosis::Finding;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

struct Observation
{
    QList<Finding> problems;
    diagnosis::Recovery recovery;
    evidence::Snapshot snapshot;

    QList<diagnosis::Proof> unproven() const
    {
        return filtered(recovery.proofs,
                        [](const diagnosis::Proof &proof) { return proof.state != diagnosis::Proof::State::Gone; });
    }
    bool looksWell() const { return problems.isEmpty() && recovery.waitingFor.isEmpty(); }
    bool isHealthy() const { return looksWell() && unproven().isEmpty(); }
    // Whether it is the application's turn: nothing is wrong with its pods, or on its way.
    bool hasSettled() const
    {
        const auto isOfApplication = [](const Finding &finding) {
            return allOf(finding.observed, &Signal::isOfApplication);
        };
        return recovery.waitingFor.isEmpty() && allOf(problems, isOfApplication);
    }
    QList<Finding> illustrated(const Redactor &redactor) const
    {
        return diagnosis::illustrated(problems, snapshot, redactor);
    }
    // Losses that come with a failure, and so are no passing dip.
    QList<diagnosis::Availability> harm() const
    {
        return filtered(recovery.losses, [this](const diagnosis::Availability &loss) {
            return anyOf(problems, [&](const Finding &finding) { return finding.involved().contains(loss.workload); });
        });
    }
    // The clock for "stays so" restarts whenever this changes.
    QString situation() const
    {
        if (!problems.isEmpty())
            return problems.first().rule + problems.first().rootCause.toString() + problems.first().field;
        if (recovery.stillLogging && !recovery.rollingOut)
            return "logging";
        if (recovery.keepsOldPods && !recovery.rollingOut)
            return "old pods";
        return looksWell() ? u'+' + recovery.podState : QString();
    }
};

struct Reading
{
    diagnosis::Diagnosis found;
    diagnosis::Recovery recovery;
    QList<evidence::Query> wanted;
};

// Whether the diagnosis could see something that this read would show of the watched objects. What a narrow user
// could never read gave no finding, and so has none to take back.
bool wasSeenBefore(const evidence::Query &read, const evidence::Snapshot &snapshot, const ValidationRequest &request)
{
    using Kind = evidence::Query::Kind;
    const auto isWatched = [&](const ObjectRef &ref) {
        return ref.ns == read.ns && (read.kind == Kind::List || read.name.startsWith(ref.name));
    };
    if (read.kind == Kind::Log) {
        return !read.previous && objects::Pod(snapshot.find({"Pod", read.ns, read.name})).isReady()
               && anyOf(request.watched, isWatched) && request.readBefore.contains(QString("logs"));
    }
    // A Namespace may have been read by its name alone.
    const auto known = kube::builtInType(read.type);
    const bool inScope = known && !known->namespaced ? read.type != "Namespace"
                                                     : !read.ns.isEmpty() && anyOf(request.watched, isWatched);
    return read.kind == Kind::List && inScope && request.readBefore.contains(read.type);
}

// Requests and metrics are kept from the last time, unless `measures`. Until the first such time there are none.
Observation observe(sources::Collector &collector, const ValidationRequest &request, bool measures,
                    const std::stop_token &stop)
{
    QList<evidence::Query> asked;
    const auto assess = [&](const evidence::Snapshot &snapshot) {
        Reading reading{diagnosis::diagnose(snapshot, request.diagnosis, stop),
                        diagnosis::assessRecovery(snapshot, request.diagnosis, request.watched, request.baseline,
                                                  request.loggedSigns, request.outdated, request.observed)};
        for (const evidence::Query &read : reading.found.wanted + reading.recovery.wanted) {
            if (measures || !read.isOptional())
                appendNew(reading.wanted, read);
        }
        asked += reading.wanted;
        return reading;
    };
    collector.renew(!measures);
    const Reading reading = collector.collectFor(assess, stop);
    Observation seen{{}, reading.recovery, collector.snapshot()};
    const evidence::Snapshot &snapshot = seen.snapshot;
    for (const evidence::Query &read : seen.isHealthy() ? asked : QList<evidence::Query>()) {
        if (!snapshot.has(read) && wasSeenBefore(read, snapshot, request))
            appendNew(seen.recovery.waitingFor, Tr::tr("%1 to be readable").arg(read.describe()));
    }
    if (!reading.wanted.isEmpty())
        seen.recovery.waitingFor.append(Tr::tr("a complete reading of the cluster"));
    const auto isWatched = [&](const ObjectRef &ref) { return request.watched.contains(ref); };
    // A caller that has begun to fail, or an address that the user wants to work.
    const auto counts = [&](const Signal &signal) {
        const auto isIt = [&](const Signal &other) { return other.isSameAs(signal); };
        const evidence::Scene scene(snapshot);
        const objects::Workload *caller = scene.workload(signal.object);
        return signal.type == "check"
               || (signal.isOfApplication() && !anyOf(request.unrelated, isIt) && caller
                   && anyOf(calledServices(scene, *caller), isWatched));
    };
    // What the user has stopped is not expected to work, but those who need it are.
    const auto isMeant = [&](const Finding &finding) {
        const Json spec = snapshot.find(finding.rootCause).spec();
        return request.isAction && (spec["suspend"].isTrue() || spec["replicas"] == Json(0))
               && allOf(finding.observed, [&](const auto &signal) { return signal.object == finding.rootCause; });
    };
    seen.problems = filtered(redacted(reading.found, collector.redactor()).findings, [&](const Finding &finding) {
        return finding.isProblem() && !isMeant(finding)
               && (anyOf(finding.involved(), isWatched) || anyOf(finding.observed, counts));
    });
    for (diagnosis::Proof &proof : seen.recovery.proofs)
        proof.now = collector.redactor().text(proof.now);
    return seen;
}

// Validation looks every second or two, and sends its few requests when they can tell something.
class Measuring
{
public:
    bool isDue(const Observation &last, bool wouldConclude, std::chrono::milliseconds pause)
    {
        constexpr int maxRounds = 7;
        const bool isStale = last.recovery.podState != m_podState;
        const bool waitsLongEnough = Clock::now() >= m_last + (pause * (1U << unsigned(m_rounds)));
        if (!last.hasSettled() || m_rounds == maxRounds
            || !(m_rounds == 0 || isStale || wouldConclude || (!last.isHealthy() && waitsLongEnough)))
            return false;
        ++m_rounds;
        m_last = Clock::now();
        m_podState = last.recovery.podState;
        return true;
    }

private:
    int m_rounds = 0;
    Clock::time_point m_last;
    QString m_podState;
};

std::optional<ValidationResult> revertedResult(kube::Cluster &cluster, const ValidationRequest &request,
                                               const std::stop_token &stop)
{
    for (const JournalEntry &entry : request.written) {
        // A finished run may be cleaned up at once.
        const std::optional<Revert> revert =
            entry.step.target.kind == "Job" ? std::nullopt : findRevert(cluster, entry, stop);
        if (!revert)
            continue;
        const OwnedChange source = filtered(request.owners, [&](const OwnedChange &owned) {
                                       return owned.object == entry.step.target;
                                   }).value(0);
        Message who = revert->by.isEmpty() ? source.owner : Message(revert->by);
        if (who.isEmpty())
            who = Tr::tr("a client that the server did not record");
        return ValidationResult{.summary = Tr::tr("The change to %1 was reverted by %2. %3")
                                               .arg(entry.step.target.toString(), who, source.summary)
                                               .trimmed(),
                                .revertedBy = who};
    }
    return {};
}

Message describeHarm(const diagnosis::Availability &now, const ValidationRequest &request)
{
    const auto before = std::ranges::find(request.baseline, now.workload, &diagnosis::Availability::workload);
    return Tr::tr("The change did harm: %1 has %2 ready pods, and had %3.")
        .arg(now.workload.toString())
        .arg(now.ready)
        .arg(before->ready);
}

Message describe(const Observation &seen, std::chrono::milliseconds window)
{
    if (seen.isHealthy())
        return Tr::tr("Healthy. Watching for %1 s that it stays so.")
            .arg(std::chrono::ceil<std::chrono::seconds>(window).count());
    if (seen.looksWell())
        return Tr::tr("The pods are well. Waiting to see the application work: %1").arg(seen.unproven().first().now);
    if (!seen.problems.isEmpty() && (seen.problems.first().isExplained() || seen.recovery.waitingFor.isEmpty()))
        return Tr::tr("Still failing: %1").arg(seen.problems.first().summary);
    return (seen.recovery.rollingOut ? Tr::tr("Still rolling out. Waiting for %1.") : Tr::tr("Waiting for %1."))
        .arg(seen.recovery.waitingFor.join("; "));
}

Message describeUnproven(const diagnosis::Proof &proof)
{
    return (proof.state == diagnosis::Proof::State::Remains
                ? Tr::tr("Still failing: %1")
                : Tr::tr(
                      "The change is applied and the pods are well, but nothing shows yet that the fault is gone. %1"))
        .arg(proof.now);
}

QList<SignalCheck> measuredAgain(const ValidationRequest &request, const Observation &seen)
{
    constexpr qsizetype most = 20;
    QList<Signal> present;
    for (const Finding &finding : seen.problems)
        present += finding.observed;
    // A pod that is still being replaced has neither signal nor health yet.
    const Message absent =
        seen.recovery.waitingFor.isEmpty() ? Tr::tr("That is no longer so.") : Tr::tr("It could not be measured.");
    QList<SignalCheck> checks;
    const auto add = [&](const Signal &signal, const Message &before, const Message &after) {
        checks.append(
            {QString(signal.object.toString() + u' ' + signal.type + u' ' + signal.part).trimmed(), before, after});
    };
    for (const Signal &before : request.observed) {
        const auto isIt = [&](const Signal &signal) { return signal.isSameAs(before); };
        const auto proof = std::ranges::find_if(seen.recovery.proofs, isIt, &diagnosis::Proof::before);
        add(before, before.summary,
            anyOf(present, isIt)                  ? filtered(present, isIt).first().summary
            : proof != seen.recovery.proofs.end() ? proof->now
                                                  : absent);
        present.removeIf(isIt);
    }
    for (const Signal &fresh : present)
        add(fresh, Tr::tr("It was not there."), fresh.summary);
    for (const auto &[service, answer] : seen.recovery.answers) {
        if (!mapped(request.observed + present, &Signal::kind).contains(Signal::Kind::Request))
            checks.append({service.toString() + " request",
                           Tr::tr("Podwright had no failed request of its own to %1.").arg(service.toString()),
                           answer});
    }
    return checks.mid(0, most);
}

// Leaves its last observation in `seen`.
Result<ValidationResult> watch(kube::Cluster &cluster, sources::Collector &collector, ValidationRequest request,
                               const std::function<void(const QString &)> &progress, Observation &seen,
                               const std::stop_token &stop)
{
    const Redactor &redactor = collector.redactor();
    const auto started = Clock::now();
    auto changed = started;
    QString situation;
    Message reported;
    Clock::duration harmed{};
    const auto poll = std::min<std::chrono::milliseconds>(2s, request.window / 4);
    PodAlarm alarm(cluster, request.watched);
    Measuring measuring;
    collector.renew();
    for (auto polled = started;;) {
        if (seen.recovery.rollingOut)
            request.diagnosis.rolledOut = secondAfter(cluster.now());
        seen = observe(collector, request, false, stop);
        const bool wouldConclude =
            seen.isHealthy() && seen.situation() == situation && Clock::now() - changed >= request.window;
        if (measuring.isDue(seen, wouldConclude, poll))
            seen = observe(collector, request, true, stop);
        const std::optional<ValidationResult> reverted = revertedResult(cluster, request, stop);
        if (stop.stop_requested())
            return cancelled();
        if (reverted)
            return *reverted;
        const auto now = Clock::now();
        const auto patience =
            std::chrono::seconds(seen.recovery.patienceSeconds) + request.window * (seen.isHealthy() ? 3 : 1);
        if (reported.isEmpty())
            progress(Tr::tr("The time limit is %1 s.").arg(std::chrono::ceil<std::chrono::seconds>(patience).count()));
        if (std::exchange(situation, seen.situation()) != situation)
            changed = now;
        if (const Message sentence = describe(seen, request.window); std::exchange(reported, sentence) != sentence)
            progress(sentence);

        const auto lasted = now - changed;
        if (seen.isHealthy() && lasted >= request.window)
            return ValidationResult{
                true, (request.isAction
                           ? Tr::tr("It is done: everything it concerns is healthy, and stayed so for %1 s.")
                           : Tr::tr("The repair works: everything it concerns is healthy, and stayed so for %1 s."))
                          .arg(std::chrono::round<std::chrono::seconds>(lasted).count())};
        // The time adds up, as a crashing pod may look well for a moment.
        const QList<diagnosis::Availability> harm = seen.harm();
        harmed += harm.isEmpty() ? Clock::duration() : now - polled;
        polled = now;
        if (!harm.isEmpty() && harmed >= request.confirmation)
            return ValidationResult{false, describeHarm(harm.first(), request) + u' ' + reported,
                                    seen.illustrated(redactor), true};
        // A fault without a remedy gets longer to go away by itself, and one without a cause gets until the deadline.
        const Finding first = seen.problems.value(0);
        // A caller goes on logging for a moment after what it calls is well again.
        if (harm.isEmpty() && !seen.problems.isEmpty() && first.isExplained()
            && (first.basis < diagnosis::Basis::Elimination || !seen.hasSettled())
            && lasted >= request.confirmation * (first.remedies.isEmpty() ? 6 : 1))
            return ValidationResult{false, reported, seen.illustrated(redactor)};
        // Traffic may take a while to come, and a program to open its port. Logs count from the next whole second.
        if (seen.hasSettled() && !seen.isHealthy() && lasted >= (request.confirmation * 12) + 1s)
            return ValidationResult{false, seen.looksWell() ? describeUnproven(seen.unproven().first()) : reported,
                                    seen.illustrated(redactor)};
        if (situation == "old pods" && lasted >= request.confirmation)
            return ValidationResult{false, Tr::tr("The repair has not reached every pod. %1").arg(reported)};
        if (situation == "logging" && lasted >= request.confirmation * 3)
            return ValidationResult{false, Tr::tr("The failure is still being logged. %1").arg(reported)};
        if (now - started > patience)
            return ValidationResult{false, Tr::tr("The time limit has passed. %1").arg(reported),
                                    seen.illustrated(redactor)};
        if (!alarm.wait(poll / 4, poll, stop))
            return cancelled();
    }
}

} // namespace

Result<ValidationResult> validate(kube::Cluster &cluster, sources::Collector &collector,
                                  const ValidationRequest &request,
                                  const std::function<void(const QString &)> &progress, const std::stop_token &stop)
{
    const auto onlySilences = [](const JournalEntry &entry) {
        return mapped(entry.step.edits, &plan::Edit::path) == QStringList{diagnosis::silencePath().toString()};
    };
    if (request.isAction && !request.written.isEmpty() && allOf(request.written, onlySilences))
        return ValidationResult{true, Tr::tr("The finding is silenced. Nothing was repaired.")};
    Observation seen;
    return watch(cluster, collector, request, progress, seen, stop).map([&](ValidationResult result) {
        result.checks = measuredAgain(request, seen);
        return result;
    });
}

} // namespace podwright::patch
