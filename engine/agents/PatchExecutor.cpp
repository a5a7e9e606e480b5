#include "agents/Agents.h"
#include "agents/Todo.h"
#include "strategy/Agent.h"
#include "strategy/StrategyBuilder.h"
#include "strategy/Tool.h"

namespace podwright::agents {

using strategy::Context;

namespace {

struct Progress
{
    patch::ApprovedPlan plan;
    qsizetype done = 0;

    bool isComplete() const { return done == plan.steps().size(); }
};

Result<void> record(Workspace &workspace, const patch::JournalEntry &entry)
{
    RunState &state = workspace.state;
    if (entry.state != patch::JournalEntry::State::Intended)
        state.journal.removeLast();
    state.journal.append(entry);
    // This is what a reader finds if the process dies before the run ends.
    state.status = Status::NotResolved;
    state.notice = Tr::tr("The plan is being applied, or that was interrupted. The journal shows how far it came.");
    return workspace.checkpoint();
}

Result<Progress> applyNext(const Context &context, Workspace &workspace, const Progress &progress)
{
    const patch::PatchStep &step = progress.plan.steps().at(progress.done).step;
    context.think(Tr::tr("Step %1 of %2: %3").arg(progress.done + 1).arg(progress.plan.steps().size()).arg(step.why));
    // A tool that exists for this one call, so that the write shows in the timeline and no reasoner can reach it.
    const strategy::Tool write{
        nameOf(step.action), {}, {}, [&](const Context &, const Json &) {
            const auto journal = [&](const patch::JournalEntry &entry) { return record(workspace, entry); };
            return workspace.writer->apply(progress.plan, progress.done, journal, context.stop).map([] {
                return Tr::tr("done");
            });
        }};
    return callTool(context, {write}, {write.name, toJson(step.target)}).map([&](const QString &) {
        return Progress{progress.plan, progress.done + 1};
    });
}

} // namespace

AgentPtr<patch::ApprovedPlan, Applied> patchExecutor(Workspace &workspace)
{
    strategy::StrategyBuilder<patch::ApprovedPlan, Applied> g("execution");
    const auto apply =
        g.node<Progress, Progress>("apply_step", [&workspace](const Context &context, const Progress &progress) {
            if (progress.done == 0)
                beginTask(context, workspace.state, Task::Apply);
            return applyNext(context, workspace, progress);
        });
    g.edge(g.start().forwardTo(apply).transformed([](const patch::ApprovedPlan &plan) { return Progress{plan}; }));
    g.edge(apply.forwardTo(g.finish())
               .onCondition("all applied", &Progress::isComplete)
               .transformed([&workspace](const Progress &) { return Applied{workspace.cluster->now()}; }));
    g.edge(apply.forwardTo(apply).onCondition("more steps", std::not_fn(&Progress::isComplete)));
    return strategy::makeAgent("patch_executor", Tr::tr("Patch Executor"), g.build());
}

} // namespace podwright::agents
