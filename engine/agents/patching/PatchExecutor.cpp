#include "agents/Agents.h"
#include "agents/Todo.h"
#include "patch/preview/Restart.h"
#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"

namespace podwright::agents {

using strategy::Context;

namespace {

bool hasStepsLeft(const Executed &executed)
{
    return !executed.failure && executed.done < executed.plan.steps().size();
}

Result<void> storeProgress(PatchExecutor::Powers kit)
{
    // This is what a reader finds if the process dies before the run ends.
    RunState &state = kit.state();
    state.applying = true;
    state.interruption.reset();
    state.status = Status::NotResolved;
    state.notice = Tr::tr("The run is still at work.");
    Result<void> stored = kit.checkpoint();
    state.notice.clear();
    return stored;
}

Result<Executed> applyNext(const Context &context, PatchExecutor::Powers kit, Executed executed)
{
    const patch::ApprovedPlan &plan = executed.plan;
    const patch::PatchStep step = plan.steps().at(executed.done).step;
    if (executed.done == 0 && !plan.undoes())
        beginTask(context, kit.state(), Task::Apply);
    if (executed.done == 0 && plan.undoes())
        kit.state().undoRestarts = mapped(
            filtered(mapped(plan.steps(), &patch::PreparedStep::step), &patch::PatchStep::isRestart), patch::titleOf);
    context.think(Tr::tr("Step %1 of %2: %3").arg(executed.done + 1).arg(plan.steps().size()).arg(step.why));
    // A tool that exists for this one call, so that the write shows in the timeline and no reasoner can reach it.
    const strategy::Tool write{nameOf(step.action), {}, {}, [&](const Context &, const Json &) -> Result<QString> {
                                   if (!kit.writer())
                                       return invalid(Tr::tr("This context is read-only."));
                                   return kit.writer()
                                       ->apply(
                                           kit.site(), plan, executed.done, kit.state().journal,
                                           [&] { return storeProgress(kit); },
                                           [&](const QString &sentence) { context.think(sentence); }, context.stop)
                                       .map([] { return Tr::tr("done"); });
                               }};
    const patch::Journal &journal = kit.state().journal;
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
    context.think(Messages(executed.skipped.last(2)).join(" "));
    return executed;
}

} // namespace

Descriptor PatchExecutor::describe()
{
    return {.name = "patch_executor",
            .title = Tr::tr("Patch Executor"),
            .purpose = Tr::tr("Writes the change"),
            .cap = patch::PatchPlan::maxSteps,
            .words = {{"apply_step", Tr::tr("Apply a Step")},
                      {"more steps", Tr::tr("more steps")},
                      {"ended", Tr::tr("ended")}}};
}

PatchExecutor::Ptr PatchExecutor::build(Powers kit)
{
    strategy::StrategyBuilder<patch::ApprovedPlan, Executed> g("execution");
    const auto apply =
        g.node<Executed, Executed>("apply_step", [kit](const Context &context, const Executed &executed) {
            Result<Executed> next = hasStepsLeft(executed) ? applyNext(context, kit, executed) : executed;
            // An interrupted process may have left nothing but this to do.
            if (next && !next->failure && !hasStepsLeft(*next) && kit.writer())
                kit.writer()->tidy(kit.state().journal, {}, context.stop);
            return next;
        });
    g.edge(g.start().forwardTo(apply).transformed([](const patch::ApprovedPlan &plan) { return Executed{plan}; }));
    g.edge(apply.forwardTo(apply).onCondition("more steps", hasStepsLeft));
    g.edge(apply.forwardTo(g.finish()).onCondition("ended", std::not_fn(hasStepsLeft)));
    return asAgent<PatchExecutor>(g.build());
}

} // namespace podwright::agents
