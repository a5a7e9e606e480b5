#include "agents/PatchTeam.h"
#include "agents/Todo.h"
#include "strategy/Agent.h"
#include "strategy/StrategyBuilder.h"

namespace podwright::agents {

AgentPtr<DiagnosisResult, Status> patchSupervisor(Workspace &workspace)
{
    using patch::ApprovedPlan;
    using patch::Review;
    const auto team = std::make_shared<PatchTeam>(workspace);
    const auto by = [&team](auto method) { return std::bind_front(method, team); };
    const auto decided = [](Decision::Kind kind) {
        return [kind](const Decision &decision) { return decision.kind == kind; };
    };

    strategy::StrategyBuilder<DiagnosisResult, Status> g("patching");
    const auto plan = g.node<DiagnosisResult, PatchTeam::Proposal>("plan_patch", by(&PatchTeam::propose));
    const auto check = g.node<Review, Review>("self_validate", by(&PatchTeam::present));
    const auto gate = g.pause<Review, Decision>(gateName());
    const auto revise = g.node<Decision, Review>("revise_plan", by(&PatchTeam::revise));
    const auto reject = g.node<Decision, std::variant<DiagnosisResult, Status>>("drop_plan", by(&PatchTeam::reject));
    const auto approve = g.node<Decision, PatchTeam::Approval>("verify_approval", by(&PatchTeam::verify));
    const auto approveUndo = g.node<Decision, ApprovedPlan>("verify_undo", by(&PatchTeam::verifyUndo));
    const auto execute = g.subgraph(patchExecutor(workspace));
    const auto handOver = g.node<Executed, Applied>("request_validation",
                                                    [&workspace](const strategy::Context &context, const Executed &) {
                                                        beginTask(context, workspace.state, Task::Validate);
                                                        return Applied{workspace.cluster->now()};
                                                    });
    const auto validate = g.subgraph(patchValidator(workspace));
    const auto assess = g.node<ValidationResult, PatchTeam::Sequel>("assess_outcome", by(&PatchTeam::assess));
    const auto rollBack = g.node<Executed, PatchTeam::Approval>("roll_back", by(&PatchTeam::rollBack));
    const auto countDown = g.node<PatchTeam::Harm, ApprovedPlan>("undo_countdown", by(&PatchTeam::countDown));
    const auto confirmUndo = g.node<Executed, Status>("confirm_undo", by(&PatchTeam::confirmUndo));

    g.edge(g.start().forwardTo(plan));
    g.edge(plan.forwardTo(check).on<Review>("previewed"));
    g.edge(plan.forwardTo(g.finish()).on<Status>("refused"));
    g.edge(check.forwardTo(gate));
    g.edge(gate.forwardTo(approve).onCondition("approve", decided(Decision::Kind::Approve)));
    g.edge(gate.forwardTo(revise).onCondition("edit", decided(Decision::Kind::Edit)));
    g.edge(gate.forwardTo(reject).onCondition("reject", decided(Decision::Kind::Reject)));
    g.edge(gate.forwardTo(approveUndo).onCondition("undo", decided(Decision::Kind::Undo)));
    g.edge(revise.forwardTo(check));
    g.edge(reject.forwardTo(plan).on<DiagnosisResult>("with a reason"));
    g.edge(reject.forwardTo(g.finish()).on<Status>("for good"));
    g.edge(approve.forwardTo(execute).on<ApprovedPlan>("unchanged"));
    g.edge(approve.forwardTo(check).on<Review>("drifted"));
    g.edge(approveUndo.forwardTo(execute));
    g.edge(execute.forwardTo(confirmUndo).onCondition("an undo", [](const Executed &executed) {
        return executed.plan.undoes();
    }));
    g.edge(execute.forwardTo(rollBack).onCondition(
        "a step failed", [](const Executed &executed) { return executed.failure.has_value(); }));
    g.edge(execute.forwardTo(handOver));
    g.edge(rollBack.forwardTo(execute).on<ApprovedPlan>("earlier steps"));
    g.edge(rollBack.forwardTo(check).on<Review>("drifted"));
    g.edge(handOver.forwardTo(validate));
    g.edge(validate.forwardTo(assess));
    g.edge(assess.forwardTo(plan).on<DiagnosisResult>("next plan"));
    g.edge(assess.forwardTo(countDown).on<PatchTeam::Harm>("did harm"));
    g.edge(assess.forwardTo(g.finish()).on<Status>("done"));
    g.edge(countDown.forwardTo(execute));
    g.edge(confirmUndo.forwardTo(g.finish()));

    g.assess(check, PatchTeam::assessPlan);
    g.assess(execute, [](const Executed &executed) {
        return QualityAssessment{.passed = !executed.failure,
                                 .gaps = executed.failure ? QStringList{executed.failure->message} : executed.skipped};
    });
    g.assess(validate, [](const ValidationResult &validation) {
        return QualityAssessment{.passed = validation.resolved,
                                 .gaps = mapped(validation.findings, &Finding::summary),
                                 .recommendation = validation.summary};
    });
    return strategy::makeAgent("patch_supervisor", Tr::tr("Patch Supervisor"), g.build());
}

} // namespace podwright::agents
