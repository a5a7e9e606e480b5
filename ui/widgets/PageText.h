#pragma once

#include "podwright/Cluster.h"
#include "ui/widgets/TextView.h"

namespace podwright::ui {

/// Text on a page that scrolls as a whole. Wherever it names an object that it knows, the name is a link.
class PageText : public TextView
{
    Q_OBJECT

public:
    PageText();

signals:
    void objectClicked(const podwright::ObjectRef &object);

protected:
    /// Writes the text into the empty document. A view that stays empty is hidden.
    virtual void compose() = 0;
    void rewrite() final;

    void setKnownObjects(const QList<ObjectRef> &objects);
    QTextCursor paragraph(int spaceAbove, int indent = 0);
    void writeNaming(QTextCursor &cursor, const QString &text, const QTextCharFormat &format);
    void writeLink(QTextCursor &cursor, const QString &text, const QFont &font, const QString &purpose,
                   const std::function<void()> &follow);
    /// How long ago it was, and a separator.
    static void writeTime(QTextCursor &cursor, const QDateTime &time);
    /// Writes the text again for the sake of those, unless the user is at work in it.
    void refreshTimes();
    void writeHeading(const QString &heading);
    // These leave out what is empty, with its heading.
    void writeText(const QString &heading, const QString &text);
    void writeList(const QString &heading, const QStringList &items);

private:
    QHash<QString, ObjectRef> m_known;
    QList<std::function<void()>> m_links; // A link holds its index here.
};

} // namespace podwright::ui
