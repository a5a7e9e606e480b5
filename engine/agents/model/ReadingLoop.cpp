#include "agents/model/ReadingLoop.h"

#include "agents/model/ToolTalk.h"
#include "tools/ReadTools.h"

namespace podwright::agents {

namespace {

// What is sent goes on record, and what comes back can be quoted as evidence.
strategy::Tool witnessed(Workspace &workspace, strategy::Tool tool)
{
    tool.run = [&workspace, name = tool.name, run = tool.run](const strategy::Context &context, const Json &arguments) {
        Result<QString> result = run(context, arguments);
        const QString sent = QString::fromUtf8(workspace.redactor.json(arguments).dump());
        serviceListener(context).onSent(
            {"MCP", name, sent, {}, result ? QString() : workspace.redactor.text(result.error().message)});
        if (result)
            workspace.reader().readings().add({name, *result});
        return result;
    };
    return tool;
}

QList<strategy::Tool> mcpTools(const strategy::Context &context, Workspace &workspace)
{
    if (!workspace.mcpTools) {
        const tools::McpToolbox toolbox =
            tools::connectMcpServers(workspace.reach.mcpServers, workspace.redactor, context.stop);
        for (const QString &note : context.stop.stop_requested() ? QStringList() : toolbox.notes)
            context.report(strategy::StatusEvent::Type::ServiceNote, note);
        workspace.mcpTools =
            mapped(toolbox.tools, [&](const strategy::Tool &tool) { return witnessed(workspace, tool); });
    }
    return *workspace.mcpTools;
}

} // namespace

strategy::Outcome<QString> readWithModel(const strategy::Context &context, Workspace &workspace, const QString &task,
                                         const QList<llm::Message> &opening)
{
    const int cap = workspace.capOf("cluster_inspector", inspectorCap);
    tools::ClusterReader &reader = workspace.reader();
    const QList<strategy::Tool> tools =
        tools::readTools([&reader]() -> tools::ClusterReader & { return reader; }) + mcpTools(context, workspace);
    ToolTalk talk(*workspace.mind, task, opening, tools, cap);
    const auto reasoner = [&talk](const strategy::Context &inner, const strategy::Conversation &conversation) {
        return talk.next(inner, conversation);
    };
    return strategy::singleRunStrategy(reasoner, tools, {cap, true})
        ->execute(context, {})
        .map([&](const strategy::TextMessage &) { return talk.answer(); });
}

} // namespace podwright::agents
