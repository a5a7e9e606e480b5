#include "ui/widgets/GrowingEdit.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPainter>

namespace podwright::ui {

GrowingEdit::GrowingEdit()
{
    setTabChangesFocus(true);
    document()->setDocumentMargin(5);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &GrowingEdit::fit);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { setFolded(false); });
    fit();
}

void GrowingEdit::fold()
{
    moveCursor(QTextCursor::Start);
    setFolded(true);
}

void GrowingEdit::setFolded(bool folded)
{
    m_isFolded = folded;
    setViewportMargins(0, 0, 0, folded ? 5 : 0); // Or the top of the second line would show.
    fit();
}

void GrowingEdit::fit()
{
    constexpr int mostLines = 6;
    const int lines = m_isFolded ? 1 : std::max(1, int(document()->size().height())); // This layout counts in lines.
    setVerticalScrollBarPolicy(lines > mostLines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight((std::min(lines, mostLines) * fontMetrics().lineSpacing()) + 13 + (lines > 1 ? lines : 0));
}

void GrowingEdit::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
    } else if (!isEnter) {
        if (event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown)
            setFolded(false);
        QPlainTextEdit::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        emit submitted();
    }
}

void GrowingEdit::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    if (!m_isFolded || document()->size().height() <= 1)
        return;
    QPainter painter(viewport());
    const QRect end = viewport()->rect().adjusted(viewport()->width() - (2 * fontMetrics().height()), 0, 0, 0);
    painter.fillRect(end, palette().base());
    painter.drawText(end, Qt::AlignHCenter | Qt::AlignBottom, "…");
}

void GrowingEdit::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    setFolded(false);
}

} // namespace podwright::ui
