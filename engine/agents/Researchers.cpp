#include "agents/Agents.h"
#include "agents/model/Briefing.h"
#include "agents/model/Prompts.h"
#include "agents/model/ToolTalk.h"
#include "base/BackTranslation.h"
#include "base/Text.h"
#include "diagnosis/Names.h"
#include "diagnosis/model/Complaints.h"
#include "strategy/Adapter.h"
#include "strategy/Agent.h"
#include "strategy/SingleRun.h"
#include "tools/RunbookTools.h"
#include "tools/WebTools.h"

namespace podwright::agents {

using diagnosis::Citation;

namespace {

constexpr int researchCap = 5;
constexpr qsizetype maxRunbooksCited = 2;
constexpr qsizetype maxPagesCited = 5;

// How the two researchers differ.
struct Desk
{
    QString agent;
    QString prompt;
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
            context.report(strategy::StatusEvent::Type::ServiceNote, note);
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

AgentPtr<ResearchOrder, Research> researching(Workspace &workspace, const Desk &desk)
{
    const auto lookup = std::make_shared<Lookup>();
    const int cap = std::max(2, workspace.capOf(desk.agent, researchCap));
    const auto reasoner = [=, &workspace](const strategy::Context &context,
                                          const strategy::Conversation &conversation) -> strategy::Reply {
        const QStringList queries = desk.queries(lookup->order);
        if (conversation.turns.isEmpty()) {
            const auto search = [&](const QString &query) {
                return strategy::ToolCall{desk.tools.first().name, Json::object({{"query", query}})};
            };
            return {queries.isEmpty() ? Tr::tr("There is no fault to look up.") : QString(), mapped(queries, search)};
        }
        takeResults(context, desk, conversation.turns.last(), *lookup);
        if (lookup->talk)
            return lookup->talk->next(context, conversation);
        const Result<QString> first = conversation.turns.last().results.first();
        if (!first || !lookup->order.withModel || !workspace.hasModel(context.agent))
            return {verdictOn(desk, lookup->research), {}};
        context.think(verdictOn(desk, lookup->research));
        const llm::Message opening =
            fromUser({"The fault:\n" + asData(queries.first()), "The search found:\n" + asData(*first)});
        return lookup->talk.emplace(*workspace.mind, desk.prompt, QList{opening}, desk.tools, cap - 1)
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
std::optional<QString> failureIn(const Finding &finding, diagnosis::Place::Kind kind)
{
    for (const diagnosis::Evidence &item : finding.evidence) {
        if (item.place.kind == kind && diagnosis::soundsLikeFailure(item.text))
            return item.text;
    }
    return {};
}

QString webQueryFor(const Finding &finding)
{
    using Kind = diagnosis::Place::Kind;
    return failureIn(finding, Kind::Log).value_or(failureIn(finding, Kind::Event).value_or(inEnglish(finding.summary)));
}

// Some runbook fits any crash. Where the rules have no remedy, what counts is whether one knows this very error.
QString runbookQueryFor(const Finding &finding)
{
    const std::optional<QString> logged =
        finding.remedies.isEmpty() ? failureIn(finding, diagnosis::Place::Kind::Log) : std::nullopt;
    return (logged ? QString(finding.rootCause.name + u' ' + *logged)
                   : QString(finding.rule + u' ' + inEnglish(finding.summary)))
        .simplified();
}

} // namespace

AgentPtr<ResearchOrder, Research> ragAgent(Workspace &workspace)
{
    const auto queries = [](const ResearchOrder &order) { return mapped(order.findings, runbookQueryFor); };
    const QList<strategy::Tool> tools = tools::runbookTools([&workspace] { return workspace.reach.library; });
    return strategy::makeAgent(
        "rag_agent", Tr::tr("RAG Agent"),
        researching(workspace, {"rag_agent", "research", tools, queries, Citation::Kind::Runbook}));
}

AgentPtr<ResearchOrder, Research> webSearchAgent(Workspace &workspace)
{
    const auto queries = [](const ResearchOrder &order) { return mapped(order.findings.mid(0, 1), webQueryFor); };
    const strategy::Tool tool = tools::webSearchTool([&workspace](const strategy::Context &context) {
        return tools::WebAccess{workspace.gate.get(), workspace.reach.search.value_or(llm::ServiceConfig()),
                                serviceListener(context), namesIn(workspace.inspector().snapshot())};
    });
    const auto obstacle = [&workspace] {
        const Reach &reach = workspace.reach;
        return reach.search || !reach.searchObstacle.isEmpty() ? reach.searchObstacle
                                                               : Tr::tr("No search service is set up.");
    };
    return strategy::makeAgent(
        "web_search_agent", Tr::tr("Web Search Agent"),
        researching(workspace, {"web_search_agent", "search_web", {tool}, queries, Citation::Kind::Web}), obstacle);
}

} // namespace podwright::agents
