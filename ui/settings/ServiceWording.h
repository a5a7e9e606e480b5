#pragma once

#include "knowledge/Remote.h"
#include "tools/mcp/McpServers.h"

namespace podwright::ui {

/// `Tavily at api.tavily.com`
QString searchDestination(const llm::ServiceConfig &service);
/// The embeddings model with its server, and then the Pinecone index if there is one.
QString knowledgeDestination(const knowledge::Remote &remote);
/// The command with its arguments, or the address. Redacted.
QString mcpDestination(const tools::McpServer &server);

} // namespace podwright::ui
