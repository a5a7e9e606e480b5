#include "ui/activity/GraphView.h"

#include "podwright/Text.h"
#include "ui/activity/GraphPainter.h"
#include "ui/activity/GraphWords.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace podwright::ui {

namespace {

constexpr qreal minZoom = 0.1;
constexpr qreal maxZoom = 2;
constexpr qreal maxFittedZoom = 1.4;
constexpr qreal readableZoom = 0.75;
constexpr qreal zoomStep = 1.2;

qreal zoomToFit(const QRectF &area, const QSize &room)
{
    return std::min(room.width() / area.width(), room.height() / area.height());
}

/// How far a span has to move to lie between 0 and `room`.
qreal shiftIntoView(qreal begin, qreal end, qreal room)
{
    return begin < 0 ? -begin : std::min(0.0, room - end);
}

} // namespace

GraphView::GraphView(const strategy::Shape &root)
    : m_tree(root)
    , m_layout(m_tree)
    , m_overviewSize(m_layout.bounds.size().toSize())
{
    identify(this, "graph", tr("Agent graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_spinTimer.setInterval(80);
    connect(&m_spinTimer, &QTimer::timeout, this, &GraphView::spin);
    followTree();
}

void GraphView::setTree(const AgentTree &tree)
{
    m_tree = tree;
    followTree();
}

void GraphView::apply(const QList<StatusEvent> &events)
{
    bool changed = false;
    for (const StatusEvent &event : events)
        changed = m_tree.apply(event) || changed;
    if (changed)
        followTree();
}

void GraphView::reset()
{
    select(-1);
    m_tree.reset();
    followTree();
}

void GraphView::followTree()
{
    if (!anyOf(m_tree.nodes(), [](const AgentTree::Node &node) { return node.mark == Mark::Running; }))
        m_spinTimer.stop();
    else if (!m_spinTimer.isActive())
        m_spinTimer.start();
    describeSelection();
    update();
    emit treeChanged();
}

void GraphView::spin()
{
    m_turn = (m_turn + 24) % 360;
    for (const qsizetype node : std::as_const(m_layout.order)) {
        if (m_tree.nodes()[node].mark == Mark::Running)
            update(cardRect(node));
    }
}

qsizetype GraphView::nearestShown(qsizetype node) const
{
    while (node >= 0 && !m_layout.shows(node))
        node = m_tree.nodes()[node].parent;
    return node;
}

void GraphView::select(qsizetype node)
{
    if (std::exchange(m_selected, node) == node)
        return;
    reveal(nearestShown(node));
    describeSelection();
    update();
    emit selectionChanged(node);
}

void GraphView::setExpanded(qsizetype node, bool expanded)
{
    if (node < 0 || !m_tree.nodes()[node].hasGraph() || isExpanded(node) == expanded)
        return;
    if (expanded)
        m_expanded.insert(node);
    else
        m_expanded.removeIf([&](qsizetype other) { return m_tree.isWithin(other, node); });
    qsizetype focus = node;
    while (focus >= 0 && !isExpanded(focus))
        focus = m_tree.nodes()[focus].parent;
    rearrange(focus);
    reveal(nearestShown(node));
}

QStringList GraphView::expandedIds() const
{
    QStringList ids = mapped(m_expanded.values(), [this](qsizetype node) { return m_tree.nodes()[node].id; });
    ids.sort();
    return ids;
}

void GraphView::setExpandedIds(const QStringList &ids)
{
    m_expanded.clear();
    qsizetype outermost = wholeGraph;
    for (qsizetype node = m_tree.nodes().size() - 1; node >= 0; --node) {
        if (m_tree.nodes()[node].hasGraph() && ids.contains(m_tree.nodes()[node].id)) {
            m_expanded.insert(node);
            outermost = node;
        }
    }
    rearrange(outermost);
}

void GraphView::rearrange(qsizetype focus)
{
    m_layout = GraphLayout(m_tree, m_expanded);
    frame(nearestShown(focus));
    describeSelection();
    emit expansionChanged();
}

QRect GraphView::cardRect(qsizetype node) const
{
    const QRectF &card = m_layout.cards[node];
    return card.isNull() ? QRect() : QRectF(m_origin + (card.topLeft() * m_zoom), card.size() * m_zoom).toAlignedRect();
}

void GraphView::fit()
{
    frame(wholeGraph);
}

/// Shows all of the node's box if that can still be read, and otherwise its beginning.
void GraphView::frame(qsizetype node)
{
    m_framed = node;
    const bool showsAll = node == wholeGraph || zoomToFit(m_layout.bounds, size()) >= readableZoom;
    const QRectF area = showsAll ? m_layout.bounds : m_layout.frameOf(node).adjusted(-6, -6, 6, 6);
    m_zoom = std::clamp(zoomToFit(area, size()), showsAll ? minZoom : readableZoom, showsAll ? maxFittedZoom : 1);
    m_origin = QRectF(rect()).center() - (area.center() * m_zoom);
    if (!showsAll && area.height() * m_zoom > height())
        m_origin.setY(-area.top() * m_zoom);
    if (const qreal excess = ((area.width() * m_zoom) - width()) / 2; !showsAll && excess > 0)
        m_origin.rx() += std::clamp((area.center().x() - m_layout.cards[node].center().x()) * m_zoom, -excess, excess);
    update();
}

void GraphView::reveal(qsizetype node)
{
    if (node < 0 || rect().contains(cardRect(node)))
        return;
    const QRectF card = QRectF(cardRect(node)).adjusted(-30, -30, 30, 30);
    pan({shiftIntoView(card.left(), card.right(), width()), shiftIntoView(card.top(), card.bottom(), height())});
}

void GraphView::zoomIn()
{
    zoomAt(rect().center(), zoomStep);
}

void GraphView::zoomOut()
{
    zoomAt(rect().center(), 1 / zoomStep);
}

void GraphView::zoomAt(const QPointF &anchor, qreal factor)
{
    const QPointF point = (anchor - m_origin) / m_zoom;
    m_zoom = std::clamp(m_zoom * factor, minZoom, maxZoom);
    pan(anchor - (point * m_zoom) - m_origin);
}

void GraphView::pan(const QPointF &distance)
{
    constexpr qreal kept = 40; // So that the graph cannot be lost from view.
    const QRectF area(m_layout.bounds.topLeft() * m_zoom, m_layout.bounds.size() * m_zoom);
    m_origin += distance;
    m_origin = {std::max(kept - area.right(), std::min(m_origin.x(), width() - kept - area.left())),
                std::max(kept - area.bottom(), std::min(m_origin.y(), height() - kept - area.top()))};
    m_framed.reset();
    update();
}

qsizetype GraphView::nodeAt(const QPointF &position) const
{
    const auto found = std::ranges::find_if(
        m_layout.order, [&](qsizetype node) { return cardRect(node).contains(position.toPoint()); });
    return found == m_layout.order.end() ? -1 : *found;
}

bool GraphView::isOnExpander(qsizetype node, const QPointF &position) const
{
    return node >= 0 && m_tree.nodes()[node].hasGraph()
           && GraphLayout::expanderOf(m_layout.cards[node]).contains((position - m_origin) / m_zoom);
}

QString GraphView::describe(qsizetype node) const
{
    const AgentTree::Node &described = m_tree.nodes()[node];
    QStringList parts{AgentTree::statusLine(described),
                      AgentTree::figures(described, QDateTime::currentMSecsSinceEpoch()), described.purpose};
    if (described.visits.size() > 1)
        parts.append(tr("%1 visits").arg(described.visits.size()));
    parts.removeAll(QString());
    return tr("%1: %2").arg(described.title, parts.join(" · "));
}

void GraphView::describeSelection()
{
    QStringList lines;
    if (m_selected < 0) {
        lines = mapped(m_layout.order, [this](qsizetype node) { return describe(node); });
        lines.append(tr("The Up and Down keys select a node."));
    } else {
        lines.append(describe(m_selected));
        if (m_tree.nodes()[m_selected].hasGraph())
            lines.append(isExpanded(m_selected) ? tr("Expanded. The Left key collapses it.")
                                                : tr("Collapsed. The Right key expands it."));
    }
    for (const AgentTree::Edge &edge : m_tree.edges()) {
        if (edge.from != m_selected)
            continue;
        const QString &target = m_tree.nodes()[edge.to].title;
        lines.append(edge.label.isEmpty()
                         ? tr("Leads to %1. Times taken: %2.").arg(target, QString::number(edge.taken))
                         : tr("On “%1”, leads to %2. Times taken: %3.")
                               .arg(GraphWords::edgeLabel(edge.label), target, QString::number(edge.taken)));
    }
    if (const QString description = lines.join(u'\n'); description != accessibleDescription())
        setAccessibleDescription(description);
}

bool GraphView::event(QEvent *event)
{
    const auto *help = dynamic_cast<QHelpEvent *>(event);
    if (!help || event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const qsizetype node = nodeAt(help->pos());
    QString tip = node < 0 ? QString() : describe(node);
    if (isOnExpander(node, help->pos()))
        tip = isExpanded(node) ? tr("Collapse") : tr("Expand to its steps");
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), this);
    return true;
}

void GraphView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.translate(m_origin);
    painter.scale(m_zoom, m_zoom);
    paintGraph(painter, m_tree, m_layout,
               {painter.transform().inverted().mapRect(QRectF(event->rect())), nearestShown(m_selected), m_turn,
                QDateTime::currentMSecsSinceEpoch()});
    if (hasFocus()) {
        painter.resetTransform();
        painter.setPen(colorOf(Mark::Info));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
}

void GraphView::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_framed)
        frame(*m_framed);
    else
        pan({});
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    zoomAt(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    m_press = event->position();
    m_dragging = false;
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_press && event->buttons() != Qt::NoButton) {
        const QPointF distance = event->position() - *m_press;
        m_dragging = m_dragging || distance.manhattanLength() >= QApplication::startDragDistance();
        if (m_dragging) {
            m_press = event->position();
            pan(distance);
        }
    }
    setCursor(nodeAt(event->position()) < 0 ? Qt::OpenHandCursor : Qt::PointingHandCursor);
}

