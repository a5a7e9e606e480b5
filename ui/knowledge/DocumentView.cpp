#include "ui/knowledge/DocumentView.h"

#include "ui/widgets/Theme.h"

namespace podwright::ui {

namespace {

QFont fontOfSpan(const Passage &passage, Passage::Span::Style style)
{
    if (passage.kind == Passage::Kind::Heading)
        return scaledFont(std::max(1.0, 1.6 - (0.2 * passage.level)), QFont::DemiBold);
    if (style == Passage::Span::Style::Code)
        return codeFont();
    return scaledFont(1, style == Passage::Span::Style::Strong ? QFont::DemiBold : QFont::Normal);
}

} // namespace

DocumentView::DocumentView()
{
    document()->setDocumentMargin(16);
    m_more.setSingleShot(true);
    connect(&m_more, &QTimer::timeout, this, &DocumentView::writeSome);
}

void DocumentView::setPassages(const QList<Passage> &passages)
{
    m_passages = passages;
    rewrite();
}

void DocumentView::rewrite()
{
    clear();
    m_written = 0;
    writeSome();
    moveCursor(QTextCursor::Start);
}

void DocumentView::writeSome()
{
    constexpr int charactersAtOnce = 8000;
    const int enough = document()->characterCount() + charactersAtOnce;
    QTextCursor batch(document());
    batch.beginEditBlock();
    while (m_written < m_passages.size() && document()->characterCount() < enough)
        writePassage(m_written++);
    batch.endEditBlock();
    if (m_written < m_passages.size())
        m_more.start(0);
}

void DocumentView::writePassage(qsizetype index)
{
    const Passage &passage = m_passages[index];
    const bool follows = index > 0 && m_passages[index - 1].kind == passage.kind;
    const QColor behindCode = tinted(inkColor(), 0.07F);
    QTextBlockFormat paragraph;
    paragraph.setTopMargin(index == 0 ? 0 : 8);
    if (passage.kind == Passage::Kind::Heading) {
        paragraph.setHeadingLevel(passage.level);
        paragraph.setTopMargin(index == 0 ? 0 : 16);
    } else if (passage.kind == Passage::Kind::Item) {
        paragraph.setTopMargin(follows ? 3 : 8);
        paragraph.setLeftMargin(20 + (8 * passage.level));
        paragraph.setTextIndent(-12);
    } else if (passage.kind == Passage::Kind::Code) {
        paragraph.setTopMargin(follows ? 0 : 8);
        paragraph.setBackground(behindCode);
    }
    QTextCursor cursor = appendParagraph();
    cursor.setBlockFormat(paragraph);
    for (const Passage::Span &span : passage.spans) {
        QTextCharFormat format = styled(fontOfSpan(passage, span.style), inkColor());
        if (span.style == Passage::Span::Style::Code)
            format.setBackground(behindCode);
        write(cursor, span.text, format);
    }
}

} // namespace podwright::ui
