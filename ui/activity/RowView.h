#pragma once

#include "ui/widgets/Theme.h"

#include <QAbstractScrollArea>
#include <QHash>

#include <memory>

class QTextLayout;

namespace podwright::ui {

/// Read-only rows of wrapped, selectable text that is never read as HTML. Only the rows on screen are ever laid out, so
/// no cost grows with their number; in return, each row has to be short. It follows the end while the reader is there.
class RowView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    struct Span
    {
        enum class Face { Body, Strong, Small, Link, Code };
        QString text;
        Face face = Face::Body;
        std::optional<Mark> color; // Ink without one.
        bool elides = false;       // It is cut so that the whole row fits one line.
    };
    struct Row
    {
        QList<Span> spans;
        int indent = 0;
        int spaceAbove = 0;

        QString text() const;
    };

    RowView();

    virtual qsizetype rowCount() const = 0;
    virtual Row rowAt(qsizetype row) const = 0;
    /// All rows that show, one to a paragraph.
    QString toPlainText() const;
    QString selectedText() const;
    /// In the viewport; null for a row that is not on screen.
    QRect rowRect(qsizetype row) const;
    bool isFollowing() const { return m_following; }
    void jumpToLatest();

signals:
    void followingChanged(bool following);

protected:
    virtual void paintBehind(QPainter &painter, qsizetype row, const QRect &area) const = 0;
    virtual void rowClicked(qsizetype row) = 0;

    /// Rows were appended or have changed.
    void refresh();
    /// The same, when rows have also moved or changed under the user's hand. `row` stays where `former` was.
    void refreshAround(qsizetype row, qsizetype former);
    void scrollToTopOf(qsizetype row);
    void ensureVisible(qsizetype row);
    void scrollBy(int pixels);
    qsizetype topRow() const { return m_top.row; }
    void clearSelection();

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// A row, and within it a number of pixels or of characters.
    struct Place
    {
        qsizetype row = 0;
        int offset = 0;
        auto operator<=>(const Place &) const = default;
    };
    struct Laid
    {
        std::shared_ptr<QTextLayout> text;
        int height = 0;
    };

    Laid laidOut(qsizetype row) const;
    Place movedBy(Place place, int pixels) const;
    Place topAtEnd() const;
    int barValueOf(const Place &top) const;
    void moveTo(const Place &top);
    void showFrom(const Place &top, bool following);
    void followBarAction(int action);
    Place characterAt(const QPoint &position) const;

    mutable QHash<qsizetype, Laid> m_laid;
    Place m_top;
    Place m_selectionStart;
    Place m_selectionEnd;
    std::optional<QPoint> m_press;
    bool m_following = true;
    bool m_settingBar = false;
};

} // namespace podwright::ui
