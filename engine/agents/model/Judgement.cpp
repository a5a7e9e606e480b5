#include "agents/model/Judgement.h"

#include "agents/Exhibits.h"
#include "agents/model/Briefing.h"
#include "agents/model/Prompts.h"
#include "base/Text.h"
#include "diagnosis/model/Complaints.h"
#include "diagnosis/model/References.h"
#include "diagnosis/model/Symptom.h"

namespace podwright::agents {

using strategy::Context;

namespace {

constexpr double certainCause = 0.75;
// A model's opinion of itself is not calibrated, and never outranks a rule that is certain.
constexpr double modelConfidence = 0.7;

QStringList sentencesOf(const Workspace &workspace, const Json &list)
{
    return mapped(list.texts().mid(0, 3),
                  [&](const QString &text) { return shortened(workspace.redactor.text(text), 300); });
}

Result<void> cite(Workspace &workspace, const QStringList &quotations, Finding &finding)
{
    if (quotations.isEmpty())
        return invalid("evidence must hold a line that is copied exactly from the data.");
    for (const QString &quotation : quotations.mid(0, 6)) {
        const std::optional<tools::Reading> reading = workspace.reader().readings().find(quotation);
        if (!reading)
            return invalid(QString("The evidence \"%1\" is not in the data. Copy one line exactly, and add nothing.")
                               .arg(shortened(quotation, 120)));
        finding.cite({reading->source, shortened(quotation, 400)});
        if (reading->logged)
            finding.affects(*reading->logged);
        if (reading->logged && diagnosis::soundsLikeFailure(quotation))
            appendNew(finding.loggedSigns, quotation.simplified());
    }
    return {};
}

// Of the workloads that read a ConfigMap or Secret, those that the symptom names, or the only one.
QList<kube::ObjectRef> usersOf(Workspace &workspace, const kube::ObjectRef &ref)
{
    const diagnosis::Symptom symptom(workspace.state.request.symptom);
    const QList<kube::ObjectRef> users =
        mapped(filtered(assembleWorkloads(workspace.inspector().snapshot(), ref.ns),
                        [&](const diagnosis::Workload &workload) { return refersTo(workload, ref); }),
               &diagnosis::Workload::ref);
    return users.size() == 1 ? users
                             : filtered(users, [&](const kube::ObjectRef &user) { return symptom.names(user.name); });
}

// The finding in a reply, if its object, its field and its evidence exist.
Result<Finding> grounded(Workspace &workspace, const Json &reply, const std::stop_token &stop)
{
    const Result<kube::ObjectRef> ref =
        workspace.reader().resolve({reply["kind"].text(), reply["namespace"].text(), reply["name"].text()}, stop);
    const Result<kube::Object> object = ref ? workspace.cluster->get(*ref, stop) : fail(ref.error());
    const Result<FieldPath> field = object ? FieldPath::parse(reply["field"].text()) : fail(object.error());
    if (!field)
        return fail(field.error());
    if (const std::optional<kube::ObjectRef> owner = object->owner();
        owner && (ref->kind == "Pod" || ref->kind == "ReplicaSet"))
        return invalid(QString("%1 is made by %2. Name the workload that a person would change.")
                           .arg(ref->toString(), owner->toString()));
    if (!field->parent().get(object->json()))
        return invalid(QString("%1 has no field %2.").arg(ref->toString(), field->toString()));
    const auto said = [&](const char *key) { return shortened(workspace.redactor.text(reply[key].text()), 500); };
    if (said("summary").isEmpty())
        return invalid("summary must name the mechanism.");
    Finding finding{.rule = "model",
                    .severity = Finding::Severity::Info,
                    .summary = said("summary"),
                    .confidence = modelConfidence,
                    .rootCause = *ref,
                    .field = field->toString(),
                    .advice = said("next_step").isEmpty() ? Tr::tr("Check this by hand.") : said("next_step")};
    for (const kube::ObjectRef &user : usersOf(workspace, *ref))
        finding.affects(user);
    return cite(workspace, reply["evidence"].texts(), finding).map([&] { return finding; });
}

} // namespace

QString proseOf(const Workspace &workspace, const QString &text, const QString &task)
{
    const bool saysSomething = matches(text, R"((\pL\S*\s+){2}\S*\pL|\pL{12}|\pL\?)")
                               && !systemPrompt(task).contains(text.trimmed().left(60), Qt::CaseInsensitive);
    return saysSomething ? shortened(workspace.redactor.text(text), 1200) : QString();
}

bool leavesRoomForModel(const DiagnosisResult &result)
{
    if (!result.firstAnswers)
        return !result.gaps.isEmpty() || anyOf(result.findings, [](const Finding &finding) {
            return finding.isProblem() || !finding.loggedSigns.isEmpty();
        });
    return result.findings.first().remedies.isEmpty() && result.findings.first().confidence < certainCause;
}

std::optional<QStringList> planInvestigation(const Context &context, Workspace &workspace,
                                             const DiagnosisResult &result, const QStringList &retryContext)
{
    QList<llm::Message> messages{
        fromUser({describeDiagnosis(workspace, result, context.stop),
                  retryContext.isEmpty() ? QString()
                                         : "The last attempt left these gaps:\n" + asData(retryContext.join(u'\n'))})};
    const std::optional<Json> reply = workspace.mind->consult(context, "plan_inspection", messages);
    // That the rules have no answer is a fact, whatever the model makes of it.
    if (!leavesRoomForModel(result) && (!reply || !(*reply)["investigate"].isTrue()))
        return {};
    return sentencesOf(workspace, reply.value_or(Json())["questions"]);
}

QString synthesiseWithModel(const Context &context, Workspace &workspace, const Gathered &gathered,
                            DiagnosisResult &result)
{
    const auto report = [](const QString &title, const QString &text) {
        return text.isEmpty() ? QString() : title + u'\n' + asData(shortened(text, 1500));
    };
    const QString readings = describeReadings(workspace, gathered.firstReading);
    QList<llm::Message> messages{
        fromUser({describeDiagnosis(workspace, result, context.stop), readings,
                  report("The inspector's conclusion, which is no evidence:", gathered.inspection),
                  report("From runbooks and the web, which are no evidence:", gathered.research)})};
    std::optional<Finding> found;
    const std::optional<Json> reply = workspace.mind->consult(context, "synthesise", messages, [&](const Json &said) {
        return said["verdict"] == "found_cause"
                   ? grounded(workspace, said, context.stop).map([&](const Finding &finding) { found = finding; })
                   : Result<void>();
    });
    if (!reply)
        return {};
    result.explanation = proseOf(workspace, (*reply)["analysis"].text(), "synthesise");
    if (!found)
        return (*reply)["verdict"] == "unknown" ? proseOf(workspace, (*reply)["question"].text(), "synthesise")
                                                : QString();
    const Finding first = result.firstAnswers ? result.findings.first() : Finding();
    if (!first.remedies.isEmpty() && first.rootCause == found->rootCause)
        return {}; // It agrees, in its own words.
    found->model = workspace.mind->modelOf(context.agent);
    // A failure in a log overturns a healthy result only for a user who has a complaint.
    if (workspace.state.request.symptom.isEmpty() && !leavesRoomForModel(result))
        found->loggedSigns.clear();
    found->secondsToShow = first.secondsToShow;
    found->runbooks = first.runbooks;
    found->unseen = !result.firstAnswers;
    for (const kube::ObjectRef &victim : result.firstAnswers ? first.involved() : QList<kube::ObjectRef>())
        found->affects(victim);
    result.findings.append(withQuotationsShown(workspace, *found, result.findings));
    return {};
}

void assessModelFinding(const Context &context, Workspace &workspace, const QString &task, DiagnosisResult &result)
{
    Finding &finding = result.findings.last();
    const kube::ObjectRef &cause = finding.rootCause;
    const Result<QString> value =
        workspace.reader().describe({cause.type(), cause.ns, cause.name}, finding.field, context.stop);
    QList<llm::Message> messages{
        fromUser({describeRequest(workspace.state),
                  "The diagnosis:\n" + asData(describeFinding(workspace, finding).section(u':', 1).trimmed()),
                  value && !finding.field.isEmpty() ? "That field holds:\n" + asData(*value) : QString()})};
    const Json reply = workspace.mind->consult(context, task, messages).value_or(Json());
    if (reply["passed"].isTrue()) {
        finding.confidence = std::clamp(reply["confidence"].real(), 0.3, finding.confidence);
        return;
    }
    workspace.mind->note(
        context, Tr::tr("The model's finding did not pass its check, and was set aside: %1").arg(finding.summary));
    result.doubts = sentencesOf(workspace, reply["gaps"]);
    result.explanation.clear();
    result.findings.removeLast();
}

} // namespace podwright::agents
