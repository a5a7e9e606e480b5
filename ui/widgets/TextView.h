#pragma once

#include <QTextBrowser>

namespace podwright::ui {

/// Read-only, selectable text in several styles. It is written through a cursor, so nothing is parsed as HTML.
/// Its links are reached by Tab, and do nothing but emit anchorClicked().
class TextView : public QTextBrowser
{
public:
    TextView();

protected:
    static QTextCharFormat styled(const QFont &font, const QColor &color);
    static QTextCharFormat linked(const QFont &font, const QString &target, const QString &purpose);
    /// Line feeds stay within the cursor's paragraph.
    static void write(QTextCursor &cursor, const QString &text, const QTextCharFormat &format);
    QTextCursor appendParagraph();
    /// From now on it is as high as its text, and leaves the scrolling to the page that it is on.
    void growWithText();

    /// Writes everything again, as the colours have changed.
    virtual void rewrite() = 0;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    bool m_grows = false;
};

} // namespace podwright::ui
