#include "ui/widgets/TextView.h"

#include "podwright/Text.h"
#include "ui/widgets/Scrolling.h"
#include "ui/widgets/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace podwright::ui {

TextView::TextView()
{
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(8);
}

QTextCharFormat TextView::styled(const QFont &font, const QColor &color)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(color);
    return format;
}

QTextCharFormat TextView::linked(const QFont &font, const QString &target, const QString &purpose)
{
    QTextCharFormat format = styled(font, colorOf(Mark::Info));
    format.setFontUnderline(true);
    format.setAnchor(true);
    format.setAnchorHref(target);
    format.setToolTip(plainToolTip(purpose));
    return format;
}

void TextView::write(QTextCursor &cursor, const QString &text, const QTextCharFormat &format)
{
    // Each of these would make the cursor begin a new paragraph.
    static const QRegularExpression breaks(R"([\n\x{2029}\x{FDD0}\x{FDD1}])");
    cursor.insertText(printable(text).replace(breaks, QChar(QChar::LineSeparator)), format);
}

QTextCursor TextView::appendParagraph()
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        cursor.insertBlock();
    return cursor;
}

void TextView::growWithText()
{
    m_grows = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    setFixedHeight(0);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF &size) { setFixedHeight(qCeil(size.height())); });
}

void TextView::keyPressEvent(QKeyEvent *event)
{
    const bool scrolls =
        (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown) || event->key() == Qt::Key_Space;
    if (m_grows && scrolls && event->modifiers() == Qt::NoModifier)
        event->ignore();
    else
        QTextBrowser::keyPressEvent(event);
}

bool TextView::focusNextPrevChild(bool next)
{
    const bool moved = QTextBrowser::focusNextPrevChild(next);
    if (m_grows && hasFocus())
        scrollIntoSight(viewport(), cursorRect().adjusted(0, -20, 0, 20));
    return moved;
}

void TextView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rewrite();
}

} // namespace podwright::ui
