#pragma once

#include "agents/Reach.h"
#include "session/Runner.h"
#include "session/Settings.h"

namespace podwright::session {

// The settings' maps for outside services, checked and with their defaults. Nothing when one is not set up.

/// From `search`: service (tavily or searxng), baseUrl, proxy, caFile and sendKeyOverHttp.
Result<std::optional<llm::ServiceConfig>> searchServiceFrom(const Json &values);
/// From `knowledge.embeddings`: name (PROVIDER/NAME), and the same four.
Result<std::optional<knowledge::EmbeddingsConfig>> embeddingsFrom(const Json &values);
/// From `knowledge.pinecone`: index, namespace, dimension, and the same four.
Result<std::optional<knowledge::PineconeConfig>> pineconeFrom(const Json &values);

/// tavily, pinecone or embeddings, at `baseUrl` or else where the settings have it.
Result<llm::ServiceConfig> keyedService(const Settings &settings, const QString &name, const QString &baseUrl);

/// The services of the `knowledge` map with their keys, still without a gate.
Result<std::optional<knowledge::Remote>> remoteFrom(const Json &values, const RunnerOptions &options);

/// What a run on a context may consult: of the outside services, those that are set up and turned on for it.
Result<agents::Reach> reachFor(const Settings &settings, const QString &context, const RunnerOptions &options,
                               const std::shared_ptr<llm::OutboundGate> &gate,
                               const llm::ChatListener &libraryListener);

/// The library as a person uses it outside a run, with the services that the settings name. May block on the keychain.
Result<knowledge::Library> openLibrary(const RunnerOptions &options);

} // namespace podwright::session
