#include "api/Views.h"

#include "agents/Todo.h"
#include "agents/diagnosis/Answers.h"
#include "diagnosis/exhibit/Chain.h"
#include "patch/export/Export.h"
#include "session/commit/RepairOfRun.h"
#include "session/report/Report.h"

namespace podwright {

namespace {

Finding viewOfFinding(const diagnosis::Finding &found)
{
    return {found.cause(),  found.severity, found.affected, mapped(found.evidence, &evidence::Evidence::quotation),
            found.observed, found.impact,   found.advice,   mapped(found.alternatives, &diagnosis::Hypothesis::cause),
            found.lead,     found.gaps,     found.suspects, found.citations,
            found.runbooks, found.model,    found.silenced};
}

bool isTree(const QList<ChainCard> &chain)
{
    for (qsizetype i = 0; i < chain.size(); ++i) {
        if (chain[i].parent >= i || (chain[i].parent < 0) != (i == 0))
            return false;
    }
    return !chain.isEmpty() && chain.size() <= diagnosis::maxChainCards + 1;
}

// A stored run may have none, a damaged one, or one in a later format.
Exhibit usableExhibit(const diagnosis::Finding &found)
{
    Exhibit exhibit = found.exhibit && found.exhibit->version == Exhibit().version ? *found.exhibit : Exhibit();
    if (!isTree(exhibit.chain) && !found.rootCause.kind.isEmpty())
        exhibit.chain = plainChain(found);
    return exhibit;
}

// By the last write of each step. One that is sent again has several, and one that was never reached has none.
Plan withWrites(const patch::Review &review, const agents::RunState &state)
{
    Plan plan = viewOf(review);
    for (qsizetype position = state.planStart; position < state.journal.size(); ++position) {
        const patch::JournalEntry &entry = state.journal[position];
        for (qsizetype i = 0; i < plan.steps.size(); ++i) {
            if (entry.undoes || entry.planId != review.id || !entry.step.sharesPlaceWith(review.plan.steps[i]))
                continue;
            plan.steps[i].written = entry.state;
            plan.steps[i].undone = patch::isUndone(state.journal, position);
        }
    }
    return plan;
}

// The list of a run whose undo was cut short, or that an earlier release has undone, still has all its ticks.
QList<TodoItem> todoOf(const agents::RunState &state)
{
    return mapped(state.todo, [&](TodoItem item) {
        if (item.state == TodoItem::State::Done && agents::isTakenBack(item.task, state.status))
            item.state = TodoItem::State::Skipped;
        return item;
    });
}

} // namespace

Diagnosis viewOf(const agents::DiagnosisResult &result)
{
    const agents::RunState state{.diagnosis = result};
    Diagnosis view{.findings = mapped(result.findings, viewOfFinding),
                   .firstAnswers = result.firstAnswers,
                   .impact = session::impactOf(state),
                   .changes = result.changes,
                   .unread = result.unread,
                   .checked = result.checked,
                   .gaps = result.gaps,
                   .starting = mapped(session::stillStarting(state), &diagnosis::Finding::summary),
                   .partial = result.partial,
                   .explanation = result.explanation,
                   .doubts = result.doubts};
    for (const Message &gap : result.quality.gaps)
        appendNew(view.gaps, gap);
    if (!result.findings.isEmpty())
        view.findings.first().exhibit = usableExhibit(result.findings.first());
    return view;
}

Plan viewOf(const patch::Review &review)
{
    Plan plan{.id = review.id,
              .inputs = review.plan.inputs,
              .model = review.plan.model,
              .policy = review.policy,
              .sourceChanges = {review.sourceChanges.begin(), review.sourceChanges.end()},
              .leftOut = review.leftOut,
              .record = std::make_shared<Plan::Record>(review)};
    for (const patch::PatchStep &step : review.plan.steps) {
        const patch::StepPreview preview = review.previews.value(plan.steps.size());
        plan.steps.append({step.action, step.target, patch::stepInWords(step), step.why, step.risk, step.reminder,
                           preview.live, preview.proposed, preview.check, preview.hazards, preview.undoable,
                           preview.undoNote, mapped(preview.pods, &patch::ListedPod::name), preview.notes});
    }
    return plan;
}

Run viewOf(const session::Run &run)
{
    const agents::RunState &state = run.state;
    Run view{.id = run.id,
             .incident = run.incidentId(),
             .created = run.created,
             .lastActive = run.lastActive(),
             .target = run.target,
             .ns = state.request.ns,
             .symptom = state.request.symptom,
             .checks = state.request.checks,
             .status = state.status,
             .headline = session::headlineOf(state),
             .notice = state.notice,
             .error = run.error,
             .todo = todoOf(state),
             .diagnosis = viewOf(state.diagnosis),
             .requests = session::describeRequests(state),
             .written = mapped(state.journal, [](const patch::JournalEntry &entry) { return entry.step.target; }),
             .interruption = state.interruption,
             .reminders = patch::remindersOf(state.journal),
             .rejections = mapped(state.rejections, &agents::Rejection::reason),
             .question = state.question,
             .conversation = state.conversation,
             .offeredQuestions = agents::offeredQuestions(state),
             .model = state.model,
             .serviceNotes = state.serviceNotes,
             .settingsNote = run.settingsNote,
             .proposer = state.proposer,
             .isAtGate = run.isAtGate(),
             .isApplying = state.applying,
             .canUndo = run.canUndo(),
             .canResume = !patch::standingPauses(state.journal).isEmpty(),
             .withheldRequests = state.request.traffic == evidence::Traffic::ToKubelets,
             .record = std::make_shared<Run::Record>(run)};
    for (const patch::JournalEntry &entry : state.journal)
        view.writes.append({entry.time, patch::stepInWords(entry.step), entry.undoes});
    if (state.review)
        view.plan = withWrites(*state.review, state);
    if (state.review && (run.isAtGate() || run.canFinish()))
        view.remaining = viewOf(remainderOf(*state.review, state.journal.mid(state.planStart)));
    if (const std::optional<patch::ValidationResult> &seen = state.validation)
        view.validation = {seen->resolved, seen->summary, seen->explanation, seen->checks};
    return view;
}

Diagnosis Diagnosis::early(const Json &data)
{
    const auto read = [](const Json &report) {
        auto finding = fromJson<diagnosis::Finding>(report);
        finding.field = report["rootCause"]["field"].text();
        return finding;
    };
    const QList<diagnosis::Finding> found = mapped(data["findings"].items(), read);
    return viewOf(agents::DiagnosisResult{found, !found.isEmpty() && found.first().isProblem()});
}

bool Run::canCommit() const
{
    return record && hasSomethingToCommit(record->run);
}

Json Run::report(Prose prose) const
{
    return record ? reportOf(record->run, prose) : Json();
}

Json Plan::report(Prose prose) const
{
    return record ? session::planReport(record->review, prose) : Json();
}

Result<QString> Plan::exported(ExportFormat format, const QString &context) const
{
    return record ? exportPlan(record->review, format, context) : invalid(Tr::tr("No run has made that plan."));
}

} // namespace podwright
