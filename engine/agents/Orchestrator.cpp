#include "agents/Agents.h"
#include "agents/Digest.h"
#include "agents/Todo.h"
#include "agents/diagnosis/Quality.h"
#include "agents/model/Judgement.h"
#include "diagnosis/Challenge.h"
#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"

namespace podwright::agents {

using strategy::Context;

namespace {

// Retry, give up, repair, or end with this status.
using Route = std::variant<DiagnosisRequest, GiveUp, DiagnosisResult, Status>;

// The receiver's own judgement of a model's finding, where the arbiter would let that lead.
void judgeChallenger(const Context &context, Orchestrator::Powers kit, DiagnosisResult &result)
{
    if (!result.challenger)
        return;
    Finding challenger = *result.challenger;
    const Finding *leader = result.leader();
    // With no signal and no complaint, only a failure in a log tells a model that something is wrong.
    const bool hasGround =
        challenger.rule != "model" || leader || !result.gaps.isEmpty() || !challenger.loggedSigns.isEmpty();
    const bool wins = hasGround && diagnosis::overturns(challenger, leader);
    if (wins && kit.hasModel(context.agent)) {
        const auto judged = judgeWithModel(context, kit, result, challenger);
        if (!judged) {
            setAside(context, kit, result, judged.error());
            return;
        }
        challenger = *judged;
    } else {
        keepOnlyRunbook(challenger, {});
    }
    result.challenger.reset();
    if (leader) {
        result.findings.first() = diagnosis::contest(*leader, challenger, wins);
    } else {
        challenger.as(wins ? Severity::Warning : Severity::Info);
        result.findings.insert(wins ? 0 : result.findings.size(), challenger);
    }
    if (!wins) {
        result.explanation.clear();
        return;
    }
    result.firstAnswers = true;
    result.gaps.clear();
}

// A retry that asks no model and explains no more leaves what the model said as it was.
void keepOpinion(const DiagnosisResult &before, DiagnosisResult &result)
{
    const auto isModels = [](const diagnosis::Hypothesis &one) { return one.rule == "model"; };
    if (result.challenger || !result.explanation.isEmpty() || !result.doubts.isEmpty()
        || (result.leader() && result.leader()->isExplained()))
        return;
    result.explanation = before.explanation;
    result.findings += filtered(before.findings, isModels);
    if (const Finding *leader = before.leader(); leader && result.leader() && anyOf(leader->alternatives, isModels))
        result.findings.first() = diagnosis::contest(result.findings.first(), {leader->alternatives.first()}, false);
}

Route judge(const Context &context, Orchestrator::Powers kit, DiagnosisResult result)
{
    RunState &state = kit.state();
    if (state.attempts > 0)
        keepOpinion(state.diagnosis, result);
    judgeChallenger(context, kit, result);
    state.diagnosis = result;
    const QualityAssessment quality = checkDiagnosisQuality(result);
    if (!quality.passed && state.attempts++ < maxRetries) {
        context.think(Tr::tr("That is not good enough, so the team tries again. %1").arg(quality.gaps.join(u' ')));
        DiagnosisRequest retry = state.request;
        retry.retryContext = quality.gaps.english() + result.doubts;
        retry.retries = state.attempts;
        beginTask(context, state, Task::Diagnose,
                  state.attempts == 1 ? Tr::tr("Read more, and look again") : Tr::tr("Look a last time"));
        return retry;
    }
    noteOtherFaults(context, state);
    if (!quality.passed)
        return GiveUp{quality.gaps};
    if (result.firstAnswers && !result.findings.first().remedies.isEmpty()) {
        context.think(Tr::tr("The diagnosis stands on its evidence and has a remedy. The patch team takes over."));
        return result;
    }
    if (const Finding *first = result.leader();
        first && first->rule == "model" && first->certainty == Certainty::Likely) {
        context.think(Tr::tr("The model's finding stands on its evidence. The patch team takes over."));
        return result;
    }
    const bool anyProblem = anyOf(result.findings, &Finding::isProblem);
    context.think(anyProblem ? Tr::tr("No change to the cluster is the right answer here, so the result is advice.")
                             : Tr::tr("Everything was read, and nothing is broken."));
    return anyProblem ? Status::AdviceOnly : Status::Healthy;
}

Result<Route> takeAssignment(const Context &context, Orchestrator::Powers kit, const Assignment &assignment,
                             const DiagnosisResult &result)
{
    const auto *wish = std::get_if<Wish>(&assignment);
    return (wish ? withWish(kit, *wish, result, context.stop)
                 : withProposal(kit, std::get<Proposal>(assignment), result, context.stop))
        .map([&](const DiagnosisResult &adopted) {
            const Finding &first = adopted.findings.first();
            kit.state().diagnosis = adopted;
            context.think(
                wish
                    ? first.summary
                    : Tr::tr("%1 proposes a change. The patch team checks it as it would a model's.").arg(first.model));
            return Route(adopted);
        });
}

} // namespace

Descriptor Orchestrator::describe()
{
    return {.name = "orchestrator",
            .title = Tr::tr("Orchestrator"),
            .purpose = Tr::tr("Keeps the to-do list"),
            .prompts = {"judge"},
            .words = {{"plan_todo", Tr::tr("Plan the Tasks")},
                      {"check_diagnosis_quality", Tr::tr("Check the Diagnosis")},
                      {"cannot_diagnose", Tr::tr("Say What Was Seen")},
                      {"report", Tr::tr("Report")},
                      {"retry", Tr::tr("retry")},
                      {"retries used up", Tr::tr("retries used up")},
                      {"has a remedy", Tr::tr("has a remedy")},
                      {"nothing to change", Tr::tr("nothing to change")}}};
}

Orchestrator::Ptr Orchestrator::build(Powers kit, const DiagnosisSupervisor::Ptr &diagnosisTeam,
                                      const PatchSupervisor::Ptr &patchTeam, const Assignment &assignment)
{
    RunState &state = kit.state();
    const bool isAssigned = !std::holds_alternative<std::monostate>(assignment);
    strategy::StrategyBuilder<DiagnosisRequest, Status> g("orchestration");
    const auto plan = g.node<DiagnosisRequest, DiagnosisRequest>(
        "plan_todo", [&state, isAssigned](const Context &context, const DiagnosisRequest &request) {
            context.think(request.symptom.isEmpty() ? Tr::tr("No symptom was given, so anything broken counts.")
                                                    : Tr::tr("The symptom: %1").arg(request.symptom));
            beginTask(context, state, Task::Diagnose, isAssigned ? Tr::tr("Read the cluster") : Message());
            return request;
        });
    const auto diagnose = g.subgraph(diagnosisTeam);
    const auto check = g.node<DiagnosisResult, Route>(
        "check_diagnosis_quality",
        [kit, assignment, isAssigned](const Context &context, const DiagnosisResult &result) {
            return isAssigned ? takeAssignment(context, kit, assignment, result)
                              : Result<Route>(judge(context, kit, result));
        });
    const auto giveUp = g.node<GiveUp, Status>("cannot_diagnose", [&state](const Context &context, const GiveUp &end) {
        context.think(Tr::tr("Two retries have not closed the gaps. %1").arg(end.gaps.join(u' ')));
        state.diagnosis.gaps = end.gaps;
        return Status::CannotDiagnose;
    });
    const auto repair = g.subgraph(patchTeam);
    const auto report = g.node<Status, Status>("report", [&state](const Context &context, Status status) {
        closeTasks(context, state, status);
        return status;
    });

    g.edge(g.start().forwardTo(plan));
    g.edge(plan.forwardTo(diagnose));
    g.edge(diagnose.forwardTo(check));
    g.edge(check.forwardTo(diagnose).on<DiagnosisRequest>("retry"));
    g.edge(check.forwardTo(giveUp).on<GiveUp>("retries used up"));
    g.edge(check.forwardTo(repair).on<DiagnosisResult>("has a remedy"));
    g.edge(check.forwardTo(report).on<Status>("nothing to change"));
    g.edge(giveUp.forwardTo(report));
    g.edge(repair.forwardTo(report));
    g.edge(report.forwardTo(g.finish()));

    if (!isAssigned)
        g.assess(check, [&state](const Route &) { return checkDiagnosisQuality(state.diagnosis); });
    return asAgent<Orchestrator>(g.build(), nullptr, digestWith(kit.redactor()));
}

} // namespace podwright::agents
