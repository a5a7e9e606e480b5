#include "agents/Agents.h"
#include "base/Lists.h"
#include "strategy/Adapter.h"
#include "strategy/Agent.h"
#include "strategy/SingleRun.h"
#include "strategy/StrategyBuilder.h"
#include "tools/RunbookTools.h"

namespace podwright::agents {

namespace {

constexpr int researchCap = 5;
constexpr double worthCiting = 0.3;

// The task has one query on each line.
strategy::Reply searchThenCite(const strategy::Conversation &conversation, Research &research)
{
    if (conversation.turns.isEmpty()) {
        const auto search = [](const QString &query) {
            return strategy::ToolCall{"search_runbooks", Json::object({{"query", query}})};
        };
        const auto calls = mapped(conversation.task.split(u'\n', Qt::SkipEmptyParts), search);
        return {calls.isEmpty() ? Tr::tr("There is no fault to look up.") : QString(), calls};
    }
    for (const Result<QString> &result : conversation.turns.last().results) {
        const QList<Json> hits = Json::parse(result.value_or(QString()).toUtf8()).value_or(Json()).items();
        const double best = hits.value(0)["confidence"].real();
        research.partial = research.partial || !result;
        research.confidence = research.sources.isEmpty() ? best : research.confidence;
        research.sources.append(best >= worthCiting ? QStringList{hits.first()["title"].text()} : QStringList());
    }
    const QString title = research.sources.first().value(0);
    return {title.isEmpty() ? Tr::tr("No runbook fits the main fault.")
                            : Tr::tr("The runbook “%1” fits the main fault.").arg(title),
            {}};
}

} // namespace

AgentPtr<QList<Finding>, Research> ragAgent()
{
    const auto research = std::make_shared<Research>();
    const auto loop = strategy::singleRunStrategy(
        [research](const strategy::Context &, const strategy::Conversation &conversation) {
            return searchThenCite(conversation, *research);
        },
        {tools::runbookSearchTool()}, {researchCap, false});
    const auto brief = [research](const QList<Finding> &findings) {
        *research = {};
        return mapped(
                   findings,
                   [](const Finding &finding) { return QString(finding.rule + u' ' + finding.summary).simplified(); })
            .join(u'\n');
    };
    const auto conclude = [research](const QList<Finding> &, const strategy::TextMessage &answer) {
        return Research{research->sources, research->confidence, research->partial || answer.partial};
    };
    return strategy::makeAgent("rag_agent", Tr::tr("RAG Agent"),
                               strategy::adapt<QList<Finding>, Research>(loop, brief, conclude));
}

QString webSearchObstacle()
{
    return Tr::tr("No search service is set up.");
}

// No search service is supported, so this agent has no steps and always shows as skipped.
AgentPtr<QList<Finding>, Research> webSearchAgent()
{
    return strategy::makeAgent("web_search_agent", Tr::tr("Web Search Agent"),
                               strategy::StrategyBuilder<QList<Finding>, Research>("web_search").build(),
                               webSearchObstacle);
}

} // namespace podwright::agents
