#include "evidence/Complaints.h"
#include "evidence/logs/LogReading.h"
#include "rules/Rules.h"

namespace podwright::rules {

// What can be said when no cause is found, and nothing that is unread could hold one.

namespace {

bool exitsOnAnError(const Patient &p)
{
    const QString line = p.tellingLine();
    return !line.isEmpty() && !isConnectionFailure(line) && (soundsLikeFailure(line) || p.trouble.exitCode() < 128);
}

Verdict explainByOwnError(const Patient &p)
{
    if (!exitsOnAnError(p) || !p.blindSpots().isEmpty())
        return {};
    const QString line = p.tellingLine();
    Hypothesis error =
        p.blame("application-error", FieldPath(),
                (tellingErrorOf(p.digest()) || soundsLikeFailure(line)
                     ? Tr::tr("Container %1 of %2 exits with code %3 on an error of its own: %4")
                     : Tr::tr("Container %1 of %2 exits with code %3, and names no error. It last logged: %4"))
                    .arg(p.container.name(), p.title(), p.trouble.exitCode(), p.quote(line)));
    return error.cite(p.citeLog(line))
        .by(Basis::Elimination)
        .advise(p.isInjected() ? Tr::tr("Check the pod template's annotations for the injector that adds it, and the "
                                        "injector's own settings.")
                               : Tr::tr("No rule ties this error to a setting. Check the settings that it names, or "
                                        "take it to whoever owns the application or its data."));
}

Verdict explainAsRecovered(const Patient &p)
{
    if (!p.trouble.runsAgain || p.trouble.status.restarts() >= 3 || exitsOnAnError(p))
        return {};
    return p
        .blame("recovered", FieldPath(),
               Tr::tr("Container %1 of %2 restarted lately, and is ready now.").arg(p.container.name(), p.title()))
        .as(Severity::Info)
        .by(Basis::Elimination);
}

Verdict explainAsStarting(const Patient &p)
{
    // After a repair, the validation waits for the pods whatever is said here.
    if (!p.scene.isAfterRepair() && (p.trouble.overdue || !p.blindSpots().isEmpty()))
        return {};
    return p
        .blame("in-progress", FieldPath(),
               Tr::tr("%1 is still starting, so it is too early to tell whether it works.").arg(p.title()))
        .as(Severity::Info)
        .by(Basis::Elimination)
        .advise(Tr::tr("Wait for it to finish."));
}

} // namespace

PODWRIGHT_RULES(leftoverRules)
{
    const auto last = [](Examination::OfPatient look, Stage stage) {
        return QList<Examination>{{look, Layer::Program, {stage}, true}};
    };
    return {{"application-error", Tr::tr("The program exits on an error that no rule knows"), "crash-loop",
             last(explainByOwnError, Stage::Crashing)},
            {"recovered", Tr::tr("A container restarted lately, and is ready now"), "crash-loop",
             last(explainAsRecovered, Stage::Crashing)},
            {"in-progress", Tr::tr("A workload is still starting"), "rollout-stuck",
             last(explainAsStarting, Stage::Starting)},
            // The arbiter's, for a signal that no rule has spoken of.
            {"unexplained", Tr::tr("Something fails, and no rule knows why"), "crash-loop"}};
}

} // namespace podwright::rules
