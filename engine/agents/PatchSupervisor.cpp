#include "agents/Agents.h"
#include "agents/Todo.h"
#include "base/Lists.h"
#include "patch/Edits.h"
#include "strategy/Agent.h"
#include "strategy/StrategyBuilder.h"

namespace podwright::agents {

using patch::Review;
using strategy::Context;

namespace {

using Proposal = std::variant<Review, Status>;
using Approval = std::variant<patch::ApprovedPlan, Review>;
using Sequel = std::variant<DiagnosisResult, Status>;

bool wasTried(const RunState &state, const patch::PatchPlan &plan)
{
    return anyOf(state.journal, [&](const patch::JournalEntry &entry) {
        const patch::PatchStep &step = plan.steps.first();
        return entry.step.target == step.target && entry.step.action == step.action
               && toJson(entry.step.edits) == toJson(step.edits);
    });
}

QList<patch::PatchPlan> untriedRemedies(const RunState &state, const Finding &finding)
{
    return filtered(finding.remedies, [&](const patch::PatchPlan &plan) { return !wasTried(state, plan); });
}

// The first remedy that the server would accept.
Result<Proposal> propose(const Context &context, Workspace &workspace, const DiagnosisResult &diagnosis)
{
    RunState &state = workspace.state;
    beginTask(context, state, Task::Plan);
    for (const patch::PatchPlan &plan : untriedRemedies(state, diagnosis.findings.first())) {
        for (const patch::PatchStep &step : plan.steps)
            context.think(QString("%1 %2: %3").arg(nameOf(step.action), step.target.toString(), step.why));
        const Result<Review> review = workspace.previewer().review(plan, {}, context.stop);
        if (review)
            return *review;
        if (review.error().kind == Error::Kind::Cancelled || review.error().isTransient())
            return fail(review.error());
        state.notice = workspace.redactor.text(Tr::tr("The fix cannot be offered. %1 It would have been: %2")
                                                   .arg(review.error().message, plan.steps.first().why));
        context.think(state.notice);
    }
    return state.journal.isEmpty() ? Status::AdviceOnly : Status::NotResolved;
}

Review present(const Context &context, RunState &state, const Review &review)
{
    const bool dryRun = allOf(review.previews, [](const patch::StepPreview &preview) {
        return preview.check == patch::StepPreview::Check::DryRun;
    });
    context.think(
        dryRun ? Tr::tr("The server accepts every step in a dry run. Nothing is written until you approve.")
               : Tr::tr("This diff was computed here, without a dry run. Nothing is written until you approve."));
    state.review = review;
    state.status = patch::unanswered(review.plan, {}).isEmpty() ? Status::AwaitingApproval : Status::NeedsInput;
    beginTask(context, state, Task::Approve);
    return review;
}

Result<Approval> verify(const Context &context, Workspace &workspace, const Decision &decision)
{
    const patch::Previewer previewer = workspace.previewer();
    const Review seen = workspace.state.review.value_or(Review());
    return patch::Gate(previewer).approve(seen, decision.values, context.stop).map([&](const Approval &approval) {
        const QStringList missing = mapped(patch::unanswered(seen.plan, decision.values), &diagnosis::Input::name);
        if (!missing.isEmpty())
            workspace.state.notice =
                Tr::tr("Nothing was written: the plan needs a value for %1.").arg(missing.join(", "));
        else if (std::holds_alternative<Review>(approval))
            workspace.state.notice =
                Tr::tr("Nothing was written: an object changed after the preview. Review the fresh diff.");
        context.think(workspace.state.notice.isEmpty() ? Tr::tr("Approved, and every object is still as it was shown.")
                                                       : workspace.state.notice);
        return approval;
    });
}

Sequel assess(const Context &context, RunState &state, const ValidationResult &validation)
{
    state.validation = validation;
    state.notice.clear();
    if (validation.resolved)
        return Status::Resolved;
    if (validation.findings.isEmpty())
        return Status::NotResolved;
    state.diagnosis.findings = validation.findings + state.diagnosis.findings.mid(1);
    if (untriedRemedies(state, validation.findings.first()).isEmpty())
        return Status::NotResolved;
    state.notice = Tr::tr("The change was applied, and a fault still shows. Here is the next plan.");
    context.think(state.notice);
    return state.diagnosis;
}

auto decided(Decision::Kind kind)
{
    return [kind](const Decision &decision) { return decision.kind == kind; };
}

} // namespace

AgentPtr<DiagnosisResult, Status> patchSupervisor(Workspace &workspace)
{
    RunState &state = workspace.state;
    strategy::StrategyBuilder<DiagnosisResult, Status> g("patching");
    const auto plan = g.node<DiagnosisResult, Proposal>(
        "plan_patch", [&workspace](const Context &context, const DiagnosisResult &diagnosis) {
            return propose(context, workspace, diagnosis);
        });
    const auto check = g.node<Review, Review>("self_validate", [&state](const Context &context, const Review &review) {
        return present(context, state, review);
    });
    const auto gate = g.pause<Review, Decision>(gateName());
    const auto revise =
        g.node<Decision, Review>("revise_plan", [&workspace](const Context &context, const Decision &decision) {
            const patch::Previewer previewer = workspace.previewer();
            return patch::Gate(previewer).revise(workspace.state.review.value_or(Review()), decision.proposed,
                                                 decision.values, context.stop);
        });
    const auto approve =
        g.node<Decision, Approval>("verify_approval", [&workspace](const Context &context, const Decision &decision) {
            return verify(context, workspace, decision);
        });
    const auto execute = g.subgraph(patchExecutor(workspace));
    const auto handOver =
        g.node<Applied, Applied>("request_validation", [&state](const Context &context, const Applied &applied) {
            beginTask(context, state, Task::Validate);
            return applied;
        });
    const auto validate = g.subgraph(patchValidator(workspace));
    const auto conclude = g.node<ValidationResult, Sequel>(
        "assess_outcome", [&state](const Context &context, const ValidationResult &validation) {
            return assess(context, state, validation);
        });

    g.edge(g.start().forwardTo(plan));
    g.edge(plan.forwardTo(check).on<Review>("previewed"));
    g.edge(plan.forwardTo(g.finish()).on<Status>("refused"));
    g.edge(check.forwardTo(gate));
    g.edge(gate.forwardTo(approve).onCondition("approve", decided(Decision::Kind::Approve)));
    g.edge(gate.forwardTo(revise).onCondition("edit", decided(Decision::Kind::Edit)));
    g.edge(gate.forwardTo(g.finish())
               .onCondition("reject", decided(Decision::Kind::Reject))
               .transformed([](const Decision &) { return Status::Rejected; }));
    g.edge(revise.forwardTo(check));
    g.edge(approve.forwardTo(execute).on<patch::ApprovedPlan>("unchanged"));
    g.edge(approve.forwardTo(check).on<Review>("drifted"));
    g.edge(execute.forwardTo(handOver));
    g.edge(handOver.forwardTo(validate));
    g.edge(validate.forwardTo(conclude));
    g.edge(conclude.forwardTo(plan).on<DiagnosisResult>("next plan"));
    g.edge(conclude.forwardTo(g.finish()).on<Status>("done"));
    return strategy::makeAgent("patch_supervisor", Tr::tr("Patch Supervisor"), g.build());
}

} // namespace podwright::agents
