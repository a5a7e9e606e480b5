#include "agents/Todo.h"
#include "agents/patching/PatchTeam.h"
#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"

namespace podwright::agents {

Descriptor PatchSupervisor::describe()
{
    return {.name = "patch_supervisor",
            .title = Tr::tr("Patch Supervisor"),
            .purpose = Tr::tr("Plans the smallest fix"),
            .prompts = {"plan_patch"},
            .words = {{"plan_patch", Tr::tr("Plan the Fix")},
                      {"hitl_gate", Tr::tr("Approval Gate")},
                      {"revise_plan", Tr::tr("Revise the Plan")},
                      {"drop_plan", Tr::tr("Drop the Plan")},
                      {"verify_approval", Tr::tr("Verify Approval")},
                      {"verify_undo", Tr::tr("Verify the Undo")},
                      {"request_validation", Tr::tr("Request Validation")},
                      {"assess_outcome", Tr::tr("Assess Outcome")},
                      {"roll_back", Tr::tr("Roll Back")},
                      {"undo_countdown", Tr::tr("Count Down to Undo")},
                      {"confirm_undo", Tr::tr("Confirm the Undo")},
                      {"previewed", Tr::tr("previewed")},
                      {"refused", Tr::tr("refused")},
                      {"approve", Tr::tr("approve")},
                      {"edit", Tr::tr("edit")},
                      {"reject", Tr::tr("reject")},
                      {"undo", Tr::tr("undo")},
                      {"with a reason", Tr::tr("with a reason")},
                      {"for good", Tr::tr("for good")},
                      {"unchanged", Tr::tr("unchanged")},
                      {"drifted", Tr::tr("drifted")},
                      {"an undo", Tr::tr("an undo")},
                      {"a step failed", Tr::tr("a step failed")},
                      {"earlier steps", Tr::tr("earlier steps")},
                      {"next plan", Tr::tr("next plan")},
                      {"did harm", Tr::tr("did harm")},
                      {"done", Tr::tr("done")}}};
}

PatchSupervisor::Ptr PatchSupervisor::build(Powers kit, const PatchExecutor::Ptr &executor,
                                            const PatchValidator::Ptr &validator)
{
    using patch::ApprovedPlan;
    using patch::Review;
    const auto team = std::make_shared<PatchTeam>(kit);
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
    const auto execute = g.subgraph(executor);
    const auto handOver =
        g.node<Executed, Applied>("request_validation", [kit](const strategy::Context &context, const Executed &) {
            beginTask(context, kit.state(), Task::Validate);
            return Applied{kit.cluster().now()};
        });
    const auto validate = g.subgraph(validator);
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
                                 .gaps = executed.failure ? Messages{executed.failure->message} : executed.skipped};
    });
    g.assess(validate, [](const ValidationResult &validation) {
        return QualityAssessment{.passed = validation.resolved,
                                 .gaps = mapped(validation.findings, &Finding::summary),
                                 .recommendation = validation.summary};
    });
    return asAgent<PatchSupervisor>(g.build());
}

} // namespace podwright::agents
