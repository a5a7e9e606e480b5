#pragma once

#include "knowledge/Embeddings.h"
#include "knowledge/Index.h"

namespace podwright::knowledge {

/// A team's shared index. Each chunk is a record `DOCUMENT#NUMBER` with its text, so a teammate needs no file.
class Pinecone
{
public:
    struct Match
    {
        StoredChunk chunk; // Its path is only the file's name.
        double cosine = 0;
    };

    /// Asks where the index is, and checks that it is ready, measures cosines and has the dimension of the settings.
    static Result<Pinecone> connect(const Remote &remote, const std::stop_token &stop);

    /// All the chunks of one document, in order.
    Result<void> upsert(const QList<StoredChunk> &chunks, const QList<Vector> &vectors,
                        const std::stop_token &stop) const;
    /// The chunks from `first` to before `end`.
    Result<void> remove(const QString &document, int first, int end, const std::stop_token &stop) const;
    /// Only among the records of this embedding model.
    Result<QList<Match>> nearest(const Vector &vector, int limit, const std::stop_token &stop) const;
    Result<Document> read(const QString &document, const std::stop_token &stop) const;

private:
    Pinecone(Remote remote, PineconeConfig config)
        : m_remote(std::move(remote))
        , m_config(std::move(config))
    {}
    Result<Json> send(llm::ServiceRequest request, const std::stop_token &stop) const;
    Result<Json> post(const QString &path, const Json &body, const std::stop_token &stop) const;
    Result<Json> valuesOf(const Vector &vector) const;

    Remote m_remote;
    PineconeConfig m_config; // Once connected, its address is the index's own.
};

} // namespace podwright::knowledge
