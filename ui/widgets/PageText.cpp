#include "ui/widgets/PageText.h"

#include "ui/widgets/Theme.h"
#include "ui/widgets/Times.h"

namespace podwright::ui {

PageText::PageText()
{
    growWithText();
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        // Not while the document is handling the click, as a link may have it written anew.
        if (const auto follow = m_links.value(link.path().toInt()))
            QMetaObject::invokeMethod(this, follow, Qt::QueuedConnection);
    });
    hide();
}

void PageText::rewrite()
{
    clear();
    m_links.clear();
    QTextCursor batch(document());
    batch.beginEditBlock();
    compose();
    batch.endEditBlock();
    moveCursor(QTextCursor::Start);
    if (parentWidget())
        setVisible(!document()->isEmpty());
}

void PageText::setKnownObjects(const QList<ObjectRef> &objects)
{
    m_known.clear();
    for (const ObjectRef &object : objects) {
        if (!m_known.contains(object.toString()))
            m_known.insert(object.toString(), object);
    }
}

QTextCursor PageText::paragraph(int spaceAbove, int indent)
{
    QTextBlockFormat format;
    format.setTopMargin(document()->isEmpty() ? 0 : spaceAbove);
    format.setLeftMargin(indent);
    QTextCursor cursor = appendParagraph();
    cursor.setBlockFormat(format);
    return cursor;
}

void PageText::writeNaming(QTextCursor &cursor, const QString &text, const QTextCharFormat &format)
{
    qsizetype done = 0;
    for (const QRegularExpressionMatch &name :
         Pattern(R"(\b[A-Z]\w+/[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)").compiled().globalMatch(text)) {
        const auto known = m_known.constFind(name.captured());
        if (known == m_known.cend())
            continue;
        write(cursor, text.mid(done, name.capturedStart() - done), format);
        writeLink(cursor, name.captured(), format.font(), tr("Open its logs, events, YAML and actions"),
                  [this, object = *known] { emit objectClicked(object); });
        done = name.capturedEnd();
    }
    write(cursor, text.mid(done), format);
}

void PageText::writeLink(QTextCursor &cursor, const QString &text, const QFont &font, const QString &purpose,
                         const std::function<void()> &follow)
{
    QTextCharFormat format = linked(font, QString("link:%1").arg(m_links.size()), purpose);
    format.setFontUnderline(false);
    write(cursor, text, format);
    m_links << follow;
}

void PageText::writeTime(QTextCursor &cursor, const QDateTime &time)
{
    QTextCharFormat format = styled(scaledFont(1), mutedColor());
    format.setToolTip(exactTime(time));
    write(cursor, ago(time) + " · ", format);
}

void PageText::refreshTimes()
{
    if (!textCursor().hasSelection())
        rewrite();
}

void PageText::writeHeading(const QString &heading)
{
    QTextCursor cursor = paragraph(14);
    write(cursor, heading, styled(scaledFont(1, QFont::DemiBold), inkColor()));
}

void PageText::writeText(const QString &heading, const QString &text)
{
    writeList(heading, text.isEmpty() ? QStringList() : QStringList{text});
}

void PageText::writeList(const QString &heading, const QStringList &items)
{
    if (!items.isEmpty())
        writeHeading(heading);
    for (const QString &item : items) {
        QTextCursor cursor = paragraph(4);
        writeNaming(cursor, item, styled(font(), inkColor()));
    }
}

} // namespace podwright::ui
