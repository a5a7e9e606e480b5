#pragma once

#include "llm/OutboundGate.h"

namespace podwright::knowledge {

struct EmbeddingsConfig
{
    llm::ServiceConfig service; // Speaks OpenAI's embeddings API, as Ollama, Gemini, llama.cpp and vLLM do too.
    QString model;
};

struct PineconeConfig
{
    llm::ServiceConfig service; // The control plane, which names the index's own host.
    QString index;
    QString ns;
    int dimension = 768;
};

/// The outside services that a library may use, and the way to them.
struct Remote
{
    EmbeddingsConfig embeddings;
    std::optional<PineconeConfig> pinecone;
    std::shared_ptr<llm::OutboundGate> gate;
    llm::ChatListener listener;
};

} // namespace podwright::knowledge
