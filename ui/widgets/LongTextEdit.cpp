#include "ui/widgets/LongTextEdit.h"

namespace podwright::ui {

LongTextEdit::LongTextEdit()
{
    setTabChangesFocus(true);
    m_nextPiece.setSingleShot(true);
    connect(&m_nextPiece, &QTimer::timeout, this, &LongTextEdit::loadPiece);
}

void LongTextEdit::load(const QString &text)
{
    m_nextPiece.stop();
    m_given = text;
    m_taken = 0;
    m_loading = true;
    setLocked(m_locked);
    setUndoRedoEnabled(false);
    loadPiece();
}

void LongTextEdit::loadPiece()
{
    constexpr int linesPerPiece = 400;
    qsizetype end = m_taken;
    for (int line = 0; line < linesPerPiece && end < m_given.size(); ++line) {
        const qsizetype lineFeed = m_given.indexOf(u'\n', end);
        end = lineFeed < 0 ? m_given.size() : lineFeed + 1;
    }
    if (m_taken == 0) {
        setPlainText(m_given.first(end));
    } else {
        QTextCursor cursor(document());
        cursor.movePosition(QTextCursor::End);
        cursor.insertText(m_given.sliced(m_taken, end - m_taken));
    }
    m_taken = end;
    document()->setModified(false);
    if (m_taken < m_given.size()) {
        m_nextPiece.start(0);
        return;
    }
    m_loading = false;
    setUndoRedoEnabled(true);
    setLocked(m_locked);
    emit loaded();
}

QString LongTextEdit::text() const
{
    if (m_loading || !document()->isModified())
        return m_given;
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void LongTextEdit::setLocked(bool locked)
{
    m_locked = locked;
    setReadOnly(locked || m_loading);
    if (isReadOnly())
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

} // namespace podwright::ui
