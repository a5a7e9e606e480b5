#pragma once

#include "knowledge/Pinecone.h"
#include "knowledge/WordQuery.h"

namespace podwright::knowledge {

/// How near in meaning the stored chunks are to one query.
struct Meaning
{
    Vector vector;
    QHash<QString, double> cosines; // By digest.
    double unrelated = 0;           // This model's cosine for texts that have nothing to do with each other.

    /// Embeds the query, and the built-in runbooks if they are not yet.
    static Result<Meaning> of(const QString &query, Embeddings &embeddings, Index &builtIn);

    /// 0 for unrelated texts and 1 for equal ones, whichever the model.
    double closeness(double cosine) const;
};

/// The fitting passages of one index, in no order. `meaning` may be null.
Result<Found> hitsIn(Index &index, const WordQuery &words, const Meaning *meaning, int limit);

Hit hitFor(const Pinecone::Match &match, const WordQuery &words, const Meaning &meaning);

} // namespace podwright::knowledge
