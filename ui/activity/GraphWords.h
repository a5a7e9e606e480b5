#pragma once

#include <QCoreApplication>

namespace podwright::ui {

/// The window's words for the names in strategies and events, which are the same in every language.
class GraphWords
{
    Q_DECLARE_TR_FUNCTIONS(GraphWords)

public:
    /// Each of these gives an unknown name back as it is.
    static QString stepTitle(const QString &name);
    static QString edgeLabel(const QString &label);
    static QString fieldCaption(const QString &key);

    /// `12 ms`, `3.4 s`, `2 min 5 s`
    static QString duration(qint64 milliseconds);
    /// `×3`; empty for fewer than two.
    static QString repeats(int count);
};

} // namespace podwright::ui
