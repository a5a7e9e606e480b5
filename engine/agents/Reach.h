#pragma once

#include "diagnosis/Finding.h"
#include "knowledge/Library.h"
#include "tools/mcp/McpServers.h"

namespace podwright::agents {

/// What a run may consult besides its cluster and its models. Each outside service is here only with the user's
/// consent.
struct Reach
{
    knowledge::Library library{{}};
    /// What repaired the like of a finding before.
    std::function<std::optional<diagnosis::Citation>(const diagnosis::Finding &)> recall;
    std::optional<llm::ServiceConfig> search;
    QString searchObstacle; // Why there is no `search`.
    QList<tools::McpServer> mcpServers;
};

/// Reports each request to a service as an event.
llm::ChatListener serviceListener(const strategy::Context &context);

} // namespace podwright::agents
