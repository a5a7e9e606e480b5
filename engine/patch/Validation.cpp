#include "patch/Validation.h"

#include "base/Lists.h"
#include "base/Sleep.h"
#include "diagnosis/Recovery.h"
#include "inspect/Inspector.h"

namespace podwright::patch {

using diagnosis::Finding;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

struct Observation
{
    QList<Finding> problems;
    diagnosis::Recovery recovery;

    bool isHealthy() const { return problems.isEmpty() && recovery.waitingFor.isEmpty(); }
    // The clock for "stays so" restarts whenever this changes.
    QString situation() const
    {
        if (!problems.isEmpty())
            return problems.first().rule + problems.first().rootCause.toString() + problems.first().field;
        return isHealthy() ? u'+' + recovery.podState : QString();
    }
};

Observation observe(kube::Cluster &cluster, Redactor &redactor, const ValidationRequest &request,
                    const std::stop_token &stop)
{
    constexpr int maxRounds = 10;
    inspect::Inspector inspector(cluster, redactor);
    for (int round = 1;; ++round) {
        const diagnosis::Snapshot &snapshot = inspector.snapshot();
        const diagnosis::Diagnosis found = diagnose(snapshot, request.diagnosis);
        Observation seen{{}, assessRecovery(snapshot, request.diagnosis, request.watched)};
        QList<diagnosis::Read> wanted = found.wanted;
        for (const diagnosis::Read &read : seen.recovery.wanted)
            appendNew(wanted, read);
        if (!wanted.isEmpty() && round < maxRounds && !stop.stop_requested()) {
            inspector.readAll(wanted, stop);
            continue;
        }
        if (!wanted.isEmpty())
            seen.recovery.waitingFor.append(Tr::tr("a complete reading of the cluster"));
        seen.problems = filtered(redacted(found, redactor).findings, [&](const Finding &finding) {
            return finding.isProblem() && anyOf(finding.involved(), [&](const kube::ObjectRef &ref) {
                       return request.watched.contains(ref);
                   });
        });
        return seen;
    }
}

QString describe(const Observation &seen, std::chrono::milliseconds window)
{
    if (seen.isHealthy())
        return Tr::tr("Healthy. Watching for %1 s that it stays so.")
            .arg(std::chrono::ceil<std::chrono::seconds>(window).count());
    if (!seen.problems.isEmpty() && (seen.problems.first().isExplained() || seen.recovery.waitingFor.isEmpty()))
        return Tr::tr("Still failing: %1").arg(seen.problems.first().summary);
    return Tr::tr("Waiting for %1.").arg(seen.recovery.waitingFor.join("; "));
}

} // namespace

Result<ValidationResult> validate(kube::Cluster &cluster, Redactor &redactor, const ValidationRequest &request,
                                  const std::function<void(const QString &)> &progress, const std::stop_token &stop)
{
    const auto started = Clock::now();
    auto changed = started;
    QString situation;
    QString reported;
    while (true) {
        const Observation seen = observe(cluster, redactor, request, stop);
        if (stop.stop_requested())
            return cancelled();
        if (std::exchange(situation, seen.situation()) != situation)
            changed = Clock::now();
        if (const QString sentence = describe(seen, request.window); std::exchange(reported, sentence) != sentence)
            progress(sentence);

        const auto lasted = Clock::now() - changed;
        if (seen.isHealthy() && lasted >= request.window)
            return ValidationResult{
                true, Tr::tr("The repair works: everything it concerns is healthy, and stayed so for %1 s.")
                          .arg(std::chrono::round<std::chrono::seconds>(lasted).count())};
        // A fault without a remedy gets longer to go away by itself, and one without a cause gets until the deadline.
        const Finding first = seen.problems.value(0);
        const bool settled = !seen.problems.isEmpty() && first.isExplained()
                             && lasted >= request.confirmation * (first.remedies.isEmpty() ? 6 : 1);
        const auto patience =
            std::chrono::seconds(seen.recovery.patienceSeconds) + request.window * (seen.isHealthy() ? 3 : 1);
        if (settled)
            return ValidationResult{false, reported, seen.problems};
        if (Clock::now() - started > patience)
            return ValidationResult{false, Tr::tr("It did not recover in time. %1").arg(reported), seen.problems};
        if (!sleepFor(std::min<std::chrono::milliseconds>(2s, request.window / 4), stop))
            return cancelled();
    }
}

} // namespace podwright::patch