void GraphView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_press, std::nullopt) || m_dragging || event->button() != Qt::LeftButton)
        return;
    const qsizetype node = nodeAt(event->position());
    if (isOnExpander(node, event->position()))
        setExpanded(node, !isExpanded(node));
    else if (node >= 0 && node == m_selected)
        emit selectionChanged(node);
    else
        select(node);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent *event)
{
    // After a first click on an expander, something else lies under the pointer.
    const qsizetype node = nodeAt(event->position());
    if (node >= 0 && node == m_selected && !isOnExpander(node, event->position()))
        setExpanded(node, !isExpanded(node));
}

bool GraphView::moveViewBy(const QKeyEvent &key)
{
    const QHash<int, QPointF> moves{
        {Qt::Key_Left, {40, 0}}, {Qt::Key_Right, {-40, 0}}, {Qt::Key_Up, {0, 40}}, {Qt::Key_Down, {0, -40}}};
    if (moves.contains(key.key()) && key.modifiers().testFlag(Qt::ShiftModifier))
        pan(moves[key.key()]);
    else if (key.key() == Qt::Key_Plus || key.key() == Qt::Key_Equal)
        zoomIn();
    else if (key.key() == Qt::Key_Minus)
        zoomOut();
    else if (key.key() == Qt::Key_0)
        fit();
    else
        return false;
    return true;
}

/// With the keys of a tree view.
bool GraphView::moveSelectionBy(int key)
{
    const QList<qsizetype> order = m_layout.order;
    const qsizetype current = nearestShown(m_selected);
    const qsizetype position = order.indexOf(current);
    const auto go = [&](qsizetype to) { select(order[std::clamp<qsizetype>(to, 0, order.size() - 1)]); };
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        go(position + (key == Qt::Key_Up ? -1 : 1));
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        go(key == Qt::Key_Home ? 0 : order.size());
        break;
    case Qt::Key_Right:
        if (current < 0 || isExpanded(current))
            go(position + 1);
        else
            setExpanded(current, true);
        break;
    case Qt::Key_Left:
        if (isExpanded(current))
            setExpanded(current, false);
        else
            select(current <= 0 ? 0 : nearestShown(m_tree.nodes()[current].parent));
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        setExpanded(current, !isExpanded(current));
        break;
    case Qt::Key_Escape:
        select(-1);
        return current >= 0;
    default:
        return false;
    }
    return true;
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    if (!moveViewBy(*event) && !moveSelectionBy(event->key()))
        QWidget::keyPressEvent(event);
}

} // namespace podwright::ui
