#pragma once

#include "ui/diagnosis/ChainLayout.h"

#include <QTextObjectInterface>

namespace podwright::ui {

/// Draws a chain as one character of a document, as wide as the text, so that it scrolls and reflows with it.
class ChainPicture : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit ChainPicture(QTextDocument *document);

    /// Puts the picture at the cursor. A document has one at a time.
    void insert(QTextCursor &cursor, const QList<ChainCard> &chain, const QString &field);
    void forget();
    const QList<ChainCard> &chain() const { return m_chain; }
    /// In the document's coordinates, where they were last drawn.
    const QList<PlacedCard> &drawnCards() const { return m_drawn; }

    QSizeF intrinsicSize(QTextDocument *document, int position, const QTextFormat &format) override;
    void drawObject(QPainter *painter, const QRectF &rect, QTextDocument *document, int position,
                    const QTextFormat &format) override;

private:
    void paintCard(QPainter &painter, const PlacedCard &placed, const ChainStyle &style) const;

    QList<ChainCard> m_chain;
    QString m_field;
    QList<PlacedCard> m_drawn;
};

} // namespace podwright::ui
