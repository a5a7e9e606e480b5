#include "agents/Agents.h"
#include "agents/model/Briefing.h"
#include "agents/model/Judgement.h"
#include "agents/model/Prompts.h"
#include "agents/model/ToolTalk.h"

#include "base/Moments.h"
#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"
#include "tools/ReadTools.h"

namespace podwright::agents {

namespace {

constexpr int longestWindowSeconds = 120;

struct Watch
{
    int cap = 0;
    QList<strategy::Tool> readTools;
    QDateTime since;
    std::optional<ValidationResult> result;
    bool hasFailed = false; // Was seen to. Of a repair that cannot be checked, a model could only invent why.
    std::optional<ToolTalk> talk;
};

diagnosis::Outdated outdatedPods(const RunState &state)
{
    constexpr int clockError = 3;
    const patch::Journal written = state.journal.mid(state.planStart);
    diagnosis::Outdated outdated{state.review.value_or(patch::Review()).plan.outdated};
    QDateTime lastChange = written.value(0).time;
    for (const patch::JournalEntry &entry : written) {
        // A stored plan that names single pods lists no workloads, and may have been cut short.
        if (entry.step.isRestart() && entry.step.target.kind == "Pod" && entry.reversal.controller
            && QStringList{"ConfigMap", "Secret"}.contains(written.first().step.target.kind))
            outdated.workloads << *entry.reversal.controller;
    }
    for (const patch::JournalEntry &entry : written) {
        if (entry.step.isRestart())
            break;
        lastChange = entry.time;
    }
    outdated.before = lastChange.addSecs(-clockError);
    return outdated;
}

patch::ValidationRequest validationRequest(ReadingKit kit, const QDateTime &since)
{
    const RunState &state = kit.state();
    const Finding finding = state.diagnosis.findings.value(0);
    patch::ValidationRequest request{state.request,
                                     finding.involved(),
                                     kit.stableWindow(),
                                     kit.stableWindow() / 2,
                                     state.baseline,
                                     state.journal.mid(state.planStart),
                                     state.review.value_or(patch::Review()).sourceChanges,
                                     finding.loggedSigns};
    request.observed = finding.observed;
    request.diagnosis.suspects = mapped(finding.observed, &Signal::object);
    for (const Finding &other : state.diagnosis.findings.mid(1))
        request.unrelated += other.observed;
    // To approve a plan is to ask for the requests that it lists.
    request.diagnosis.reachable = state.servicesToTry();
    if (request.diagnosis.traffic == evidence::Traffic::ToKubelets)
        request.diagnosis.traffic = evidence::Traffic::ToPods;
    request.readBefore = state.diagnosis.readable;
    request.outdated = outdatedPods(state);
    request.isAction = finding.isAction();
    for (const diagnosis::Availability &before : state.baseline)
        appendNew(request.watched, before.workload);
    // The cluster's times have whole seconds, and what happened in the second of the write may have come before it.
    request.diagnosis.since = secondAfter(since);
    if (request.diagnosis.ns.isEmpty())
        request.diagnosis.ns =
            filtered(request.watched, [](const ObjectRef &ref) { return !ref.ns.isEmpty(); }).value(0).ns;
    // A repair has to outlast the time that the failure took to show.
    const auto tookToShow = std::chrono::milliseconds(1500 * std::min(finding.secondsToShow, longestWindowSeconds));
    if (tookToShow > std::chrono::seconds(10))
        request.window = std::max(request.window, tookToShow);
    return request;
}

// Pods that looked well all along prove nothing by looking well now.
ValidationResult honest(ValidationResult result, const Finding &finding)
{
    if (result.resolved && finding.unseen && finding.loggedSigns.isEmpty()) {
        result.resolved = false;
        result.summary =
            Tr::tr("The change is applied and everything is healthy, but the symptom never showed in the cluster, so "
                   "Podwright cannot see whether it is gone. Check that yourself.");
    }
    return result;
}

// Code watches and decides. A model may then tell the next plan why this one failed, unless an undo is waiting.
strategy::Reply reason(const strategy::Context &context, const strategy::Conversation &conversation, ReadingKit kit,
                       Watch &watch)
{
    if (conversation.turns.isEmpty())
        return {Tr::tr("Only what the cluster shows from now on counts."), {{"watch_recovery", Json::object()}}};
    if (watch.talk)
        return watch.talk->next(context, conversation);
    const ValidationResult result = watch.result.value_or(ValidationResult());
    if (!watch.hasFailed || result.harmful || !kit.hasModel(context.agent) || kit.mind()->isSmall(context.agent))
        return {result.summary, {}};
    context.think(result.summary);
    const RunState &state = kit.state();
    kit.collector().learnSecrets({state.diagnosis.findings.value(0).rootCause.ns}, context.stop);
    kit.mind()->allow(std::chrono::minutes(2));
    const llm::Message opening =
        fromUser({describeRequest(state), "The diagnosis:\n" + asData(state.diagnosis.findings.value(0).summary),
                  describePlan(state.review.value_or(patch::Review())), "It did not work:\n" + asData(result.summary)});
    return watch.talk.emplace(*kit.mind(), "validate", QList{opening}, watch.readTools, watch.cap - 1)
        .next(context, conversation);
}

} // namespace

Descriptor PatchValidator::describe()
{
    return {.name = "patch_validator",
            .title = Tr::tr("Patch Validator"),
            .purpose = Tr::tr("Checks that it worked"),
            .prompts = {"validate"},
            .cap = 5};
}

PatchValidator::Ptr PatchValidator::build(Powers kit)
{
    const auto watch = std::make_shared<Watch>();
    watch->cap = std::max(2, kit.capOf(describe().name, describe().cap));
    watch->readTools = tools::readTools([kit]() -> tools::ClusterReader & { return kit.reader(); });
    const auto observe = [kit, watch](const strategy::Context &context, const Json &) -> Result<QString> {
        if (watch->result)
            return QString(watch->result->summary); // No model gets a second verdict.
        const auto progress = [&](const QString &sentence) { context.think(sentence); };
        return validate(kit.cluster(), kit.collector(), validationRequest(kit, watch->since), progress, context.stop)
            .map([&](const ValidationResult &result) -> QString {
                watch->hasFailed = !result.resolved;
                return watch->result.emplace(honest(result, kit.state().diagnosis.findings.value(0))).summary;
            });
    };
    const strategy::Tool watchTool{
        "watch_recovery", "Watches the repaired objects until they stay healthy or plainly fail.", {}, observe};
    const auto loop = strategy::singleRunStrategy(
        [kit, watch](const strategy::Context &context, const strategy::Conversation &conversation) {
            return reason(context, conversation, kit, *watch);
        },
        watch->readTools + QList{watchTool}, {watch->cap, false});
    const auto brief = [watch](const Applied &applied) {
        watch->since = applied.finished;
        watch->result.reset();
        watch->hasFailed = false;
        watch->talk.reset();
        return Tr::tr("Confirm that the symptom is gone.");
    };
    const auto conclude = [kit, watch](const Applied &, const strategy::TextMessage &) {
        ValidationResult result = watch->result.value_or(ValidationResult());
        result.explanation = watch->talk ? proseOf(kit, watch->talk->answer(), "validate") : QString();
        return result;
    };
    return asAgent<PatchValidator>(strategy::adapt<Applied, ValidationResult>(loop, brief, conclude));
}

} // namespace podwright::agents
