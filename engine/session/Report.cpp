#include "session/Report.h"

#include "base/Lists.h"
#include "patch/Diff.h"

namespace podwright::session {

namespace {

constexpr int schemaVersion = 1;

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
                         {"runbooks", finding.runbooks}});
}

Json planReport(const patch::Review &review)
{
    QList<Json> steps;
    for (qsizetype i = 0; i < review.plan.steps.size(); ++i) {
        const patch::StepPreview preview = review.previews.value(i);
        const bool restarts = review.plan.steps[i].action == patch::PatchStep::Action::RestartPod;
        steps.append(toJson(review.plan.steps[i])
                         .without("edits")
                         .with("check", toJson(preview.check))
                         .with("diff", restarts ? QString() : patch::unifiedDiff(preview.live, preview.proposed)));
    }
    const auto input = [](const diagnosis::Input &asked) { return toJson(asked).without("numeric"); };
    return Json::object(
        {{"id", review.id}, {"steps", Json::array(steps)}, {"inputs", Json::array(mapped(review.plan.inputs, input))}});
}

Json writeReport(const patch::JournalEntry &entry)
{
    return Json::object({{"action", toJson(entry.step.action)},
                         {"target", toJson(entry.step.target)},
                         {"state", toJson(entry.state)},
                         {"time", toJson(entry.time)},
                         {"before", entry.before}});
}

} // namespace

Json reportOf(const Run &run)
{
    const agents::RunState &state = run.state;
    QList<Json::Member> report{{"schemaVersion", schemaVersion},
                               {"runId", run.id},
                               {"created", toJson(run.created)},
                               {"status", toJson(state.status)},
                               {"cluster", run.target.title()},
                               {"demo", run.target.isDemo()},
                               {"namespace", state.request.ns},
                               {"symptom", state.request.symptom},
                               {"findings", Json::array(mapped(state.diagnosis.findings, findingReport))},
                               {"recentChanges", toJson(state.diagnosis.changes)},
                               {"checked", state.diagnosis.checked},
                               {"unread", toJson(state.diagnosis.unread)},
                               {"gaps", state.diagnosis.gaps},
                               {"writes", Json::array(mapped(state.journal, writeReport))},
                               {"plan", state.review ? planReport(*state.review) : Json()},
                               {"validation", toJson(state.validation)},
                               {"notice", state.notice.isEmpty() ? Json() : Json(state.notice)},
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
                         {"error", toJson(error)}});
}

QString describeStatus(agents::Status status)
{
    const QStringList words{Tr::tr("Failed"),      Tr::tr("Healthy"),      Tr::tr("Awaiting approval"),
                            Tr::tr("Needs input"), Tr::tr("Advice only"),  Tr::tr("Cannot diagnose"),
                            Tr::tr("Resolved"),    Tr::tr("Not resolved"), Tr::tr("Rejected"),
                            Tr::tr("Stopped")};
    return words.value(qsizetype(status));
}

QString describeWrites(const agents::RunState &state)
{
    const QStringList outcomes{Tr::tr("%1 %2 was sent, and may or may not have been carried out."),
                               Tr::tr("%1 %2 was applied."), Tr::tr("%1 %2 was refused.")};
    const auto sentence = [&](const patch::JournalEntry &entry) {
        return outcomes.value(qsizetype(entry.state)).arg(nameOf(entry.step.action), entry.step.target.toString());
    };
    return state.journal.isEmpty() ? QString()
                                   : Tr::tr("%1 Nothing else was written, and the result is not confirmed.")
                                         .arg(mapped(state.journal, sentence).join(u' '));
}

} // namespace podwright::session
