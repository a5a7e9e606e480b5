#pragma once

#include <QStringList>

namespace podwright::patch {

/// One row of a side-by-side diff. A side without a line (number 0) is filler that keeps the two level.
struct DiffRow
{
    struct Cell
    {
        int number = 0;
        QString text;
        qsizetype changeStart = 0; // The words that differ from the other side, when both have a line.
        qsizetype changeLength = 0;
    };
    Cell left;
    Cell right;
    bool changed = false;
};

QList<DiffRow> diffRows(const QString &before, const QString &after);
/// With three lines of context; empty when the texts are equal.
QString unifiedDiff(const QString &before, const QString &after);

} // namespace podwright::patch
