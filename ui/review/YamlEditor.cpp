#include "ui/review/YamlEditor.h"

#include "ui/widgets/Theme.h"

#include <QPainter>
#include <QTextBlock>

namespace podwright::ui {

YamlEditor::YamlEditor()
    : m_gutter(new QWidget(this))
{
    identify(this, "yamlEditor", tr("Proposed YAML"));
    setFont(codeFont());
    setLineWrapMode(NoWrap);
    setViewportMargins(fontMetrics().horizontalAdvance(u'0') * 8, 0, 0, 0);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(document(), &QTextDocument::contentsChange, this, [this](int position) {
        m_trackers.resize(std::min<qsizetype>(m_trackers.size(), document()->findBlock(position).blockNumber() + 1));
    });
    connect(this, &QPlainTextEdit::textChanged, this, [this] { markLine(0); });
    connect(this, &QPlainTextEdit::updateRequest, this, [this] {
        if (firstVisibleBlock().blockNumber() != m_coloredFrom)
            colorLinesInSight();
    });
}

void YamlEditor::markLine(int line)
{
    m_markedLine = std::min(line, blockCount());
    if (m_markedLine > 0) {
        setTextCursor(QTextCursor(document()->findBlockByNumber(m_markedLine - 1)));
        centerCursor();
    }
    colorLinesInSight();
    m_gutter->update();
}

void YamlEditor::markProposed(const QList<int> &lines)
{
    for (const int line : lines)
        document()->findBlockByNumber(line - 1).setUserState(1);
    colorLinesInSight();
}

bool YamlEditor::isProposed(const QTextBlock &line)
{
    return line.userState() == 1;
}

YamlBlockTracker YamlEditor::trackerBefore(const QTextBlock &block)
{
    if (m_trackers.isEmpty())
        m_trackers.append(YamlBlockTracker());
    for (QTextBlock read = document()->findBlockByNumber(int(m_trackers.size()) - 1);
         m_trackers.size() <= block.blockNumber(); read = read.next()) {
        YamlBlockTracker tracker = m_trackers.last();
        tracker.read(read.text());
        m_trackers.append(tracker);
    }
    return m_trackers.value(block.blockNumber());
}

void YamlEditor::colorLinesInSight()
{
    constexpr qsizetype columnsColored = 400;
    QList<QTextEdit::ExtraSelection> marks;
    const auto tint = [&](const QTextBlock &line, Mark mark) {
        marks.append({QTextCursor(line), {}});
        marks.last().format.setBackground(tinted(colorOf(mark), 0.18F));
        marks.last().format.setProperty(QTextFormat::FullWidthSelection, true);
    };
    if (m_markedLine > 0)
        tint(document()->findBlockByNumber(m_markedLine - 1), Mark::Failed);
    QTextBlock block = firstVisibleBlock();
    m_coloredFrom = block.blockNumber();
    YamlBlockTracker tracker = trackerBefore(block);
    for (int left = (viewport()->height() / fontMetrics().height()) + 2; left > 0 && block.isValid(); --left) {
        const QString line = block.text();
        if (isProposed(block) && block.blockNumber() + 1 != m_markedLine)
            tint(block, Mark::Done);
        for (const YamlToken &token : yamlTokens(line, tracker.read(line), columnsColored)) {
            QTextEdit::ExtraSelection &mark = marks.emplaceBack(QTextEdit::ExtraSelection{QTextCursor(block), {}});
            mark.cursor.setPosition(block.position() + int(token.start));
            mark.cursor.setPosition(block.position() + int(token.start + token.length), QTextCursor::KeepAnchor);
            mark.format.setForeground(colorOfToken(token.kind));
        }
        block = block.next();
    }
    setExtraSelections(marks);
}

void YamlEditor::changeEvent(QEvent *event)
{
    LongTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colorLinesInSight();
}

// A new line begins under the key of the one before.
void YamlEditor::keyPressEvent(QKeyEvent *event)
{
    if (isReadOnly() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        LongTextEdit::keyPressEvent(event);
        return;
    }
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    cursor.insertText(u'\n' + QString(yamlContentColumn(before), u' '));
    setTextCursor(cursor);
}

bool YamlEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return LongTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void YamlEditor::resizeEvent(QResizeEvent *event)
{
    LongTextEdit::resizeEvent(event);
    m_gutter->setGeometry({contentsRect().topLeft(), QSize(viewportMargins().left(), viewport()->height())});
    colorLinesInSight();
}

void YamlEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), tinted(inkColor(), 0.05F));
    painter.setFont(font());
    painter.setPen(mutedColor());
    const qreal height = fontMetrics().height();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const int line = block.blockNumber() + 1;
        painter.drawText(QRectF(0, top, m_gutter->width() - 6, height), Qt::AlignRight, QString::number(line));
        if (line == m_markedLine)
            paintMark(painter, {3, top, height, height}, Mark::Failed);
        else if (isProposed(block))
            painter.drawText(QRectF(5, top, height, height), Qt::AlignLeft, "+");
    }
}

} // namespace podwright::ui
