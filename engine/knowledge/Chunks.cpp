#include "knowledge/Chunks.h"

#include "base/Text.h"

namespace podwright::knowledge {

namespace {

struct Heading
{
    QString text;
    int level = 0;
    int lines = 1;
};

std::optional<Heading> headingAt(const QStringList &lines, qsizetype index)
{
    const QString &line = lines[index];
    if (line.size() > 300)
        return {};
    if (const auto marked = match(line, R"(^ {0,3}(#{1,6})[ \t]+(\S.*?)(?:[ \t]+#+)?[ \t]*$)"); marked.hasMatch())
        return Heading{marked.captured(2), int(marked.capturedLength(1))};
    const QString below = lines.value(index + 1);
    const bool standsAlone = index == 0 || lines[index - 1].trimmed().isEmpty();
    if (standsAlone && matches(below, R"(^(={3,}|-{3,})\s*$)") && matches(line, R"(^[\p{L}\p{N}])"))
        return Heading{line.trimmed(), below.startsWith(u'=') ? 1 : 2, 2};
    return {};
}

// The marks of the code fence that is open after this line.
QString fenceAfter(const QString &line, const QString &open)
{
    const auto fence = match(line, R"(^\s*(`{3,}(?=[^`]*$)|~{3,})(.*)$)");
    if (!fence.hasMatch())
        return open;
    if (open.isEmpty())
        return fence.captured(1);
    return fence.captured(1).startsWith(open) && fence.captured(2).trimmed().isEmpty() ? QString() : open;
}

void appendInPieces(QList<Chunk> &chunks, const Chunk &section)
{
    QStringView rest = section.text;
    while (rest.size() > longestChunk && !rest.sliced(longestChunk).trimmed().isEmpty()) {
        qsizetype end = longestChunk - (rest[longestChunk].isLowSurrogate() ? 1 : 0);
        for (const QStringView gap : {u"\n\n", u"\n", u" "}) {
            if (const qsizetype at = rest.first(longestChunk).lastIndexOf(gap); at > longestChunk / 3) {
                end = at + gap.size();
                break;
            }
        }
        chunks.append({section.heading, rest.first(end).toString()});
        rest = rest.sliced(end);
    }
    if (!rest.isEmpty())
        chunks.append({section.heading, rest.left(2 * longestChunk).toString()});
}

} // namespace

QString Chunk::prose() const
{
    const QStringList lines = text.split(u'\n');
    qsizetype first = 0;
    while (first < lines.size()) {
        const auto above = headingAt(lines, first);
        if (!above && !lines[first].trimmed().isEmpty())
            break;
        first += above ? above->lines : 1;
    }
    return lines.mid(first).join(u'\n').trimmed();
}

QList<Chunk> chunksOf(const QString &text)
{
    const QStringList lines = text.split(u'\n');
    QList<Chunk> chunks;
    Chunk section;
    QString fence;
    qsizetype proseFrom = 0;
    bool hasProse = false; // A heading with nothing below it joins the next section.
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (const auto heading = fence.isEmpty() ? headingAt(lines, i) : std::nullopt) {
            if (std::exchange(hasProse, false))
                appendInPieces(chunks, std::exchange(section, {}));
            section.heading = heading->text;
            proseFrom = i + heading->lines;
        }
        hasProse = hasProse || (i >= proseFrom && !lines[i].trimmed().isEmpty());
        fence = i >= proseFrom ? fenceAfter(lines[i], fence) : fence;
        section.text += lines[i];
        if (i + 1 < lines.size())
            section.text += u'\n';
    }
    appendInPieces(chunks, section);
    return chunks;
}

QString titleOf(const QString &text)
{
    const QStringList lines = text.left(longestChunk).split(u'\n');
    QString fence;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (const auto heading = fence.isEmpty() ? headingAt(lines, i) : std::nullopt)
            return heading->level == 1 ? heading->text : QString();
        fence = fenceAfter(lines[i], fence);
    }
    return {};
}

} // namespace podwright::knowledge
