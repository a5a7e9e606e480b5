#include "ui/activity/GraphPainter.h"

#include "ui/activity/GraphWords.h"

#include <QPainter>

namespace podwright::ui {

namespace {

QColor teamColor(const AgentTree::Node &lead)
{
    const bool active = lead.mark == Mark::Running || lead.mark == Mark::Paused;
    return active ? tinted(colorOf(Mark::Running), 0.07F) : tinted(inkColor(), 0.04F);
}

void paintTeam(QPainter &painter, const GraphLayout::Team &team, const AgentTree::Node &lead)
{
    painter.setPen(team.expanded ? QPen(lineColor()) : QPen(Qt::NoPen));
    painter.setBrush(teamColor(lead));
    painter.drawRoundedRect(team.box, 10, 10);
    if (team.expanded)
        return;
    painter.setFont(cardFont(11));
    painter.setPen(mutedColor());
    const QString caption = AgentTree::tr("%1’s team").arg(lead.title);
    painter.drawText(team.box.adjusted(10, 0, -10, -5), Qt::AlignBottom | Qt::AlignRight,
                     QFontMetricsF(painter.font()).elidedText(caption, Qt::ElideRight, team.box.width() - 20));
}

QPen edgePen(bool taken)
{
    return taken ? QPen(colorOf(Mark::Running), 2) : QPen(tinted(inkColor(), 0.38F), 1);
}

void paintArrow(QPainter &painter, const QPainterPath &path, const AgentTree::Edge &edge)
{
    QPen pen = edgePen(edge.taken > 0);
    pen.setCapStyle(Qt::FlatCap);
    if (!edge.label.isEmpty())
        pen.setDashPattern({6 / pen.widthF(), 3 / pen.widthF()});
    const QPointF tip = path.currentPosition();
    const QLineF back = QLineF(tip, path.elementAt(path.elementCount() - 2)).unitVector();
    const QPointF along(back.dx(), back.dy());
    const QPointF across(back.dy(), -back.dx());
    // The line ends within the head, or it would blunt the tip.
    QPainterPath line = path;
    line.setElementPositionAt(line.elementCount() - 1, tip.x() + (5 * along.x()), tip.y() + (5 * along.y()));
    painter.strokePath(line, pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, tip + (along * 7) + (across * 4), tip + (along * 7) - (across * 4)}));
}

