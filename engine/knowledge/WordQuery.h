#pragma once

#include "knowledge/Index.h"

namespace podwright::knowledge {

/// A query's words, each weighed by how rare it is in a collection.
class WordQuery
{
public:
    /// The collection is all of `indexes`. A few documents say little about what is rare, unless others stand by.
    static Result<WordQuery> weigh(const QString &query, const QList<Index *> &indexes);

    /// The passages that are worth scoring.
    Result<QList<qint64>> candidatesIn(Index &index) const;

    /// 0 with no word in common; about 1 when the passage has several telling words, and lacks few. Comparable between
    /// collections of any size, as rarity is measured against that size.
    double strengthOf(const Passage &passage) const;

private:
    struct Spelling
    {
        QString term;
        double weight = 0;
        qint64 frequency = 0;
    };
    /// A word of the query, with what may stand for it. Only the best that a passage has counts.
    using Word = QList<Spelling>;
    class Collection;

    QList<Word> m_words;
    QList<Spelling> m_pairs; // Of neighbours, with a space between.
    double m_wholeWeight = 0;
};

} // namespace podwright::knowledge
