#include "agents/diagnosis/Exhibits.h"
#include "agents/diagnosis/Guest.h"
#include "agents/diagnosis/Inquiry.h"
#include "agents/diagnosis/Quality.h"
#include "agents/model/Briefing.h"
#include "agents/model/Choice.h"
#include "agents/model/Judgement.h"
#include "agents/model/Prompts.h"
#include "base/Text.h"
#include "diagnosis/Challenge.h"
#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"

#include <span>

namespace podwright::agents {

using strategy::Context;

namespace {

constexpr qsizetype maxQuestions = 2;

// A model is asked only where its answer can change the outcome. On a retry, it has to have something new to go on.
bool leavesRoomForModel(DiagnosisSupervisor::Powers kit, const Inquiry &inquiry)
{
    const Finding *leader = inquiry.result.leader();
    return kit.hasModel("diagnosis_supervisor") && (!leader || diagnosis::isOpenToChallenge(*leader))
           && (inquiry.request.retries == 0 || !kit.state().diagnosis.doubts.isEmpty());
}

AgentPtr<Inquiry, Inquiry> inspecting(DiagnosisSupervisor::Powers kit, const ClusterInspector::Ptr &inspector)
{
    const auto order = [](const Inquiry &inquiry) {
        return InspectionOrder{inquiry.request, inquiry.gathered.dossier, inquiry.result};
    };
    return strategy::adapt<Inquiry, Inquiry>(inspector, order, [kit](Inquiry inquiry, const InspectionReport &report) {
        inquiry.result = report.result;
        inquiry.gathered.conclusion = report.conclusion;
        const bool modelIsNext = inquiry.stage == Inquiry::Stage::Rules && leavesRoomForModel(kit, inquiry);
        inquiry.stage = modelIsNext ? Inquiry::Stage::Planning : Inquiry::Stage::Concluding;
        return inquiry;
    });
}

void addCitations(DiagnosisSupervisor::Powers kit, Finding &finding, const QList<Citation> &citations)
{
    for (Citation citation : citations) {
        citation.title = kit.redactor().text(citation.title);
        citation.text = kit.redactor().text(citation.text);
        appendNew(finding.citations, citation);
        if (citation.kind == Citation::Kind::Runbook)
            appendNew(finding.runbooks, citation.title);
    }
}

void recallIncidents(const Context &context, DiagnosisSupervisor::Powers kit, QList<Finding> &findings)
{
    for (Finding &finding :
         std::span(findings).first(size_t(std::min(findings.size(), Inquiry::maxFindingsResearched)))) {
        if (const auto past = finding.isProblem() && kit.reach().recall ? kit.reach().recall(finding) : std::nullopt) {
            context.think(Tr::tr("Run %1 repaired the like of this before.").arg(past->target));
            addCitations(kit, finding, {*past});
        }
    }
}

// A model's finding comes after the RAG Agent's turn. Shared words prove no fit, so its judge chooses among these.
void offerRunbooks(const Context &context, DiagnosisSupervisor::Powers kit, Finding &finding)
{
    const knowledge::Found found =
        kit.reach().library.search(finding.summary.english(), 3, context.stop).value_or(knowledge::Found());
    for (const QString &note : found.notes)
        context.report(StatusEvent::Type::ServiceNote, note);
    for (const knowledge::Hit &hit : found.hits)
        addCitations(kit, finding, {{Citation::Kind::Runbook, hit.title, hit.id, hit.excerpt}});
}

AgentPtr<Inquiry, Inquiry> consulting(DiagnosisSupervisor::Powers kit, const AgentPtr<ResearchOrder, Research> &agent)
{
    const auto order = [](const Inquiry &inquiry) {
        return ResearchOrder{inquiry.problems(), !inquiry.gathered.dossier.isEmpty() && !inquiry.gathered.hasAnswer()};
    };
    return strategy::adapt<Inquiry, Inquiry>(agent, order, [kit](Inquiry inquiry, const Research &research) {
        for (qsizetype i = 0; i < research.sources.size(); ++i)
            addCitations(kit, inquiry.result.findings[i], research.sources[i]);
        inquiry.research = research;
        inquiry.gathered.research = QString(inquiry.gathered.research + u'\n' + research.summary).trimmed();
        return inquiry;
    });
}

Inquiry planForModel(const Context &context, DiagnosisSupervisor::Powers kit, Inquiry inquiry)
{
    using namespace std::chrono_literals;
    kit.state().diagnosis = inquiry.result;
    context.report(StatusEvent::Type::Findings);
    DiagnosisResult &result = inquiry.result;
    const Finding *leader = result.leader();
    const Focus focus = focusOf(kit, result, context.stop);
    inquiry.stage = Inquiry::Stage::Concluding;
    if (!leader && result.gaps.isEmpty() && !focus.logsFailures) {
        context.think(Tr::tr("There is no signal, complaint or logged failure for a model to explain."));
        return inquiry;
    }
    // A plan that the rules already have is not kept waiting for long.
    kit.mind()->allow(leader && !leader->remedies.isEmpty() ? 120s : Mind::patience);
    if (kit.mind()->isSmall(context.agent)) {
        if (const std::optional<Finding> hint = chooseWithModel(context, kit, result, focus))
            result.findings.first() = diagnosis::contest(result.findings.first(), *hint, false);
        return inquiry;
    }
    context.think(Tr::tr("The rules have confirmed no cause, so the model has its turn."));
    const QStringList doubts = inquiry.request.retryContext;
    inquiry.gathered.dossier =
        fromUser({dossierOf(kit, result, focus, context.stop),
                  doubts.isEmpty() ? QString() : "The last attempt left these gaps:\n" + asData(doubts.join(u'\n'))})
            .text;
    inquiry.gathered.firstReading = kit.reader().readings().all().size();
    if (kit.hasModel("cluster_inspector"))
        inquiry.stage = Inquiry::Stage::Investigating;
    return inquiry;
}

Result<Inquiry> planInspection(const Context &context, DiagnosisSupervisor::Powers kit, const Inquiry &inquiry)
{
    const DiagnosisRequest &request = inquiry.request;
    if (inquiry.stage == Inquiry::Stage::Planning)
        return planForModel(context, kit, inquiry);
    if (!request.retryContext.isEmpty()) {
        context.think(Tr::tr("This time: longer logs, and the logs of more ready pods."));
        return inquiry;
    }
    context.think(Tr::tr("Inspect %1: the workloads first, then whatever their faults lead to.")
                      .arg(request.ns.isEmpty() ? Tr::tr("all namespaces") : Tr::tr("namespace %1").arg(request.ns)));
    return kit.collector().checkScope(request.ns, context.stop).map([&] { return inquiry; });
}

Inquiry synthesise(const Context &context, DiagnosisSupervisor::Powers kit, Inquiry inquiry)
{
    DiagnosisResult &result = inquiry.result;
    const Finding first = result.findings.value(0);
    if (result.firstAnswers) {
        context.think(Tr::tr("Root cause: %1").arg(first.summary));
        if (!first.affected.isEmpty())
            context.think(Tr::tr("It also affects %1.").arg(mapped(first.affected, &ObjectRef::toString).join(", ")));
    } else {
        context.think(Tr::tr("No fault answers the symptom. Checked: %1.")
                          .arg(result.checked.isEmpty() ? Tr::tr("nothing") : result.checked.join(", ")));
    }
    if (inquiry.gathered.dossier.isEmpty())
        return inquiry;
    const auto [finding, test, explanation, question] = concludeWithModel(context, kit, inquiry.gathered, result);
    result.challenger = finding;
    result.explanation = explanation;
    inquiry.test = test;
    // Only a run that would otherwise end without an answer is held up.
    RunState &state = kit.state();
    if (const QualityAssessment quality = checkDiagnosisQuality(result);
        !question.isEmpty() && !quality.passed && state.answers.size() < maxQuestions) {
        state.diagnosis = result;
        state.diagnosis.gaps = quality.gaps;
        state.status = Status::CannotDiagnose;
        state.question = inquiry.question = question;
        state.answers.append({question});
    }
    return inquiry;
}

Inquiry takeAnswer(const Context &context, DiagnosisSupervisor::Powers kit, const Decision &decision)
{
    RunState &state = kit.state();
    kit.collector().learnSecrets({state.request.ns}, context.stop);
    state.answers.last().answer = shortened(kit.redactor().text(decision.text), 2000);
    state.attempts = 0;
    return {state.request};
}

DiagnosisResult validateOwnWork(const Context &context, DiagnosisSupervisor::Powers kit, Inquiry inquiry)
{
    DiagnosisResult &result = inquiry.result;
    recallIncidents(context, kit, result.findings);
    result.quality = selfValidate(result);
    if (result.challenger) {
        Finding finding = *result.challenger;
        if (const Result<void> tested = runTest(context, kit, inquiry.test, finding); tested) {
            offerRunbooks(context, kit, finding);
            QList<Finding> own{withQuotationsShown(kit, finding, result.findings)};
            recallIncidents(context, kit, own);
            result.challenger = own.first();
            result.quality = {true, finding.confidence, {}, Tr::tr("Go on.")};
        } else {
            setAside(context, kit, result, {tested.error().message});
        }
    }
    context.think(result.quality.passed ? Tr::tr("Confidence: %1%.").arg(qRound(result.quality.confidence * 100))
                                        : result.quality.gaps.join(u' '));
    return result;
}

QualityAssessment assessRunbooks(const Inquiry &inquiry)
{
    return {!inquiry.needsWeb(),
            inquiry.research.confidence,
            {},
            inquiry.needsWeb() ? Tr::tr("The runbooks say little about this, so the web might help.")
                               : Tr::tr("There is no need to search the web.")};
}

} // namespace

Descriptor DiagnosisSupervisor::describe()
{
    return {.name = "diagnosis_supervisor",
            .title = Tr::tr("Diagnosis Supervisor"),
            .purpose = Tr::tr("Settles on the cause"),
            .prompts = {"synthesise", "choose"},
            .words = {{"plan_inspection", Tr::tr("Plan the Inspection")},
                      {"check_rag_confidence", Tr::tr("Rate the Runbooks")},
                      {"synthesise", Tr::tr("Conclude")},
                      {"ask_user", Tr::tr("Question for You")},
                      {"take_answer", Tr::tr("Take the Answer")},
                      {"self_validate", Tr::tr("Check Own Work")},
                      {"rules suffice", Tr::tr("rules suffice")},
                      {"model's turn", Tr::tr("model's turn")},
                      {"low or partial", Tr::tr("low or partial")},
                      {"confident", Tr::tr("confident")},
                      {"a question", Tr::tr("a question")},
                      {"answer", Tr::tr("answer")}}};
}

DiagnosisSupervisor::Ptr DiagnosisSupervisor::build(Powers kit, const ClusterInspector::Ptr &inspector,
                                                    const RagAgent::Ptr &librarian, const WebSearchAgent::Ptr &searcher)
{
    const auto with = [kit](auto work) {
        return [kit, work](const Context &context, const auto &input) { return work(context, kit, input); };
    };
    strategy::StrategyBuilder<DiagnosisRequest, DiagnosisResult> g("diagnosis");
    const auto plan = g.node<Inquiry, Inquiry>("plan_inspection", with(planInspection));
    const auto inspect = g.subgraph(inspecting(kit, inspector));
    const auto runbooks = g.subgraph(consulting(kit, librarian));
    const auto route =
        g.node<Inquiry, Inquiry>("check_rag_confidence", [searcher](const Context &context, const Inquiry &inquiry) {
            context.think(assessRunbooks(inquiry).recommendation);
            if (!inquiry.needsWeb())
                strategy::reportSkipped(context, searcher->shape(), Tr::tr("The web is not needed."));
            return inquiry;
        });
    const auto web = g.subgraph(consulting(kit, searcher));
    const auto conclude = g.node<Inquiry, Inquiry>("synthesise", with(synthesise));
    const auto ask = g.pause<Inquiry, Decision>(questionName());
    const auto answered = g.node<Decision, Inquiry>("take_answer", with(takeAnswer));
    const auto validate = g.node<Inquiry, DiagnosisResult>("self_validate", with(validateOwnWork));

    g.edge(g.start().forwardTo(plan).transformed([](const DiagnosisRequest &request) { return Inquiry{request}; }));
    g.edge(plan.forwardTo(runbooks).onCondition("rules suffice", std::not_fn(&Inquiry::needsInspector)));
    g.edge(plan.forwardTo(inspect));
    g.edge(inspect.forwardTo(plan).onCondition(
        "model's turn", [](const Inquiry &inquiry) { return inquiry.stage == Inquiry::Stage::Planning; }));
    g.edge(inspect.forwardTo(runbooks));
    g.edge(runbooks.forwardTo(route));
    g.edge(route.forwardTo(web).onCondition("low or partial", &Inquiry::needsWeb));
    g.edge(route.forwardTo(conclude).onCondition("confident", std::not_fn(&Inquiry::needsWeb)));
    g.edge(web.forwardTo(conclude));
    g.edge(conclude.forwardTo(ask).onCondition("a question",
                                               [](const Inquiry &inquiry) { return !inquiry.question.isEmpty(); }));
    g.edge(conclude.forwardTo(validate));
    g.edge(ask.forwardTo(answered));
    g.edge(answered.forwardTo(plan));
    // Only the output of a node matters to the edge that leaves it.
    strategy::NodeRef<DiagnosisResult, DiagnosisResult> last{validate.index};
    for (const CustomAgent &agent : filtered(kit.reach().agents, std::identity())) {
        const auto guest = g.subgraph(asGuest(kit, agent));
        g.edge(std::exchange(last, guest).forwardTo(guest));
    }
    g.edge(last.forwardTo(g.finish()));

    g.assess(inspect, [](const Inquiry &inquiry) { return selfValidate(inquiry.result); });
    g.assess(runbooks, assessRunbooks);
    g.assess(route, assessRunbooks);
    g.assess(validate, [](const DiagnosisResult &result) { return result.quality; });
    return asAgent<DiagnosisSupervisor>(g.build());
}

} // namespace podwright::agents
