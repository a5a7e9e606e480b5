#include "ui/ShownRun.h"

#include "podwright/Engine.h"

namespace podwright::ui {

namespace {

ShownRun::Diffs diffsOf(const std::optional<Plan> &review)
{
    if (!review)
        return {};
    return mapped(review->steps, [](const Step &step) { return diffRows(step.live, step.proposed); });
}

Mark markOfStatus(Status status)
{
    switch (status) {
    case Status::Healthy:
    case Status::Resolved:
        return Mark::Done;
    case Status::AwaitingApproval:
    case Status::NeedsInput:
        return Mark::Waiting;
    case Status::AdviceOnly:
    case Status::CannotDiagnose:
        return Mark::Warning;
    case Status::Rejected:
    case Status::Cancelled:
        return Mark::Stopped;
    case Status::Undone:
        return Mark::Info;
    default:
        return Mark::Failed;
    }
}

/// A run keeps no secret values, so it still says NeedsInput once those that were typed have passed the dry run.
Status statusToShow(const Run &run)
{
    const auto checked = [](const Step &step) { return step.check == StepCheck::DryRun; };
    const bool answered = run.status == Status::NeedsInput && run.plan && allOf(run.plan->steps, checked);
    return answered ? Status::AwaitingApproval : run.status;
}

} // namespace

ShownRun ShownRun::of(const Run &run, const std::optional<Plan> &undo)
{
    return {run, diffsOf(run.plan), undo, diffsOf(undo), {}, !run.target.isDemo() && run.canCommit()};
}

ShownRun::Stage ShownRun::stage() const
{
    if (undo)
        return Stage::Undo;
    if (run.interruption)
        return Stage::Interrupted;
    return run.isAtGate && run.plan && !isRetired() ? Stage::Gate : Stage::Outcome;
}

bool ShownRun::offersUndo() const
{
    // An interrupted undo may have only its restarts or its conclusion left.
    return !undo && (run.canUndo || (run.interruption && run.interruption->undoing));
}

std::pair<Mark, QString> standingOf(const Run &run)
{
    if (run.interruption)
        return {Mark::Warning, Tr::tr("Interrupted")};
    if (run.isApplying) // By another process, or by one that was killed.
        return {Mark::Paused, Tr::tr("Being applied")};
    if (run.hasQuestion())
        return {Mark::Waiting, Tr::tr("Needs your answer")};
    const Status status = statusToShow(run);
    if (status != run.status)
        return {markOfStatus(status), describeStatus(status)};
    if (status == Status::Undone && !run.diagnosis.findings.value(0).isAction()) // Its fault is no longer repaired.
        return {Mark::Warning, run.headline};
    const bool isTooEarly = status == Status::Healthy && !run.diagnosis.starting.isEmpty();
    return {isTooEarly ? Mark::Info : markOfStatus(status), run.headline};
}

std::pair<Mark, QString> standingOf(const Incident &incident, const Run &run)
{
    constexpr qint64 secondsUntilStale = qint64(12) * 3600;
    if (run.interruption || run.isApplying)
        return standingOf(run);
    if (incident.record.closed > run.lastActive)
        return {Mark::Skipped, run.isAtGate ? Tr::tr("Closed") : Tr::tr("Closed (%1)").arg(standingOf(run).second)};
    if (incident.hasRetired(run))
        return {Mark::Skipped, Tr::tr("Plan retired")};
    if (incident.hasRelapsed() && incident.record.aftermath.runId == run.id)
        return {Mark::Failed, Tr::tr("Came back")};
    if (run.isAtGate && run.lastActive.secsTo(QDateTime::currentDateTimeUtc()) > secondsUntilStale)
        return {Mark::Idle, Tr::tr("Plan has gone stale")};
    return standingOf(run);
}

bool isBeforeRepair(const Run &run)
{
    return run.written.isEmpty() || run.isAtGate;
}

std::pair<QString, QString> certaintyInWords(Certainty certainty)
{
    switch (certainty) {
    case Certainty::Confirmed:
        return {Tr::tr("Cause confirmed"), Tr::tr("The mechanism was checked at both ends, or by a test.")};
    case Certainty::Likely:
        return {Tr::tr("Likely cause"), Tr::tr("The evidence points here, but the mechanism itself was not checked.")};
    default:
        return {Tr::tr("Possible cause"), Tr::tr("It fits the evidence, and so might other causes.")};
    }
}

} // namespace podwright::ui
