#pragma once

#include "base/Redactor.h"
#include "strategy/Tool.h"

namespace podwright::tools {

/// One entry of an `mcpServers` block.
struct McpServer
{
    QString name;
    Json entry; // As written: `command`, `args`, `env`, `cwd`, or `url` and `headers`. `${VAR}` is expanded on use.
    QStringList allowedTools;         // From our own key of that name. No other tool is ever called.
    std::chrono::seconds timeout{30}; // From `timeoutSeconds`, for each request.
    bool disabled = false;
};

/// Names the server and the key that are wrong. Keys that other clients add are let be.
Result<QList<McpServer>> parseMcpServers(const Json &block);

struct McpToolInfo
{
    QString name;
    QString description;
    bool claimsReadOnly = false; // The server's own word, which allows nothing.
};

/// Starts or reaches the server, lists all its tools, and leaves it again.
Result<QList<McpToolInfo>> listMcpTools(const McpServer &server, const std::stop_token &stop);

struct McpToolbox
{
    /// The allowed ones, under names that any model provider takes. A server lives for as long as its tools do.
    QList<strategy::Tool> tools;
    QStringList notes; // Why a server or an allowed tool is missing.
};

/// Connects to all at once. Arguments and results pass the redactor, which must outlive the tools; results are bounded.
McpToolbox connectMcpServers(const QList<McpServer> &servers, Redactor &redactor, const std::stop_token &stop);

} // namespace podwright::tools
