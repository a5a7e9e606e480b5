#include "ui/activity/Timeline.h"

#include "ui/activity/TimelineRows.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace podwright::ui {

Timeline::Timeline(AgentTree agents)
    : m_log(std::move(agents))
{
    identify(this, "timeline", tr("Timeline"));
    describeCurrent();
}

void Timeline::apply(const QList<StatusEvent> &events)
{
    const qsizetype listed = m_log.entries().size();
    bool changed = false;
    for (const StatusEvent &event : events)
        changed = m_log.add(event) || changed;
    if (!changed)
        return;
    listRows(listed);
    refresh();
    emit updated();
}

void Timeline::stopCalls()
{
    if (!m_log.stopCalls())
        return;
    refresh();
    emit updated();
}

void Timeline::stopWaiting()
{
    if (m_log.stopWaiting(TimelineLog::tr("No decision was taken.")))
        refresh();
}

void Timeline::reset()
{
    const bool wasEmpty = m_rows.isEmpty();
    m_log = TimelineLog(m_log.agents());
    m_rows.clear();
    m_toggled.clear();
    m_current = -1;
    clearSelection();
    describeCurrent();
    refresh();
    if (!wasEmpty)
        emit updated();
}

bool Timeline::isOpen(qsizetype entry) const
{
    return m_toggled.contains(entry) != (m_log.entries()[entry].kind == Entry::Kind::Heading);
}

qsizetype Timeline::headingOf(qsizetype entry) const
{
    while (m_log.entries()[entry].kind != Entry::Kind::Heading)
        --entry;
    return entry;
}

qsizetype Timeline::rowOf(qsizetype entry) const
{
    return entry < 0 ? -1 : std::ranges::lower_bound(m_rows, entry) - m_rows.begin();
}

void Timeline::listRows(qsizetype firstEntry)
{
    const QList<Entry> &entries = m_log.entries();
    // A folded heading is the last row for as long as its entries keep coming.
    bool shows = m_rows.isEmpty() || entries[m_rows.last()].kind != Entry::Kind::Heading || isOpen(m_rows.last());
    for (qsizetype entry = firstEntry; entry < entries.size(); ++entry) {
        const bool isHeading = entries[entry].kind == Entry::Kind::Heading;
        if (isHeading)
            shows = isOpen(entry);
        if (isHeading || shows)
            m_rows.append(entry);
    }
}

RowView::Row Timeline::rowAt(qsizetype row) const
{
    return rowOfEntry(m_log.entries()[m_rows[row]], m_log.agents(), isOpen(m_rows[row]));
}

bool Timeline::belongsToMarked(const Entry &entry) const
{
    const AgentTree &tree = m_log.agents();
    return m_marked >= 0 && tree.isWithin(entry.node, m_marked) && tree.agentOf(entry.node) == tree.agentOf(m_marked);
}

bool Timeline::isMarked(qsizetype row) const
{
    return belongsToMarked(m_log.entries()[m_rows[row]]);
}

void Timeline::markNode(qsizetype node)
{
    m_marked = node;
    viewport()->update();
}

void Timeline::goToMarked(qint64 time)
{
    const QList<Entry> &entries = m_log.entries();
    qsizetype found = -1;
    for (qsizetype i = 0; i < entries.size() && (found < 0 || entries[found].time < time); ++i) {
        if (entries[i].kind == Entry::Kind::Heading && belongsToMarked(entries[i]))
            found = i;
    }
    if (found < 0)
        return;
    m_current = found;
    describeCurrent();
    scrollToTopOf(currentRow());
}

void Timeline::choose(qsizetype row)
{
    m_current = m_rows[std::clamp<qsizetype>(row, 0, m_rows.size() - 1)];
    describeCurrent();
    viewport()->update();
    emit entryChosen(m_log.entries()[m_current].node, m_log.entries()[m_current].time);
}

void Timeline::describeCurrent()
{
    setAccessibleDescription(m_current < 0 ? tr("The Up and Down keys go through the entries, and Enter opens one.")
                                           : rowAt(currentRow()).text());
}

void Timeline::activateCurrent()
{
    const Entry &entry = m_log.entries()[m_current];
    if (entry.kind == Entry::Kind::Request) {
        emit requestClicked(entry.data);
    } else if (entry.kind == Entry::Kind::Heading || entry.kind == Entry::Kind::Tool) {
        if (!m_toggled.remove(m_current))
            m_toggled.insert(m_current);
        relistAround(m_current);
    }
}

