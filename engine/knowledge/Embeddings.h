#pragma once

#include "knowledge/Remote.h"
#include "store/Database.h"

namespace podwright::knowledge {

using Vector = QList<float>; // Of length 1, so that the product of two is their cosine.

/// Turns texts into vectors, and keeps these in `vectors.db` by model and digest. For the thread that made it.
class Embeddings
{
public:
    /// Where `folder` is missing, or its file cannot be used, the vectors last as long as the process.
    Embeddings(const Remote &remote, const QString &folder, std::stop_token stop);

    /// Asks the service, and keeps nothing.
    Result<QList<Vector>> fetch(const QStringList &texts) const;
    /// Asks only for those that are not kept, in batches.
    Result<QList<Vector>> vectorsOf(const QStringList &texts);

    /// The cosine of each kept vector, by the digest of its text.
    Result<QHash<QString, double>> cosinesTo(const Vector &vector);
    /// Forgets the vectors of a model that has changed its length under the same name.
    Result<void> expectDimension(qsizetype dimension);
    /// Forgets all models' vectors of these digests. Creates nothing.
    static Result<void> forget(const QString &folder, const QStringList &digests);

    static double cosine(const Vector &a, const Vector &b);

private:
    Result<void> keep(const QStringList &texts, const QList<Vector> &vectors);

    const Remote &m_remote;
    const QString m_model; // With its server, as local servers answer to any name.
    const std::stop_token m_stop;
    std::unique_ptr<store::Database> m_kept;
};

} // namespace podwright::knowledge
