#pragma once

#include <QList>
#include <QString>

namespace podwright::ui {

/// One paragraph of a document, or one line of its code.
struct Passage
{
    enum class Kind { Text, Heading, Item, Code };
    struct Span
    {
        enum class Style { Plain, Strong, Code };
        Style style = Style::Plain;
        QString text;
    };
    Kind kind = Kind::Text;
    int level = 0; // Of a heading, from 1; of an item, its indentation.
    QList<Span> spans;
};

/// Knows headings, lists, code, tables and bold text. All else stays as it was written, so HTML, images and links are
/// mere text. Qt's own reader would load the files that images name.
QList<Passage> readMarkdown(const QString &text);

} // namespace podwright::ui
