#include "agents/Todo.h"
#include "agents/model/Judgement.h"
#include "agents/model/Planner.h"
#include "agents/patching/Ineffective.h"
#include "agents/patching/PatchTeam.h"
#include "base/Text.h"
#include "diagnosis/Challenge.h"
#include "patch/preview/Edits.h"

namespace podwright::agents {

using patch::Review;
using strategy::Context;

namespace {

Message describeDryRun(const Review &review)
{
    const auto any = [&](patch::StepPreview::Check check) {
        return mapped(review.previews, &patch::StepPreview::check).contains(check);
    };
    if (any(patch::StepPreview::Check::ReadOnly))
        return Tr::tr("The context is read-only, so this diff was computed here. The plan can be exported.");
    if (any(patch::StepPreview::Check::NotPermitted))
        return Tr::tr("You may not make this change, so its diff was computed here. The plan can be exported.");
    if (any(patch::StepPreview::Check::NeedsInput))
        return Tr::tr("This diff was computed here, without a dry run. Nothing is written until you approve.");
    return Tr::tr("The server accepts every step in a dry run. Nothing is written until you approve.");
}

} // namespace

QList<patch::PatchPlan> PatchTeam::untriedRemedies(const Finding &finding) const
{
    return filtered(finding.remedies, [this](const patch::PatchPlan &plan) { return !m_state.hasSeen(plan); });
}

Finding PatchTeam::withUntriedRemedy(const Finding &finding) const
{
    // More of what has not helped, such as a still higher limit, waits behind taking back what changed.
    const auto hasSetIt = [&](const patch::JournalEntry &entry) {
        return entry.step.target == finding.rootCause
               && mapped(entry.step.edits, &plan::Edit::path).contains(finding.field);
    };
    const bool repeats = m_state.validation.value_or(ValidationResult()).unchanged && anyOf(m_state.journal, hasSetIt);
    for (qsizetype i = 0; repeats && i < finding.alternatives.size(); ++i) {
        const Finding next = finding.yieldingTo(i);
        if (next.takesBack && !untriedRemedies(next).isEmpty())
            return next;
    }
    for (qsizetype i = 0;
         untriedRemedies(finding).isEmpty() && !finding.remedies.isEmpty() && i < finding.alternatives.size(); ++i) {
        if (const Finding next = finding.yieldingTo(i); !untriedRemedies(next).isEmpty())
            return next;
    }
    return finding;
}

// Not against a rule that is sure that no change helps, unless the user asks, and not for ever.
bool PatchTeam::modelMayPlan(const Finding &finding) const
{
    constexpr qsizetype maxPlansApplied = 3;
    QStringList applied = mapped(m_state.journal, &patch::JournalEntry::planId);
    applied.removeDuplicates();
    const bool open = !finding.remedies.isEmpty() || diagnosis::isOpenToChallenge(finding);
    return m_kit.hasModel("patch_supervisor") && (m_rejected || (open && applied.size() < maxPlansApplied));
}

// A guess that changed nothing does not stay in the cluster under the next one.
Review PatchTeam::withTakeBack(const Context &context, const Review &review)
{
    if (m_state.journal.isEmpty() || !m_state.validation.value_or(ValidationResult()).unchanged)
        return review;
    const patch::PatchPlan plan = afterTakingBack(m_kit, review.plan, context.stop);
    const bool differs = toJson(plan) != toJson(review.plan);
    const Result<Review> both = differs ? reviewPlan(m_kit.site(), plan, {}, context.stop) : review;
    m_state.notice = differs && both
                         ? Tr::tr("The last change left the symptom as it was. The next plan takes it back first.")
                         : Tr::tr("The last change left the symptom as it was. Undo it, or go on with the next plan.");
    return both.value_or(review);
}

// An owner that would revert the change is paused first, where this user may do that.
Review PatchTeam::withPauses(const Context &context, const Review &review)
{
    patch::PatchPlan plan = review.plan;
    for (const patch::OwnedChange &source : review.sourceChanges) {
        if (source.pause && !mapped(plan.steps, &patch::PatchStep::target).contains(source.pause->target))
            plan.steps.prepend(*source.pause);
    }
    const qsizetype pauses = plan.steps.size() - review.plan.steps.size();
    if (pauses == 0)
        return review;
    const Result<Review> paused = reviewPlan(m_kit.site(), plan, {}, context.stop);
    if (paused
        && !mapped(paused->previews.first(pauses), &patch::StepPreview::check)
                .contains(patch::StepPreview::Check::NotPermitted))
        return *paused;
    Review alone = review;
    alone.leftOut << (paused ? Tr::tr("The sync is not paused, as you may not change its owner.")
                             : m_kit.redactor().text(Tr::tr("The sync is not paused. %1").arg(paused.error().message)));
    return alone;
}

// The first of the finding's remedies that the server would accept. They are a rule's, or an MCP client's proposal.
Result<std::optional<Review>> PatchTeam::proposeByRules(const Context &context)
{
    const Finding finding = withUntriedRemedy(m_state.diagnosis.findings.first());
    for (const patch::PatchPlan &plan : untriedRemedies(finding)) {
        for (const patch::PatchStep &step : plan.steps)
            context.think(QString("%1: %2").arg(step.target.toString(), step.why));
        // The limits of a remedy do not bind a person.
        const Result<Review> review = finding.isAction() ? reviewPlan(m_kit.site(), plan, {}, context.stop)
                                                         : reviewRemedy(m_kit.site(), plan, context.stop);
        if (review) {
            if (!finding.hasSameCause(m_state.diagnosis.findings.first()))
                m_state.diagnosis.explanation.clear();
            m_state.diagnosis.findings.first() = finding;
            return *review;
        }
        if (review.error().kind == Error::Kind::Cancelled || review.error().isTransient() || finding.isAction())
            return fail(review.error());
        m_state.notice = plan.model.isEmpty() ? Tr::tr("The fix cannot be offered. %1 It would have been: %2")
                                                    .arg(review.error().message, plan.steps.first().why)
                                              : Tr::tr("The proposal is refused. %1").arg(review.error().message);
        context.think(m_state.notice);
    }
    return std::nullopt;
}

Result<std::optional<Review>> PatchTeam::proposeByModel(const Context &context)
{
    const Finding finding = m_state.diagnosis.findings.first();
    bool declined = false;
    Result<std::optional<Review>> review =
        modelMayPlan(finding) ? planWithModel(context, m_kit, finding, declined) : std::optional<Review>();
    // A model that overturns a rule and then fails to plan must not cost the user that rule's plan.
    if (!review || *review || declined || finding.model.isEmpty() || finding.alternatives.isEmpty())
        return review;
    const Finding rule = finding.yieldingTo(0);
    if (untriedRemedies(rule).isEmpty())
        return review;
    m_state.diagnosis.findings.first() = rule;
    m_state.diagnosis.findings.first().alternatives << finding;
    m_state.diagnosis.explanation.clear();
    return proposeByRules(context);
}

Result<PatchTeam::Proposal> PatchTeam::propose(const Context &context, const DiagnosisResult & /*diagnosis*/)
{
    const ObjectRef &cause = m_state.diagnosis.findings.first().rootCause;
    const bool isFirstPlan = !m_rejected && m_state.journal.isEmpty();
    beginTask(context, m_state, Task::Plan,
              isFirstPlan ? Message() : Tr::tr("Plan another fix for %1").arg(cause.toString()));
    // Only a model can heed the reason for a rejection.
    QList planners{&PatchTeam::proposeByRules, &PatchTeam::proposeByModel};
    if (m_rejected)
        std::ranges::reverse(planners);
    for (const auto planner : planners) {
        const Result<std::optional<Review>> review = (this->*planner)(context);
        if (!review)
            return fail(review.error());
        if (const std::optional<Review> &offer = *review) {
            m_state.planStart = int(m_state.journal.size());
            if (!m_state.journal.isEmpty() && !m_rejected)
                m_state.notice = Tr::tr("The change was applied, and a fault still shows. Here is the next plan.");
            return withPauses(context, withTakeBack(context, *offer));
        }
    }
    if (!m_rejected)
        return m_state.journal.isEmpty() ? Status::AdviceOnly : Status::NotResolved;
    m_state.notice = m_kit.mind() ? Tr::tr("No other plan was found.")
                                  : Tr::tr("The rules know no other plan. A model could act on your reason.");
    return Status::Rejected;
}

Review PatchTeam::present(const Context &context, const Review &review)
{
    const patch::ClusterIdentity former = m_state.review.value_or(review).cluster;
    if (former.address != review.cluster.address || !former.isSameCluster(review.cluster))
        m_state.notice =
            (former.isSameCluster(review.cluster)
                 ? Tr::tr("Nothing was written: the address of “%1” has changed from %2 to %3. Review the fresh diff.")
                 : Tr::tr("Nothing was written: “%1” no longer points at the cluster that this plan was made for (%2), "
                          "but at another one (%3). Review the fresh diff."))
                .arg(review.policy.context, former.address, review.cluster.address);
    if (!review.plan.model.isEmpty())
        context.think(Tr::tr("This plan is by %1, not by a rule. Read the diff with care.").arg(review.plan.model));
    context.think(describeDryRun(review));
    m_state.review = review;
    m_state.status = patch::unanswered(review.plan, {}).isEmpty() ? Status::AwaitingApproval : Status::NeedsInput;
    beginTask(context, m_state, Task::Approve);
    return review;
}

QualityAssessment PatchTeam::assessPlan(const Review &review)
{
    const auto isTried = [](const patch::StepPreview &step) { return step.check == patch::StepPreview::Check::DryRun; };
    return {
        .passed = allOf(review.previews, isTried), .gaps = review.leftOut, .recommendation = describeDryRun(review)};
}

Result<Review> PatchTeam::revise(const Context &context, const Decision &decision)
{
    const Review seen = m_state.review.value_or(Review());
    if (m_state.interruption && !(decision.proposed.isEmpty() && decision.dropped.isEmpty()))
        return invalid(Tr::tr("Part of this plan may be applied already. Finish it or undo it."));
    const Review rest = remainderOf(seen, m_state.journal.mid(m_state.planStart));
    return gate().revise(rest, {decision.proposed, decision.dropped, decision.values}, context.stop);
}

std::variant<DiagnosisResult, Status> PatchTeam::reject(const Context &context, const Decision &decision)
{
    if (!decision.text.trimmed().isEmpty() && !m_state.interruption) {
        const patch::PatchPlan plan = m_state.review.value_or(Review()).plan;
        learnSecrets(m_kit.site(), plan.steps, context.stop);
        m_state.rejections.append({plan, shortened(m_kit.redactor().text(decision.text), 2000)});
        m_rejected = true;
        return m_state.diagnosis;
    }
    const QStringList standing = mapped(standingChanges(m_state.journal), [this](int position) {
        return patch::stepInWords(m_state.journal[position].step);
    });
    if (!standing.isEmpty())
        m_state.notice = Tr::tr("These stay in place, and can be undone: %1.").arg(standing.join(", "));
    return Status::Rejected;
}

void PatchTeam::noteBaseline(const Review &review, const std::stop_token &stop)
{
    const auto assess = [&](const evidence::Snapshot &snapshot) {
        return diagnosis::takeBaseline(snapshot, m_state.diagnosis.findings.value(0).involved(),
                                       mapped(review.plan.steps, &patch::PatchStep::target));
    };
    m_state.baseline = m_kit.collector().collectFor(assess, stop).workloads;
}

Result<PatchTeam::Approval> PatchTeam::verify(const Context &context, const Decision &decision)
{
    Review seen = m_state.review.value_or(Review());
    if (const Finding finding = m_state.diagnosis.findings.value(0); finding.rule != "proposal" && !finding.isAction())
        seen.fault = finding.summary;
    const patch::Journal written =
        filtered(m_state.journal.mid(m_state.planStart),
                 [](const patch::JournalEntry &entry) { return entry.state != patch::JournalEntry::State::Refused; });
    Result<Approval> approval = gate().approve(seen, written, consentOf(decision), context.stop);
    if (!approval)
        return approval;
    if (const Review *fresh = std::get_if<Review>(&*approval)) {
        const QStringList missing = mapped(patch::unanswered(fresh->plan, decision.values), &Input::name);
        m_state.notice =
            missing.isEmpty()
                ? Tr::tr("Nothing was written: an object changed after the preview. Review the fresh diff.")
                : Tr::tr("Nothing was written: the plan needs a value for %1.").arg(missing.join(", "));
        context.think(m_state.notice);
        return approval;
    }
    context.think(Tr::tr("Approved. Every object is still as it was shown, and every step passes its dry run."));
    m_approved = std::get<patch::ApprovedPlan>(*approval);
    m_state.review = m_approved->review();
    m_state.validation.reset();
    m_state.applying = !written.isEmpty();
    if (written.isEmpty())
        noteBaseline(seen, context.stop);
    return approval;
}

} // namespace podwright::agents
