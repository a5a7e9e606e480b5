#pragma once

#include <QStringList>

namespace podwright::patch {

/// One row of a side-by-side diff. A side without a line (number 0) is filler that keeps the two level.
struct DiffRow
{
    struct Span
    {
        qsizetype start = 0;
        qsizetype length = 0;

        qsizetype end() const { return start + length; }
    };
    struct Cell
    {
        int number = 0;
        QString text;
        QList<Span> words; // That differ from the other side, when both have a line.
    };
    Cell left;
    Cell right;
    bool changed = false;
};

QList<DiffRow> diffRows(const QString &before, const QString &after);
/// With three lines of context; empty when the texts are equal.
QString unifiedDiff(const QString &before, const QString &after);
/// Only the lines that go and come, each after its `-` or `+`. In each run of changes, those that go are first.
QStringList changedLines(const QList<DiffRow> &rows);

} // namespace podwright::patch
