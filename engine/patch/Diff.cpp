#include "patch/Diff.h"

#include <algorithm>
#include <dtl/dtl.hpp>

namespace podwright::patch {

namespace {

std::vector<QString> linesOf(const QString &text)
{
    QStringList lines = text.split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return {lines.begin(), lines.end()};
}

void markChangedWords(DiffRow &row)
{
    const QString &a = row.left.text;
    const QString &b = row.right.text;
    const qsizetype shorter = std::min(a.size(), b.size());
    qsizetype start = 0;
    qsizetype tail = 0;
    while (start < shorter && a[start] == b[start])
        ++start;
    while (start > 0 && a[start - 1].isLetterOrNumber())
        --start;
    while (tail < shorter - start && a[a.size() - 1 - tail] == b[b.size() - 1 - tail])
        ++tail;
    while (tail > 0 && a[a.size() - tail].isLetterOrNumber())
        --tail;
    for (DiffRow::Cell *cell : {&row.left, &row.right}) {
        cell->changeStart = start;
        cell->changeLength = cell->text.size() - start - tail;
    }
}

QString hunkOf(const QList<DiffRow> &rows)
{
    QString body;
    QString added;
    QList<int> left;
    QList<int> right;
    for (const DiffRow &row : rows) {
        if (row.left.number > 0)
            left.append(row.left.number);
        if (row.right.number > 0)
            right.append(row.right.number);
        if (!row.changed)
            body += std::exchange(added, {}) + u' ' + row.left.text + u'\n';
        if (row.changed && row.left.number > 0)
            body += u'-' + row.left.text + u'\n';
        if (row.changed && row.right.number > 0)
            added += u'+' + row.right.text + u'\n';
    }
    return QString("@@ -%1,%2 +%3,%4 @@\n").arg(left.value(0)).arg(left.size()).arg(right.value(0)).arg(right.size())
           + body + added;
}

} // namespace

QList<DiffRow> diffRows(const QString &before, const QString &after)
{
    dtl::Diff<QString> diff(linesOf(before), linesOf(after));
    diff.compose();
    QList<DiffRow> rows;
    DiffRow::Cell left;
    DiffRow::Cell right;
    qsizetype nextLeft = 0; // Within a run of changes, each side fills rows from the run's top.
    qsizetype nextRight = 0;
    for (const auto &[text, info] : diff.getSes().getSequence()) {
        left = {left.number + (info.type != dtl::SES_ADD ? 1 : 0), text};
        right = {right.number + (info.type != dtl::SES_DELETE ? 1 : 0), text};
        if (info.type == dtl::SES_COMMON) {
            rows.append({left, right});
            nextLeft = nextRight = rows.size();
            continue;
        }
        const bool removed = info.type == dtl::SES_DELETE;
        const qsizetype at = removed ? nextLeft++ : nextRight++;
        DiffRow &row = at < rows.size() ? rows[at] : rows.emplaceBack(DiffRow{.changed = true});
        (removed ? row.left : row.right) = removed ? left : right;
        if (row.left.number > 0 && row.right.number > 0)
            markChangedWords(row);
    }
    return rows;
}

QString unifiedDiff(const QString &before, const QString &after)
{
    constexpr qsizetype context = 3;
    const QList<DiffRow> rows = diffRows(before, after);
    QString text;
    QList<DiffRow> hunk;
    for (qsizetype i = 0; i <= rows.size(); ++i) {
        if (i < rows.size() && std::ranges::any_of(rows.mid(i - context, (2 * context) + 1), &DiffRow::changed))
            hunk.append(rows[i]);
        else if (!hunk.isEmpty())
            text += hunkOf(std::exchange(hunk, {}));
    }
    return text;
}

} // namespace podwright::patch
