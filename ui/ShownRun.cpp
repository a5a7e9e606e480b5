#include "ui/ShownRun.h"

#include "base/Lists.h"
#include "session/commit/RepairOfRun.h"
#include "session/report/Report.h"

namespace podwright::ui {

using agents::Status;

namespace {

ShownRun::Diffs diffsOf(const std::optional<patch::Review> &review)
{
    if (!review)
        return {};
    return mapped(review->previews,
                  [](const patch::StepPreview &preview) { return patch::diffRows(preview.live, preview.proposed); });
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
Status statusToShow(const agents::RunState &state)
{
    const auto checked = [](const patch::StepPreview &preview) {
        return preview.check == patch::StepPreview::Check::DryRun;
    };
    const bool answered = state.status == Status::NeedsInput && state.review && allOf(state.review->previews, checked);
    return answered ? Status::AwaitingApproval : state.status;
}

} // namespace

ShownRun ShownRun::of(const session::Run &run, const std::optional<patch::Review> &undo)
{
    return {run, diffsOf(run.state.review), undo, diffsOf(undo), {}, !run.target.isDemo() && hasSomethingToCommit(run)};
}

ShownRun::Stage ShownRun::stage() const
{
    if (undo)
        return Stage::Undo;
    if (run.state.interruption)
        return Stage::Interrupted;
    return run.isAtGate() && run.state.review ? Stage::Gate : Stage::Outcome;
}

bool ShownRun::offersUndo() const
{
    // An interrupted undo may have only its restarts or its conclusion left.
    return !undo && (run.canUndo() || (run.state.interruption && run.state.interruption->undoing));
}

std::pair<Mark, QString> standingOf(const session::Run &run)
{
    if (run.state.interruption)
        return {Mark::Warning, Tr::tr("Interrupted")};
    if (run.state.applying) // By another process, or by one that was killed.
        return {Mark::Paused, Tr::tr("Being applied")};
    if (run.hasQuestion())
        return {Mark::Waiting, Tr::tr("Needs your answer")};
    const Status status = statusToShow(run.state);
    if (status != run.state.status)
        return {markOfStatus(status), session::describeStatus(status)};
    const bool isTooEarly = status == Status::Healthy && !session::stillStarting(run.state).isEmpty();
    return {isTooEarly ? Mark::Info : markOfStatus(status), session::headlineOf(run.state)};
}

} // namespace podwright::ui
