#pragma once

#include "base/Record.h"

namespace podwright::strategy {

/// One entry of a run's event stream, which feeds the graph, the timeline, the history and the command line.
struct StatusEvent
{
    enum class Type {
        AgentThinking, // text: the next piece of its reasoning
        AgentStart,    // text: its title; data.input
        AgentComplete, // data.outcome: done, paused, failed or cancelled; data.output
        AgentSkipped,  // text: the reason
        NodeEntered,
        EdgeTaken,      // node: where from; data.to, data.label, data.value, data.quality
        ToolCall,       // text: the tool; data.id, data.arguments
        ToolResult,     // text: the result; data.id, data.milliseconds, data.failed
        HitlRequired,   // node: the pause point
        TodoUpdated,    // data.items
        RunComplete,    // data: the report
        UndoCountdown,  // data.seconds: until the automatic undo begins; zero when it does. Stop cancels it.
        Findings,       // data.findings: the rules', while a model is still at work
        ModelRequest,   // data: model, url, body, usage and failure of one request, as it went
        ModelNote,      // text: why a model's part is missing or late
        ServiceRequest, // As ModelRequest, for a request to a search service, an index or an MCP server
        ServiceNote,    // text: why such a service's part is missing
    };
    Type type = Type::AgentThinking;
    QDateTime time;
    QString agent;
    QString node;
    QString text;
    Json data;

    static void fields(auto &self, auto &&field)
    {
        field("type", self.type);
        field("time", self.time);
        field("agent", self.agent);
        field("node", self.node);
        field("text", self.text);
        field("data", self.data);
    }
};

inline QStringList enumNames(StatusEvent::Type /*tag*/)
{
    return {"AGENT_THINKING", "AGENT_START",   "AGENT_COMPLETE", "AGENT_SKIPPED",   "NODE_ENTERED", "EDGE_TAKEN",
            "TOOL_CALL",      "TOOL_RESULT",   "HITL_REQUIRED",  "TODO_UPDATED",    "RUN_COMPLETE", "UNDO_COUNTDOWN",
            "FINDINGS",       "MODEL_REQUEST", "MODEL_NOTE",     "SERVICE_REQUEST", "SERVICE_NOTE"};
}

/// Called on the run's threads, by several at once when tools run in parallel.
using EventSink = std::function<void(const StatusEvent &)>;

} // namespace podwright::strategy
