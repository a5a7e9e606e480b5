#include "agents/Agents.h"
#include "agents/Todo.h"
#include "patch/Restart.h"
#include "strategy/Agent.h"
#include "strategy/StrategyBuilder.h"
#include "strategy/Tool.h"

namespace podwright::agents {

using strategy::Context;

namespace {

bool hasStepsLeft(const Executed &executed)
{
    return !executed.failure && executed.done < executed.plan.steps().size();
}

Result<void> storeProgress(Workspace &workspace)
{
    // This is what a reader finds if the process dies before the run ends.
    RunState &state = workspace.state;
    state.applying = true;
    state.interruption.reset();
    state.status = Status::NotResolved;
    state.notice = Tr::tr("The run is still at work.");
    Result<void> stored = workspace.checkpoint();
    state.notice.clear();
    return stored;
}

Result<Executed> applyNext(const Context &context, Workspace &workspace, Executed executed)
{
    const patch::ApprovedPlan &plan = executed.plan;
    const patch::PatchStep step = plan.steps().at(executed.done).step;
    if (executed.done == 0 && !plan.undoes())
        beginTask(context, workspace.state, Task::Apply);
    if (executed.done == 0 && plan.undoes())
        workspace.state.undoRestarts = mapped(
            filtered(mapped(plan.steps(), &patch::PreparedStep::step), &patch::PatchStep::isRestart), patch::titleOf);
    context.think(Tr::tr("Step %1 of %2: %3").arg(executed.done + 1).arg(plan.steps().size()).arg(step.why));
    // A tool that exists for this one call, so that the write shows in the timeline and no reasoner can reach it.
    const strategy::Tool write{nameOf(step.action), {}, {}, [&](const Context &, const Json &) -> Result<QString> {
                                   if (!workspace.writer)
                                       return invalid(Tr::tr("This context is read-only."));
                                   return workspace.writer
                                       ->apply(
                                           workspace.site(), plan, executed.done, workspace.state.journal,
                                           [&] { return storeProgress(workspace); },
                                           [&](const QString &sentence) { context.think(sentence); }, context.stop)
                                       .map([] { return Tr::tr("done"); });
                               }};
    const patch::Journal &journal = workspace.state.journal;
    const qsizetype position = journal.size();
    const Result<QString> written = callTool(context, {write}, {write.name, toJson(step.target)});
    if (!written && context.stop.stop_requested())
        return cancelled();
    ++executed.done;
    if (written)
        return executed;
    // The objects are back without an undo's restarts, and a budget's refusal is no reason to take a repair back.
    const bool goesOn = plan.undoes() ? !written.error().isTransient()
                                      : patch::isBudgetRefusal(written.error())
                                            && (executed.done > 1 || journal.value(position).restarted() > 0);
    if (!step.isRestart() || !goesOn) {
        executed.failure = written.error();
        return executed;
    }
    const QList<patch::ListedPod> left =
        position < journal.size() ? journal[position].spared : plan.steps().at(executed.done - 1).preview.pods;
    executed.skipped << Tr::tr("These keep their settings until they restart: %1.")
                            .arg(mapped(left, &patch::ListedPod::name).join(", "))
                     << written.error().message;
    context.think(executed.skipped.last(2).join(u' '));
    return executed;
}

} // namespace

AgentPtr<patch::ApprovedPlan, Executed> patchExecutor(Workspace &workspace)
{
    strategy::StrategyBuilder<patch::ApprovedPlan, Executed> g("execution");
    const auto apply =
        g.node<Executed, Executed>("apply_step", [&workspace](const Context &context, const Executed &executed) {
            Result<Executed> next = hasStepsLeft(executed) ? applyNext(context, workspace, executed) : executed;
            // An interrupted process may have left nothing but this to do.
            if (next && !next->failure && !hasStepsLeft(*next) && workspace.writer)
                workspace.writer->tidy(workspace.state.journal, {}, context.stop);
            return next;
        });
    g.edge(g.start().forwardTo(apply).transformed([](const patch::ApprovedPlan &plan) { return Executed{plan}; }));
    g.edge(apply.forwardTo(apply).onCondition("more steps", hasStepsLeft));
    g.edge(apply.forwardTo(g.finish()).onCondition("ended", std::not_fn(hasStepsLeft)));
    return strategy::makeAgent("patch_executor", Tr::tr("Patch Executor"), g.build());
}

} // namespace podwright::agents
