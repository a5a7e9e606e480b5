#include "patch/validation/Validation.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "diagnosis/Recovery.h"
#include "diagnosis/exhibit/Illustrate.h"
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

    bool isHealthy() const { return problems.isEmpty() && recovery.waitingFor.isEmpty(); }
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
        return isHealthy() ? u'+' + recovery.podState : QString();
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
    const auto isWatched = [&](const kube::ObjectRef &ref) {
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

Observation observe(sources::Collector &collector, const ValidationRequest &request, const std::stop_token &stop)
{
    QList<evidence::Query> asked;
    const auto assess = [&](const evidence::Snapshot &snapshot) {
        Reading reading{diagnosis::diagnose(snapshot, request.diagnosis, stop),
                        diagnosis::assessRecovery(snapshot, request.diagnosis, request.watched, request.baseline,
                                                  request.loggedSigns, request.outdated)};
        for (const evidence::Query &read : reading.found.wanted + reading.recovery.wanted)
            appendNew(reading.wanted, read);
        asked += reading.wanted;
        return reading;
    };
    collector.renew();
    const Reading reading = collector.collectFor(assess, stop);
    Observation seen{{}, reading.recovery, collector.snapshot()};
    const evidence::Snapshot &snapshot = seen.snapshot;
    for (const evidence::Query &read : seen.isHealthy() ? asked : QList<evidence::Query>()) {
        if (!snapshot.has(read) && wasSeenBefore(read, snapshot, request))
            appendNew(seen.recovery.waitingFor, Tr::tr("%1 to be readable").arg(read.describe()));
    }
    if (!reading.wanted.isEmpty())
        seen.recovery.waitingFor.append(Tr::tr("a complete reading of the cluster"));
    seen.problems = filtered(redacted(reading.found, collector.redactor()).findings, [&](const Finding &finding) {
        return finding.isProblem()
               && anyOf(finding.involved(), [&](const kube::ObjectRef &ref) { return request.watched.contains(ref); });
    });
    return seen;
}

std::optional<ValidationResult> revertedResult(kube::Cluster &cluster, const ValidationRequest &request,
                                               const std::stop_token &stop)
{
    for (const JournalEntry &entry : request.written) {
        // A finished run may be cleaned up at once.
        const std::optional<Revert> revert =
            entry.step.target.kind == "Job" ? std::nullopt : findRevert(cluster, entry, stop);
        if (!revert)
            continue;
        const SourceChange source = filtered(request.owners, [&](const SourceChange &owned) {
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
    if (!seen.problems.isEmpty() && (seen.problems.first().isExplained() || seen.recovery.waitingFor.isEmpty()))
        return Tr::tr("Still failing: %1").arg(seen.problems.first().summary);
    return (seen.recovery.rollingOut ? Tr::tr("Still rolling out. Waiting for %1.") : Tr::tr("Waiting for %1."))
        .arg(seen.recovery.waitingFor.join("; "));
}

QList<SignalCheck> measuredAgain(const ValidationRequest &request, const Observation &seen)
{
    constexpr qsizetype most = 20;
    QList<diagnosis::Signal> present;
    for (const Finding &finding : seen.problems)
        present += finding.observed;
    // A pod that is still being replaced has neither signal nor health yet.
    const Message absent =
        seen.recovery.waitingFor.isEmpty() ? Tr::tr("It is gone.") : Tr::tr("It could not be measured.");
    QList<SignalCheck> checks;
    const auto add = [&](const diagnosis::Signal &signal, const Message &before, const Message &after) {
        checks.append({signal.object.toString() + u' ' + signal.type, before, after});
    };
    for (const diagnosis::Signal &before : request.observed) {
        const auto isIt = [&](const diagnosis::Signal &signal) { return signal.isSameAs(before); };
        add(before, before.summary, anyOf(present, isIt) ? filtered(present, isIt).first().summary : absent);
        present.removeIf(isIt);
    }
    for (const diagnosis::Signal &fresh : present)
        add(fresh, Tr::tr("It was not there."), fresh.summary);
    return checks.mid(0, most);
}

// Leaves its last observation in `seen`.
Result<ValidationResult> watch(kube::Cluster &cluster, sources::Collector &collector, const ValidationRequest &request,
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
    for (auto polled = started;;) {
        seen = observe(collector, request, stop);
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
                true, Tr::tr("The repair works: everything it concerns is healthy, and stayed so for %1 s.")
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
        if (harm.isEmpty() && !seen.problems.isEmpty() && first.isExplained()
            && lasted >= request.confirmation * (first.remedies.isEmpty() ? 6 : 1))
            return ValidationResult{false, reported, seen.illustrated(redactor)};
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
    Observation seen;
    return watch(cluster, collector, request, progress, seen, stop).map([&](ValidationResult result) {
        result.checks = measuredAgain(request, seen);
        return result;
    });
}

} // namespace podwright::patch