void paintEdgeLabel(QPainter &painter, const QRectF &room, const AgentTree::Edge &edge, const QColor &ground)
{
    const QString text = QString(GraphWords::edgeLabel(edge.label) + u' ' + GraphWords::repeats(edge.taken)).trimmed();
    if (text.isEmpty())
        return;
    painter.setFont(cardFont(11));
    QRectF box(0, 0, QFontMetricsF(painter.font()).horizontalAdvance(text) + 6, room.height());
    box.moveCenter(room.center());
    painter.fillRect(box, ground);
    painter.setPen(edge.taken > 0 ? inkColor() : mutedColor());
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintEdges(QPainter &painter, const AgentTree &tree, const GraphLayout &layout, const QRectF &exposed)
{
    // Lines cross and share stretches, so the taken ones go on top.
    for (const bool taken : {false, true}) {
        for (const GraphLayout::Link &link : layout.links) {
            if (tree.nodes()[link.to].visits.isEmpty() != taken)
                painter.strokePath(link.path, edgePen(taken));
        }
        for (const GraphLayout::Arrow &arrow : layout.arrows) {
            const AgentTree::Edge &edge = tree.edges()[arrow.edge];
            if ((edge.taken > 0) == taken && arrow.path.controlPointRect().adjusted(-5, -5, 5, 5).intersects(exposed))
                paintArrow(painter, arrow.path, edge);
        }
    }
    for (const GraphLayout::Arrow &arrow : layout.arrows) {
        const AgentTree::Edge &edge = tree.edges()[arrow.edge];
        if (arrow.label.intersects(exposed))
            paintEdgeLabel(painter, arrow.label, edge, teamColor(tree.nodes()[tree.nodes()[edge.from].parent]));
    }
}

qreal cardRadius(const QRectF &card, const AgentTree::Node &node)
{
    return node.kind == AgentTree::Kind::Pause || node.isTerminal() ? card.height() / 2 : 7;
}

void paintCardFrame(QPainter &painter, const QRectF &card, const AgentTree::Node &node)
{
    const QColor color = colorOf(node.mark);
    const bool current = node.mark == Mark::Running || node.mark == Mark::Waiting;
    const bool unused = node.mark == Mark::Idle || node.mark == Mark::Skipped;
    QPen pen(current ? color : tinted(color, unused ? 0.35F : 0.6F), current ? 2 : 1);
    if (node.mark == Mark::Skipped)
        pen.setStyle(Qt::DashLine);
    painter.setPen(pen);
    painter.setBrush(current ? tinted(color, 0.18F) : surfaceColor());
    painter.drawRoundedRect(card, cardRadius(card, node), cardRadius(card, node));
}

void paintTerminal(QPainter &painter, const QRectF &card, const AgentTree::Node &node)
{
    const bool reached = !node.visits.isEmpty();
    painter.setPen(edgePen(reached).color());
    painter.setBrush(reached ? colorOf(Mark::Running) : surfaceColor());
    painter.drawRoundedRect(card, cardRadius(card, node), cardRadius(card, node));
    painter.setFont(cardFont(12, QFont::DemiBold));
    painter.setPen(reached ? surfaceColor() : mutedColor());
    painter.drawText(card, Qt::AlignCenter, node.title);
}

QStringList statusOnCard(const AgentTree::Node &node, qreal width, qint64 now)
{
    const QFontMetricsF metrics(cardFont(11));
    const auto cut = [&](const QString &text) { return metrics.elidedText(text, Qt::ElideRight, width); };
    const QString status = AgentTree::statusLine(node).left(200).simplified();
    const QString figures = AgentTree::figures(node, now);
    const bool isStep = node.kind == AgentTree::Kind::Step;
    const QString both = figures.isEmpty() ? status : AgentTree::tr("%1 · %2").arg(status, figures);
    if (node.kind == AgentTree::Kind::Agent)
        return {cut(both), cut(node.purpose)};
    if (!isStep && node.kind != AgentTree::Kind::Pause)
        return {cut(status), cut(figures)};
    if (metrics.horizontalAdvance(both) <= width || figures.isEmpty())
        return {cut(both)};
    const bool markSaysStatus = isStep && (node.mark == Mark::Done || node.mark == Mark::Running);
    return {cut(markSaysStatus ? figures : status)};
}

void paintCardText(QPainter &painter, const QRectF &area, const AgentTree::Node &node, qint64 now)
{
    constexpr qreal titleHeight = 16;
    constexpr qreal lineHeight = 13;
    const QStringList status = statusOnCard(node, area.width() - (node.hasGraph() ? 15 : 0), now);
    QRectF line(area.left(), area.center().y() - ((titleHeight + (lineHeight * qreal(status.size()))) / 2),
                area.width(), titleHeight);

    const QString visits = GraphWords::repeats(int(node.visits.size()));
    const qreal room = area.width() - QFontMetricsF(cardFont(11)).horizontalAdvance(visits);
    painter.setFont(cardFont(12, QFont::DemiBold));
    painter.setPen(node.visits.isEmpty() ? mutedColor() : inkColor());
    painter.drawText(line, Qt::AlignVCenter,
                     QFontMetricsF(painter.font()).elidedText(node.title, Qt::ElideRight, room));

    painter.setFont(cardFont(11));
    painter.setPen(node.mark == Mark::Waiting ? inkColor() : mutedColor());
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, visits);
    for (const QString &text : status) {
        line = {line.left(), line.bottom(), line.width(), lineHeight};
        painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip, text);
    }
}

void paintExpander(QPainter &painter, const QRectF &card, bool expanded)
{
    const QRectF box = GraphLayout::expanderOf(card).adjusted(6, 6, -5, -5);
    const QPointF middle = box.center();
    painter.setPen(tinted(inkColor(), 0.35F));
    painter.setBrush(surfaceColor());
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(QPen(mutedColor(), 1.4));
    painter.drawLine(middle - QPointF(3, 0), middle + QPointF(3, 0));
    if (!expanded)
        painter.drawLine(middle - QPointF(0, 3), middle + QPointF(0, 3));
}

} // namespace

void paintGraph(QPainter &painter, const AgentTree &tree, const GraphLayout &layout, const GraphMoment &moment)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const GraphLayout::Team &team : layout.teams)
        paintTeam(painter, team, tree.nodes()[team.lead]);
    paintEdges(painter, tree, layout, moment.exposed);
    for (const qsizetype i : layout.order) {
        const AgentTree::Node &node = tree.nodes()[i];
        const QRectF &card = layout.cards[i];
        if (!card.adjusted(-5, -5, 5, 5).intersects(moment.exposed))
            continue;
        if (i == moment.selected) {
            painter.setPen(QPen(inkColor(), 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(card.adjusted(-3, -3, 3, 3), cardRadius(card, node) + 3,
                                    cardRadius(card, node) + 3);
        }
        if (node.isTerminal()) {
            paintTerminal(painter, card, node);
            continue;
        }
        paintCardFrame(painter, card, node);
        paintMark(painter, {card.left() + 9, card.center().y() - 9, 18, 18}, node.mark, moment.turn);
        paintCardText(painter, card.adjusted(34, 0, node.kind == AgentTree::Kind::Pause ? -14 : -6, 0), node,
                      moment.now);
        if (node.hasGraph())
            paintExpander(painter, card, layout.frameOf(i) != card);
    }
}

} // namespace podwright::ui
