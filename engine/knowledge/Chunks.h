#pragma once

#include <QStringList>

namespace podwright::knowledge {

struct Chunk
{
    QString heading; // Empty before the first.
    QString text;    // An exact slice, with its heading's line: a document is its chunks, joined.

    /// The text after its headings.
    QString prose() const;
};

/// Fits the 512 tokens that small embedding models take.
inline constexpr qsizetype longestChunk = 1500;

/// Cuts at headings outside code fences, and a long section at paragraphs, else lines, else words.
QList<Chunk> chunksOf(const QString &text);

/// The heading of the first level that opens a text; empty when there is none.
QString titleOf(const QString &text);

} // namespace podwright::knowledge
