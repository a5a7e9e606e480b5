#include "ui/conversation/Transcript.h"

#include "ui/widgets/Theme.h"

namespace podwright::ui {

Transcript::Transcript()
{
    identify(this, "transcript", tr("Conversation"));
    document()->setDocumentMargin(0);
    growWithText();
    hide();
}

void Transcript::setExchanges(const QList<Exchange> &exchanges)
{
    m_exchanges = exchanges;
    setVisible(!exchanges.isEmpty());
    rewrite();
}

void Transcript::continueAnswer(const QString &piece)
{
    if (m_exchanges.isEmpty() || piece.isEmpty())
        return;
    m_exchanges.last().answer += piece;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    writeProse(cursor, piece);
}

void Transcript::rewrite()
{
    clear();
    for (const Exchange &exchange : std::as_const(m_exchanges)) {
        writeTurn(tr("You"), exchange.question, document()->isEmpty() ? 0 : 18);
        writeTurn(exchange.fromEvidence ? tr("From the evidence") : tr("Model"), exchange.answer, 6);
    }
    moveCursor(QTextCursor::End);
}

void Transcript::writeTurn(const QString &speaker, const QString &text, int spaceAbove)
{
    QTextBlockFormat format;
    format.setTopMargin(spaceAbove);
    QTextCursor cursor = appendParagraph();
    cursor.setBlockFormat(format);
    write(cursor, speaker, styled(scaledFont(0.92, QFont::DemiBold), mutedColor()));
    cursor.insertBlock({});
    writeProse(cursor, text);
}

// Qt lays a whole paragraph out again for each addition, so none may grow long.
void Transcript::writeProse(QTextCursor &cursor, const QString &text)
{
    constexpr int longest = 2000;
    const QTextCharFormat format = styled(font(), inkColor());
    cursor.beginEditBlock();
    for (qsizetype from = 0; from < text.size();) {
        const qsizetype room = std::max(0, longest - cursor.positionInBlock());
        qsizetype to = text.indexOf(u'\n', from);
        if (const qsizetype space = text.indexOf(u' ', from + room); space >= 0 && (to < 0 || space < to))
            to = space;
        write(cursor, text.mid(from, to < 0 ? -1 : to - from), format);
        if (to < 0)
            break;
        cursor.insertBlock({});
        from = to + 1;
    }
    cursor.endEditBlock();
}

} // namespace podwright::ui
