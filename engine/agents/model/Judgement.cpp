#include "agents/model/Judgement.h"

#include "agents/diagnosis/Exhibits.h"
#include "agents/model/Briefing.h"
#include "agents/model/Prompts.h"
#include "base/Text.h"
#include "evidence/Complaints.h"
#include "evidence/Symptom.h"
#include "objects/References.h"

namespace podwright::agents {

using strategy::Context;

namespace {

QStringList sentencesOf(ReadingKit kit, const Json &list)
{
    return mapped(list.texts().mid(0, 3),
                  [&](const QString &text) { return shortened(kit.redactor().text(text), 300); });
}

Result<void> cite(ReadingKit kit, const QStringList &quotations, Finding &finding)
{
    if (quotations.isEmpty())
        return invalid("evidence must hold a line that is copied exactly from the data.");
    for (const QString &quotation : quotations.mid(0, 6)) {
        const std::optional<tools::Reading> reading = kit.reader().readings().find(quotation);
        if (!reading)
            return invalid(QString("The evidence \"%1\" is not in the data. Copy one line exactly, and add nothing.")
                               .arg(shortened(quotation, 120)));
        finding.cite({reading->source, shortened(quotation, 400)});
        if (reading->logged)
            finding.affects(*reading->logged);
        if (reading->logged && evidence::soundsLikeFailure(quotation))
            appendNew(finding.loggedSigns, quotation.simplified());
    }
    return {};
}

// Of the workloads that read a ConfigMap or Secret, those that the symptom names, or the only one.
QList<kube::ObjectRef> usersOf(ReadingKit kit, const kube::ObjectRef &ref)
{
    const evidence::Symptom symptom(kit.state().request.symptom);
    const QList<kube::ObjectRef> users =
        mapped(filtered(kit.collector().snapshot().workloads(ref.ns),
                        [&](const objects::Workload &workload) { return refersTo(workload, ref); }),
               &objects::Workload::ref);
    return users.size() == 1 ? users
                             : filtered(users, [&](const kube::ObjectRef &user) { return symptom.names(user.name); });
}

// The finding in a reply, if its object, its field and its evidence exist.
Result<Finding> grounded(ReadingKit kit, const Json &reply, const std::stop_token &stop)
{
    const Result<kube::ObjectRef> ref =
        kit.reader().resolve({reply["kind"].text(), reply["namespace"].text(), reply["name"].text()}, stop);
    const Result<kube::Object> object = ref ? kit.reader().object(*ref, stop) : fail(ref.error());
    const Result<FieldPath> field = object ? FieldPath::parse(reply["field"].text()) : fail(object.error());
    if (!field)
        return fail(field.error());
    if (const std::optional<kube::ObjectRef> owner = object->owner();
        owner && (ref->kind == "Pod" || ref->kind == "ReplicaSet"))
        return invalid(QString("%1 is made by %2. Name the workload that a person would change.")
                           .arg(ref->toString(), owner->toString()));
    if (!field->parent().get(object->json()))
        return invalid(QString("%1 has no field %2.").arg(ref->toString(), field->toString()));
    const auto said = [&](const char *key) { return shortened(kit.redactor().text(reply[key].text()), 500); };
    if (said("summary").isEmpty())
        return invalid("summary must name the mechanism.");
    Finding finding{
        {.rule = "model",
         .severity = diagnosis::Severity::Info,
         .summary = said("summary"),
         .rootCause = *ref,
         .field = field->toString(),
         .advice = said("next_step").isEmpty() ? Tr::tr("Check this by hand.") : Message(said("next_step"))}};
    // A model's opinion of itself is not calibrated, and never outranks a rule that is certain.
    finding.setCertainty(diagnosis::Certainty::Likely);
    for (const kube::ObjectRef &user : usersOf(kit, *ref))
        finding.affects(user);
    return cite(kit, reply["evidence"].texts(), finding).map([&] { return finding; });
}

} // namespace

QString proseOf(ReadingKit kit, const QString &text, const QString &task)
{
    const bool saysSomething = matches(text, R"((\pL\S*\s+){2}\S*\pL|\pL{12}|\pL\?)")
                               && !systemPrompt(task).contains(text.trimmed().left(60), Qt::CaseInsensitive);
    return saysSomething ? shortened(kit.redactor().text(text), 1200) : QString();
}

bool leavesRoomForModel(const DiagnosisResult &result)
{
    if (!result.firstAnswers)
        return !result.gaps.isEmpty() || anyOf(result.findings, [](const Finding &finding) {
            return finding.isProblem() || !finding.loggedSigns.isEmpty();
        });
    return result.findings.first().remedies.isEmpty()
           && result.findings.first().certainty != diagnosis::Certainty::Confirmed;
}

std::optional<QStringList> planInvestigation(const Context &context, ReadingKit kit, const DiagnosisResult &result,
                                             const QStringList &retryContext)
{
    QList<llm::Message> messages{
        fromUser({describeDiagnosis(kit, result, context.stop),
                  retryContext.isEmpty() ? QString()
                                         : "The last attempt left these gaps:\n" + asData(retryContext.join(u'\n'))})};
    const std::optional<Json> reply = kit.mind()->consult(context, "plan_inspection", messages);
    // That the rules have no answer is a fact, whatever the model makes of it.
    if (!leavesRoomForModel(result) && (!reply || !(*reply)["investigate"].isTrue()))
        return {};
    return sentencesOf(kit, reply.value_or(Json())["questions"]);
}

QString synthesiseWithModel(const Context &context, ReadingKit kit, const Gathered &gathered, DiagnosisResult &result)
{
    const auto report = [](const QString &title, const QString &text) {
        return text.isEmpty() ? QString() : title + u'\n' + asData(shortened(text, 1500));
    };
    const QString readings = describeReadings(kit, gathered.firstReading);
    QList<llm::Message> messages{
        fromUser({describeDiagnosis(kit, result, context.stop), readings,
                  report("The inspector's conclusion, which is no evidence:", gathered.inspection),
                  report("From runbooks and the web, which are no evidence:", gathered.research)})};
    std::optional<Finding> found;
    const std::optional<Json> reply = kit.mind()->consult(context, "synthesise", messages, [&](const Json &said) {
        return said["verdict"] == "found_cause"
                   ? grounded(kit, said, context.stop).map([&](const Finding &finding) { found = finding; })
                   : Result<void>();
    });
    if (!reply)
        return {};
    result.explanation = proseOf(kit, (*reply)["analysis"].text(), "synthesise");
    if (!found)
        return (*reply)["verdict"] == "unknown" ? proseOf(kit, (*reply)["question"].text(), "synthesise") : QString();
    const Finding first = result.firstAnswers ? result.findings.first() : Finding();
    if (!first.remedies.isEmpty() && first.rootCause == found->rootCause)
        return {}; // It agrees, in its own words.
    found->model = kit.mind()->modelOf(context.agent);
    // A failure in a log overturns a healthy result only for a user who has a complaint.
    if (kit.state().request.symptom.isEmpty() && !leavesRoomForModel(result))
        found->loggedSigns.clear();
    found->secondsToShow = first.secondsToShow;
    found->runbooks = first.runbooks;
    found->unseen = !result.firstAnswers;
    for (const kube::ObjectRef &victim : result.firstAnswers ? first.involved() : QList<kube::ObjectRef>())
        found->affects(victim);
    result.findings.append(withQuotationsShown(kit, *found, result.findings));
    return {};
}

void assessModelFinding(const Context &context, ReadingKit kit, const QString &task, DiagnosisResult &result)
{
    Finding &finding = result.findings.last();
    const kube::ObjectRef &cause = finding.rootCause;
    const Result<QString> value =
        kit.reader().describe({cause.type(), cause.ns, cause.name}, finding.field, context.stop);
    QList<llm::Message> messages{
        fromUser({describeRequest(kit.state()), "The diagnosis:\n" + asData(describeCause(kit, finding)),
                  value && !finding.field.isEmpty() ? "That field holds:\n" + asData(*value) : QString()})};
    const Json reply = kit.mind()->consult(context, task, messages).value_or(Json());
    if (reply["passed"].isTrue()) {
        finding.confidence = std::clamp(reply["confidence"].real(), 0.3, finding.confidence);
        return;
    }
    kit.mind()->note(context,
                     Tr::tr("The model's finding did not pass its check, and was set aside: %1").arg(finding.summary));
    result.doubts = sentencesOf(kit, reply["gaps"]);
    result.explanation.clear();
    result.findings.removeLast();
}

} // namespace podwright::agents
