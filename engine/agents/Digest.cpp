#include "agents/Digest.h"

#include "agents/diagnosis/Inquiry.h"
#include "agents/diagnosis/Quality.h"
#include "agents/patching/PatchTeam.h"
#include "base/Text.h"
#include "podwright/Strategy.h"

namespace podwright::agents {

namespace {

constexpr qsizetype maxDigestItems = 5;
constexpr qsizetype maxDigestText = 300;

class Digester
{
public:
    explicit Digester(const Redactor &redactor)
        : m_redactor(redactor)
    {}

    Json operator()(const std::any &value) const
    {
        return ofAny<DiagnosisRequest, DiagnosisResult, Inquiry, InspectionOrder, InspectionReport, ResearchOrder,
                     Research, QualityAssessment, patch::Review, Decision, patch::ApprovedPlan, Executed, Applied,
                     ValidationResult, PatchTeam::Harm, GiveUp, QString, Status, strategy::Conversation,
                     strategy::ToolCalls, strategy::TextMessage>(value);
    }

private:
    template<typename First, typename... Rest>
    Json ofAny(const std::any &value) const
    {
        if (const auto *known = std::any_cast<First>(&value))
            return of(*known);
        if constexpr (sizeof...(Rest) > 0)
            return ofAny<Rest...>(value);
        return {};
    }

    static Json record(const QList<Json::Member> &members)
    {
        return Json::object(filtered(members, [](const Json::Member &member) { return bool(member.second); }));
    }

    static Json flag(bool set) { return set ? Json(true) : Json(); }
    static Json count(qsizetype number) { return number > 0 ? Json(qint64(number)) : Json(); }

    // Masked before it is cut, as a part of a secret would not be recognised.
    Json text(const QString &whole) const
    {
        return whole.isEmpty() ? Json() : Json(shortened(m_redactor.text(whole), maxDigestText));
    }

    template<typename T>
    Json list(const QList<T> &all, const auto &describe) const
    {
        QList<Json> items =
            mapped(all.mid(0, maxDigestItems), [&](const T &item) { return text(std::invoke(describe, item)); });
        if (all.size() > maxDigestItems)
            items.append(Tr::tr("and %1 more").arg(all.size() - maxDigestItems));
        return items.isEmpty() ? Json() : Json::array(items);
    }
    Json list(const Messages &all) const { return list(all, std::identity()); }

    Json of(const DiagnosisRequest &request) const
    {
        return record({{"namespace", request.ns.isEmpty() ? Json("*") : text(request.ns)},
                       {"hasSymptom", !request.symptom.isEmpty()},
                       {"gaps", list(request.retryContext)}});
    }

    Json of(const DiagnosisResult &result) const
    {
        const bool blames = result.firstAnswers && !result.findings.isEmpty();
        return record({{"rootCause", blames ? text(result.findings.first().rootCause.toString()) : Json()},
                       {"foundNothing", flag(!blames || !result.findings.first().isExplained())},
                       {"findings", list(result.findings, &Finding::summary)},
                       {"checked", list(result.checked)},
                       {"unread", count(result.unread.size())},
                       {"gaps", list(result.gaps)},
                       {"partial", flag(result.partial)},
                       {"explanation", text(result.explanation)}});
    }

    Json of(const Inquiry &inquiry) const
    {
        return record(
            of(inquiry.request).without("gaps").members()
            + of(inquiry.result).without("checked").without("foundNothing").members()
            + of(inquiry.research).without("partial").without("explanation").without("foundNothing").members());
    }

    Json of(const InspectionOrder &order) const { return of(order.request); }

    Json of(const InspectionReport &report) const
    {
        return report.conclusion.isEmpty() ? of(report.result)
                                           : of(report.result).with("text", text(report.conclusion));
    }

    Json of(const ResearchOrder &order) const
    {
        return record({{"findings", list(order.findings, &Finding::summary)}});
    }

    Json of(const Research &research) const
    {
        QStringList titles;
        for (const QList<Citation> &cited : research.sources)
            titles += mapped(cited, &Citation::title);
        return record({{"sources", list(titles)},
                       {"foundNothing", flag(titles.isEmpty())},
                       {"partial", flag(research.partial)},
                       {"explanation", text(research.summary)}});
    }

    Json of(const QualityAssessment &quality) const
    {
        return record({{"passed", quality.passed},
                       {"confidence", quality.confidence > 0 ? Json(quality.confidence) : Json()},
                       {"gaps", list(quality.gaps)},
                       {"recommendation", text(quality.recommendation)}});
    }

    Json of(const patch::Review &review) const
    {
        return record({{"plan", text(review.id)},
                       {"steps", list(review.plan.steps, patch::stepInWords)},
                       {"inputs", list(review.plan.inputs, &Input::name)},
                       {"model", text(review.plan.model)}});
    }

    static Json of(const Decision &decision)
    {
        const QStringList kinds{"approve", "edit", "reject", "undo", "answer"};
        return record({{"decision", kinds.value(qsizetype(decision.kind))},
                       {"valuesGiven", count(decision.values.size())},
                       {"stepsEdited", count(decision.proposed.size())},
                       {"stepsDropped", count(decision.dropped.size())}});
    }

    Json of(const patch::ApprovedPlan &plan) const
    {
        return record(
            {{"plan", text(plan.review().id)},
             {"steps", list(plan.steps(), [](const patch::PreparedStep &one) { return patch::stepInWords(one.step); })},
             {"undoes", flag(plan.undoes())}});
    }

    Json of(const Executed &executed) const
    {
        return record(of(executed.plan).members()
                      + QList<Json::Member>{{"stepsTried", qint64(executed.done)},
                                            {"failure", text(executed.failure.value_or(Error()).message)}});
    }

    static Json of(const Applied &applied) { return record({{"applied", toJson(applied.finished)}}); }

    Json of(const ValidationResult &validation) const
    {
        return record({{"resolved", validation.resolved},
                       {"text", text(validation.summary)},
                       {"harmful", flag(validation.harmful)},
                       {"findings", list(validation.findings, &Finding::summary)},
                       {"explanation", text(validation.explanation)}});
    }

    static Json of(const PatchTeam::Harm & /*harm*/) { return record({{"harmful", true}}); }
    Json of(const GiveUp &end) const { return record({{"gaps", list(end.gaps)}}); }
    // A question or an answer in free text, of which only the length is told.
    static Json of(const QString &prose) { return record({{"characters", qint64(prose.size())}}); }
    static Json of(Status status) { return record({{"status", nameOf(status)}}); }

    static Json of(const strategy::Conversation &conversation)
    {
        const QList<Result<QString>> results = conversation.turns.value(conversation.turns.size() - 1).results;
        const auto hasFailed = [](const Result<QString> &result) { return !result; };
        return record({{"turns", qint64(conversation.turns.size())},
                       {"results", count(results.size())},
                       {"failedCalls", count(std::ranges::count_if(results, hasFailed))}});
    }

    Json of(const strategy::ToolCalls &calls) const
    {
        const strategy::Reply &reply = calls.conversation.turns.last().reply;
        return record({{"text", text(reply.text)}, {"tools", list(reply.calls, &strategy::ToolCall::tool)}});
    }

    Json of(const strategy::TextMessage &message) const
    {
        return record({{"text", text(message.text)}, {"partial", flag(message.partial)}});
    }

    const Redactor &m_redactor;
};

} // namespace

strategy::Digest digestWith(const Redactor &redactor)
{
    return Digester(redactor);
}

} // namespace podwright::agents
