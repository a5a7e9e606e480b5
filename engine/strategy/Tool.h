#pragma once

#include "strategy/Strategy.h"

namespace podwright::strategy {

/// Something that an agent can do, described in MCP's shape.
struct Tool
{
    struct Parameter
    {
        QString name;
        QString type; // As JSON Schema names it: string, integer or boolean.
        QString description;
        bool required = true;
    };

    QString name;
    QString description;
    QList<Parameter> parameters;
    /// Gets arguments that fit `parameters`. May run on several threads at once.
    std::function<Result<QString>(const Context &, const Json &arguments)> run;

    Json schema;     // Of a tool whose arguments `parameters` cannot describe. It then checks the rest by itself.
    QString details; // What an outside assistant is told besides. An agent's model pays for each word in every request.
    bool readOnly = true;     // False for one that stores something.
    bool givesReport = false; // Its result is a JSON object.

    /// The entry for MCP's `tools/list`.
    Json definition() const;
    /// The JSON Schema of the arguments.
    Json inputSchema() const;
    /// Checks the arguments, then runs.
    Result<QString> call(const Context &context, const Json &arguments) const;
};

struct ToolCall
{
    QString tool;
    Json arguments;
};

/// Calls the tool of that name, between a TOOL_CALL and a TOOL_RESULT event.
Result<QString> callTool(const Context &context, const QList<Tool> &tools, const ToolCall &call);

} // namespace podwright::strategy