void Timeline::setAllFolded(bool folded)
{
    const QList<Entry> &entries = m_log.entries();
    m_toggled.clear();
    for (qsizetype entry = 0; folded && entry < entries.size(); ++entry) {
        if (entries[entry].kind == Entry::Kind::Heading)
            m_toggled.insert(entry);
    }
    if (m_current >= 0)
        m_current = headingOf(m_current);
    if (!m_rows.isEmpty())
        relistAround(headingOf(m_rows[topRow()]));
}

void Timeline::relistAround(qsizetype entry)
{
    const qsizetype former = rowOf(entry);
    m_rows.clear();
    listRows(0);
    refreshAround(rowOf(entry), former);
    describeCurrent();
}

void Timeline::rowClicked(qsizetype row)
{
    // The first click on a heading selects its node, and only the next one folds it.
    const bool activates =
        m_log.entries()[m_rows[row]].kind != Entry::Kind::Heading || m_current == m_rows[row] || !isOpen(m_rows[row]);
    choose(row);
    if (activates)
        activateCurrent();
    ensureVisible(row);
}

void Timeline::copy() const
{
    const QString selected = selectedText();
    if (!selected.isEmpty() || m_current >= 0)
        QGuiApplication::clipboard()->setText(selected.isEmpty() ? rowAt(currentRow()).text() : selected);
}

/// With the keys of a tree view.
bool Timeline::moveBy(int key)
{
    const bool isInView = !rowRect(currentRow()).isNull();
    const Entry::Kind kind = m_log.entries().value(m_current).kind;
    const bool folds = kind == Entry::Kind::Heading || kind == Entry::Kind::Tool;
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (isInView)
            choose(currentRow() + (key == Qt::Key_Up ? -1 : 1));
        else
            choose(key == Qt::Key_Up && isFollowing() ? rowCount() : topRow());
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        choose(key == Qt::Key_Home ? 0 : rowCount());
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (folds && isOpen(m_current) == (key == Qt::Key_Left))
            activateCurrent();
        else if (m_current >= 0 && key == Qt::Key_Left)
            choose(rowOf(headingOf(m_current)));
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_current >= 0)
            activateCurrent();
        break;
    default:
        return false;
    }
    clearSelection();
    if (key == Qt::Key_End)
        jumpToLatest();
    else if (m_current >= 0)
        ensureVisible(currentRow());
    return true;
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    const bool isSideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (isSideways && event->modifiers().testFlag(Qt::ShiftModifier))
        setAllFolded(event->key() == Qt::Key_Left);
    else if (m_rows.isEmpty() || !moveBy(event->key()))
        RowView::keyPressEvent(event);
}

void Timeline::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), this, &Timeline::copy)->setEnabled(m_current >= 0 || !selectedText().isEmpty());
    menu->addAction(tr("Copy &All"), this, [this] { QGuiApplication::clipboard()->setText(toPlainText()); });
    menu->addSeparator();
    menu->addAction(tr("&Fold All"), this, [this] { setAllFolded(true); });
    menu->addAction(tr("&Unfold All"), this, [this] { setAllFolded(false); });
    menu->popup(event->globalPos());
}

void Timeline::focusInEvent(QFocusEvent *event)
{
    RowView::focusInEvent(event);
    viewport()->update();
}

void Timeline::focusOutEvent(QFocusEvent *event)
{
    RowView::focusOutEvent(event);
    viewport()->update();
}

void Timeline::paintBehind(QPainter &painter, qsizetype row, const QRect &area) const
{
    if (isMarked(row)) {
        painter.fillRect(area, tinted(colorOf(Mark::Info), 0.09F));
        painter.fillRect(QRect(area.topLeft(), QSize(3, area.height())), colorOf(Mark::Info));
    }
    if (m_rows[row] == m_current && hasFocus()) {
        painter.setPen(colorOf(Mark::Info));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }
}

void Timeline::paintEvent(QPaintEvent *event)
{
    RowView::paintEvent(event);
    QPainter painter(viewport());
    if (m_rows.isEmpty()) {
        painter.setPen(mutedColor());
        painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), Qt::TextWordWrap,
                         tr("The agents’ reasoning and tool calls appear here during a run."));
    }
    if (hasFocus() && rowRect(currentRow()).isNull()) {
        painter.setPen(colorOf(Mark::Info));
        painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
    }
}

} // namespace podwright::ui
