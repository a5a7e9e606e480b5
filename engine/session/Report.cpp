#include "session/Report.h"

#include "base/Lists.h"
#include "patch/Diff.h"

namespace podwright::session {

namespace {

constexpr int schemaVersion = 1;

Json unlessEmpty(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json findingReport(const agents::Finding &finding)
{
    const Json cause = toJson(finding.rootCause);
    return Json::object({{"rule", finding.rule},
                         {"severity", toJson(finding.severity)},
                         {"summary", finding.summary},
                         {"confidence", finding.confidence},
                         {"rootCause", cause.with("field", finding.field)},
                         {"affected", toJson(finding.affected)},
                         {"evidence", toJson(finding.evidence)},
                         {"advice", finding.remedies.isEmpty() ? finding.advice : QString()},
                         {"model", finding.model},
                         {"runbooks", finding.runbooks},
                         {"citations", toJson(finding.citations)}});
}

Json stepReport(const patch::PatchStep &step, const patch::StepPreview &preview)
{
    const bool restarts = step.action == patch::PatchStep::Action::RestartPod;
    return toJson(step)
        .without("edits")
        .with("pods", mapped(preview.pods, &patch::ListedPod::name))
        .with("check", toJson(preview.check))
        .with("diff", restarts ? QString() : patch::unifiedDiff(preview.live, preview.proposed))
        .with("proposed", preview.proposed)
        .with("hazards", toJson(preview.hazards))
        .with("notes", preview.notes)
        .with("undoable", toJson(preview.undoable))
        .with("undoNote", preview.undoNote);
}

Json writesReport(const patch::Journal &journal)
{
    QList<Json> writes;
    for (const patch::JournalEntry &entry : journal) {
        writes.append(Json::object({{"action", toJson(entry.step.action)},
                                    {"target", toJson(entry.step.target)},
                                    {"state", toJson(entry.state)},
                                    {"time", toJson(entry.time)},
                                    {"before", entry.before},
                                    {"undo", entry.undoes},
                                    {"undone", patch::isUndone(journal, writes.size())}}));
    }
    return Json::array(writes);
}

} // namespace

Json findingsReport(const QList<agents::Finding> &findings)
{
    return Json::array(mapped(findings, findingReport));
}

Json planReport(const patch::Review &review)
{
    QList<Json> steps;
    for (const patch::PatchStep &step : review.plan.steps)
        steps.append(stepReport(step, review.previews.value(steps.size())));
    const auto input = [](const diagnosis::Input &asked) { return toJson(asked).without("numeric"); };
    return Json::object({{"id", review.id},
                         {"steps", Json::array(steps)},
                         {"inputs", Json::array(mapped(review.plan.inputs, input))},
                         {"sourceChanges", toJson(review.sourceChanges)},
                         {"leftOut", review.leftOut},
                         {"model", review.plan.model},
                         {"policy", toJson(review.policy).without("context")}});
}

Json reportOf(const Run &run)
{
    const agents::RunState &state = run.state;
    QList<Json::Member> report{
        {"schemaVersion", schemaVersion},
        {"runId", run.id},
        {"created", toJson(run.created)},
        {"status", toJson(state.status)},
        {"headline", headlineOf(state)},
        {"cluster", run.target.title()},
        {"demo", run.target.isDemo()},
        {"namespace", state.request.ns},
        {"symptom", state.request.symptom},
        {"findings", findingsReport(state.diagnosis.findings)},
        {"explanation", unlessEmpty(state.diagnosis.explanation)},
        {"model", state.model.requests > 0 || !state.model.notes.isEmpty() ? toJson(state.model) : Json()},
        {"serviceNotes", state.serviceNotes},
        {"settingsNote", unlessEmpty(run.settingsNote)},
        {"proposer", unlessEmpty(state.proposer)},
        {"question", unlessEmpty(state.question)},
        {"conversation", toJson(state.conversation)},
        {"recentChanges", toJson(state.diagnosis.changes)},
        {"checked", state.diagnosis.checked},
        {"unread", toJson(state.diagnosis.unread)},
        {"gaps", state.diagnosis.gaps},
        {"writes", writesReport(state.journal)},
        {"interruption", toJson(state.interruption)},
        {"canUndo", run.canUndo()},
        {"reminders", patch::remindersOf(state.journal)},
        {"plan", state.review ? planReport(*state.review) : Json()},
        {"validation", toJson(state.validation)},
        {"notice", unlessEmpty(state.notice)},
        {"error", toJson(run.error)}};
    report.removeIf([](const Json::Member &member) { return member.second.isNull(); });
    return Json::object(report);
}

Json failureReport(const Error &error)
{
    return Json::object({{"schemaVersion", schemaVersion},
                         {"status", "failed"},
                         {"findings", Json::array()},
                         {"unread", Json::array()},
                         {"error", error.line > 0 ? toJson(error).with("line", error.line) : toJson(error)}});
}

QString describeStatus(agents::Status status)
{
    const QStringList words{Tr::tr("Failed"),      Tr::tr("Healthy"),      Tr::tr("Awaiting approval"),
                            Tr::tr("Needs input"), Tr::tr("Advice only"),  Tr::tr("Cannot diagnose"),
                            Tr::tr("Resolved"),    Tr::tr("Not resolved"), Tr::tr("Rejected"),
                            Tr::tr("Stopped"),     Tr::tr("Undone")};
    return words.value(qsizetype(status));
}

QList<agents::Finding> stillStarting(const agents::RunState &state)
{
    return filtered(state.diagnosis.findings,
                    [](const agents::Finding &finding) { return finding.rule == "in-progress"; });
}

QString headlineOf(const agents::RunState &state)
{
    const bool foundNothing = state.status == agents::Status::CannotDiagnose && state.diagnosis.unread.isEmpty()
                              && !anyOf(state.diagnosis.findings, &agents::Finding::isProblem);
    if ((foundNothing || state.status == agents::Status::Healthy) && !stillStarting(state).isEmpty())
        return Tr::tr("Still starting");
    return foundNothing ? Tr::tr("Found nothing wrong") : describeStatus(state.status);
}

QString describeRisk(patch::PatchStep::Risk risk)
{
    //: Of a risk.
    return QStringList{Tr::tr("low"), Tr::tr("medium"), Tr::tr("high")}.value(qsizetype(risk));
}

} // namespace podwright::session
