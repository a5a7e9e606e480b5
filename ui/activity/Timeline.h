#pragma once

#include "ui/activity/RowView.h"
#include "ui/activity/TimelineLog.h"

#include <QSet>

namespace podwright::ui {

/// Streams a run's reasoning and tool calls under a heading for each visit of a node. Activating a heading folds it,
/// a tool call opens it, and a request is passed on. Nodes are indexes into the tree.
class Timeline : public RowView
{
    Q_OBJECT

public:
    explicit Timeline(AgentTree agents);

    void apply(const QList<StatusEvent> &events);
    /// Marks the tool calls that are running as cut short.
    void stopCalls();
    /// For a run that no longer waits, although nobody has decided.
    void stopWaiting();
    void reset();

    /// Marks the entries of a step, or of all an agent's own steps; -1 for none.
    void markNode(qsizetype node);
    /// Goes to the first marked entry from this time on, or else to the last one.
    void goToMarked(qint64 time);
    bool isMarked(qsizetype row) const;
    /// Where the keyboard is; -1 for nowhere.
    qsizetype currentRow() const { return rowOf(m_current); }

    qsizetype rowCount() const override { return m_rows.size(); }
    Row rowAt(qsizetype row) const override;

signals:
    /// Once for each call that has changed the entries.
    void updated();
    /// The user has gone to an entry.
    void entryChosen(qsizetype node, qint64 time);
    void requestClicked(const podwright::Json &request);

protected:
    void paintBehind(QPainter &painter, qsizetype row, const QRect &area) const override;
    void rowClicked(qsizetype row) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    using Entry = TimelineLog::Entry;

    bool isOpen(qsizetype entry) const;
    bool belongsToMarked(const Entry &entry) const;
    qsizetype headingOf(qsizetype entry) const;
    qsizetype rowOf(qsizetype entry) const;
    void listRows(qsizetype firstEntry);
    void choose(qsizetype row);
    void activateCurrent();
    void setAllFolded(bool folded);
    void relistAround(qsizetype entry);
    void describeCurrent();
    void copy() const;
    bool moveBy(int key);

    TimelineLog m_log;
    QList<qsizetype> m_rows;   // The entries that show.
    QSet<qsizetype> m_toggled; // Folded headings, and opened tool calls.
    qsizetype m_current = -1;  // An entry that shows.
    qsizetype m_marked = -1;
};

} // namespace podwright::ui
