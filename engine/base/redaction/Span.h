#pragma once

#include <QList>
#include <QString>

namespace podwright::redaction {

/// A stretch of a text that is to be masked.
struct Span
{
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - start; }
    QString in(const QString &text) const { return text.mid(start, size()); }
};

/// In no order, and they may overlap.
using Spans = QList<Span>;

/// A part of a text to match patterns on. Its bounded size keeps a scan linear, and it halves no character.
inline QString partOf(const QString &text, qsizetype start, qsizetype end)
{
    QString part = Span{std::max<qsizetype>(start, 0), end}.in(text);
    if (!part.isEmpty() && part.front().isLowSurrogate())
        part.front() = u'?';
    if (!part.isEmpty() && part.back().isHighSurrogate())
        part.back() = u'?';
    return part;
}

/// What stands before a position on its line, as far as it can matter.
inline QString leadOf(const QString &text, qsizetype position)
{
    const QString lead = partOf(text, position - 80, position);
    return lead.mid(lead.lastIndexOf(u'\n') + 1);
}

} // namespace podwright::redaction
