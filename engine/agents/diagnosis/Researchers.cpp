#include "agents/Agents.h"
#include "agents/model/Briefing.h"
#include "agents/model/Prompts.h"
#include "agents/model/ToolTalk.h"
#include "base/Text.h"
#include "evidence/Complaints.h"
#include "evidence/Names.h"
#include "podwright/Strategy.h"
#include "podwright/StrategyBuilder.h"
#include "tools/RunbookTools.h"
#include "tools/WebTools.h"

namespace podwright::agents {

namespace {

constexpr qsizetype maxRunbooksCited = 2;
constexpr qsizetype maxPagesCited = 5;

// How the two researchers differ.
struct Desk
{
    Descriptor agent;
    QList<strategy::Tool> tools;                               // The first one searches.
    std::function<QStringList(const ResearchOrder &)> queries; // For the first findings, in order.
    Citation::Kind cites;
};

// Code makes the first searches and rates them. A model goes on from there.
struct Lookup
{
    ResearchOrder order;
    Research research;
    std::optional<ToolTalk> talk;
};

Json searchResultOf(const Result<QString> &result)
{
    return Json::parse(result.value_or(QString()).toUtf8()).value_or(Json());
}

void citeHits(const Desk &desk, const Json &hits, QList<Citation> &cited)
{
    const bool fromWeb = desk.cites == Citation::Kind::Web;
    for (const Json &hit : hits.items()) {
        const Citation citation{desk.cites, hit["title"].text(), hit[fromWeb ? "url" : "id"].text(),
                                hit["excerpt"].text()};
        // A second runbook has to fit nearly as well as the first.
        const double needed = std::max(knowledge::lowConfidence, hits.at(0)["confidence"].real() - 0.1);
        if ((fromWeb || hit["confidence"].real() >= needed)
            && cited.size() < (fromWeb ? maxPagesCited : maxRunbooksCited)
            && !mapped(cited, &Citation::target).contains(citation.target))
            cited.append(citation);
    }
}

// Code's searches are one for each finding. All of a model's are about the first.
void takeResults(const strategy::Context &context, const Desk &desk, const strategy::Conversation::Turn &turn,
                 Lookup &lookup)
{
    Research &research = lookup.research;
    for (qsizetype i = 0; i < turn.results.size(); ++i) {
        const Result<QString> &result = turn.results[i];
        if (turn.reply.calls[i].tool != desk.tools.first().name
            || (!result && result.error().kind == Error::Kind::Cancelled)
            || (lookup.talk && !turn.reply.calls[i].arguments["query"].isString()))
            continue;
        const Json found = searchResultOf(result);
        for (const QString &note : result ? found["notes"].texts() : QStringList{result.error().message}) {
            context.report(StatusEvent::Type::ServiceNote, note);
            research.partial = true;
        }
        if (!lookup.talk && i == 0)
            research.confidence = found["hits"].at(0)["confidence"].real();
        citeHits(desk, found["hits"], research.sources[lookup.talk ? 0 : i]);
    }
}

QString verdictOn(const Desk &desk, const Research &research)
{
    const QList<Citation> &cited = research.sources.first();
    if (desk.cites == Citation::Kind::Web)
        return cited.isEmpty() ? Tr::tr("The web has nothing on the main fault.")
                               : Tr::tr("Pages on the main fault: %1.").arg(cited.size());
    return cited.isEmpty() ? Tr::tr("No runbook fits the main fault.")
                           : Tr::tr("The runbook “%1” fits the main fault.").arg(cited.first().title);
}

AgentPtr<ResearchOrder, Research> researching(RagAgent::Powers kit, const Desk &desk)
{
    const auto lookup = std::make_shared<Lookup>();
    const int cap = std::max(2, kit.capOf(desk.agent.name, desk.agent.cap));
    const auto reasoner = [=](const strategy::Context &context,
                              const strategy::Conversation &conversation) -> strategy::Reply {
        const QStringList queries = desk.queries(lookup->order);
        if (conversation.turns.isEmpty()) {
            const auto search = [&](const QString &query) {
                return strategy::ToolCall{desk.tools.first().name, Json::object({{"query", query}})};
            };
            return {queries.isEmpty() ? Tr::tr("There is no fault to look up.") : Message(), mapped(queries, search)};
        }
        takeResults(context, desk, conversation.turns.last(), *lookup);
        if (lookup->talk)
            return lookup->talk->next(context, conversation);
        const Result<QString> first = conversation.turns.last().results.first();
        if (!first || !lookup->order.withModel || !kit.hasModel(context.agent))
            return {verdictOn(desk, lookup->research), {}};
        context.think(verdictOn(desk, lookup->research));
        const llm::Message opening =
            fromUser({"The fault:\n" + asData(queries.first()), "The search found:\n" + asData(*first)});
        return lookup->talk.emplace(*kit.mind(), desk.agent.prompts.first(), QList{opening}, desk.tools, cap - 1)
            .next(context, conversation);
    };
    const auto brief = [lookup](const ResearchOrder &order) {
        lookup->order = order;
        lookup->research = {QList<QList<Citation>>(order.findings.size())};
        lookup->talk.reset();
        return QString();
    };
    const auto conclude = [lookup](const ResearchOrder &, const strategy::TextMessage &answer) {
        Research research = lookup->research;
        research.partial = research.partial || answer.partial;
        research.summary = lookup->talk ? lookup->talk->answer() : QString();
        return research;
    };
    return strategy::adapt<ResearchOrder, Research>(strategy::singleRunStrategy(reasoner, desk.tools, {cap, false}),
                                                    brief, conclude);
}

// The failure in the words of the program or the kubelet, which is what others will have asked about.
std::optional<QString> failureIn(const Finding &finding, evidence::Place::Kind kind)
{
    for (const evidence::Evidence &item : finding.evidence) {
        if (item.place.kind == kind && evidence::soundsLikeFailure(item.text))
            return item.text;
    }
    return {};
}

QString webQueryFor(const Finding &finding)
{
    using Kind = evidence::Place::Kind;
    return failureIn(finding, Kind::Log).value_or(failureIn(finding, Kind::Event).value_or(finding.summary.english()));
}

// Some runbook fits any crash. Where the rules have no remedy, what counts is whether one knows this very error.
QString runbookQueryFor(const Finding &finding)
{
    const std::optional<QString> logged =
        finding.remedies.isEmpty() ? failureIn(finding, evidence::Place::Kind::Log) : std::nullopt;
    return (logged ? QString(finding.rootCause.name + u' ' + *logged)
                   : QString(finding.rule + u' ' + finding.summary.english()))
        .simplified();
}

} // namespace

Descriptor RagAgent::describe()
{
    return {.name = "rag_agent",
            .title = Tr::tr("RAG Agent"),
            .purpose = Tr::tr("Looks up runbooks"),
            .prompts = {"research"},
            .cap = 5};
}

RagAgent::Ptr RagAgent::build(Powers kit)
{
    const auto queries = [](const ResearchOrder &order) { return mapped(order.findings, runbookQueryFor); };
    const QList<strategy::Tool> tools = tools::runbookTools([kit] { return kit.reach().library; });
    return asAgent<RagAgent>(researching(kit, {describe(), tools, queries, Citation::Kind::Runbook}));
}

Descriptor WebSearchAgent::describe()
{
    return {.name = "web_search_agent",
            .title = Tr::tr("Web Search Agent"),
            .purpose = Tr::tr("Searches the web"),
            .prompts = {"search_web"},
            .cap = 5};
}

WebSearchAgent::Ptr WebSearchAgent::build(Powers kit)
{
    const auto queries = [](const ResearchOrder &order) { return mapped(order.findings.mid(0, 1), webQueryFor); };
    const strategy::Tool tool = tools::webSearchTool([kit](const strategy::Context &context) {
        return tools::WebAccess{kit.outbound(), kit.reach().search.value_or(ServiceConfig()), serviceListener(context),
                                namesIn(kit.collector().snapshot())};
    });
    const auto obstacle = [kit] {
        const Reach &reach = kit.reach();
        return reach.search || !reach.searchObstacle.isEmpty() ? reach.searchObstacle
                                                               : Tr::tr("No search service is set up.");
    };
    return asAgent<WebSearchAgent>(researching(kit, {describe(), {tool}, queries, Citation::Kind::Web}), obstacle);
}

} // namespace podwright::agents
