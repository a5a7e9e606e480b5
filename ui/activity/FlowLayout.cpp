#include "ui/activity/FlowLayout.h"

#include <algorithm>
#include <cmath>

namespace podwright::ui {

namespace {

constexpr qreal arrowRoom = 7;
constexpr qreal portSpacing = 14;
constexpr qreal sideOffset = 7; // Edges leave a node's side above its middle, and arrive below.

/// Edges run straight down through their slots, and change course only in the gaps between layers, where nothing lies.
class FlowRouter
{
public:
    FlowRouter(const QList<QSizeF> &sizes, const QList<FlowEdge> &edges)
        : m_sizes(sizes)
        , m_grid(sizes, edges)
    {
        for (const FlowGrid::Chain &chain : m_grid.chains)
            m_courses.push_back(courseOf(chain));
        for (size_t node = 0; node < size_t(sizes.size()); ++node) {
            spreadPorts(node, true);
            spreadPorts(node, false);
        }
        stackLayers();
    }

    QRectF rectOf(size_t slot, const QSizeF &size) const
    {
        const FlowGrid::Slot &cell = m_grid.cells[slot];
        QRectF rect({}, size);
        rect.moveCenter({cell.x, (m_tops[cell.layer] + m_bottoms[cell.layer]) / 2});
        return rect;
    }
    QRectF nodeRect(size_t node) const { return rectOf(node, m_sizes[qsizetype(node)]); }

    FlowLayout::Route route(size_t edge, const QSizeF &label) const
    {
        const FlowGrid::Chain &chain = m_grid.chains[edge];
        if (chain.stops.size() == 1)
            return loop(nodeRect(chain.label), label, chain.labelStart);
        const Course &course = m_courses[edge];
        const size_t first = m_grid.cells[chain.stops.front()].layer;
        QPainterPath path = stub(nodeRect(chain.stops.front()), course.xs.front(), m_bottoms[first], course.fromSide);
        for (size_t i = 1; i < course.xs.size(); ++i) {
            const qreal middle = (m_bottoms[first + i - 1] + m_tops[first + i]) / 2;
            path.cubicTo({course.xs[i - 1], middle}, {course.xs[i], middle}, {course.xs[i], m_tops[first + i]});
            if (i + 1 < course.xs.size())
                path.lineTo(course.xs[i], m_bottoms[first + i]);
        }
        path.connectPath(stub(nodeRect(chain.stops.back()), course.xs.back(), path.currentPosition().y(), course.toSide)
                             .toReversed());
        return {chain.leadsBack ? path.toReversed() : path, rectOf(chain.label, label)};
    }

private:
    struct Course
    {
        std::vector<qreal> xs; // For each stop of the chain.
        bool fromSide = false; // Of the upper node.
        bool toSide = false;   // Of the lower one.
    };

    Course courseOf(const FlowGrid::Chain &chain) const
    {
        Course course;
        for (const size_t slot : chain.stops)
            course.xs.push_back(m_grid.cells[slot].x);
        if (course.xs.size() == 1)
            return course;
        course.xs.front() = course.xs[1];
        course.xs.back() = course.xs[course.xs.size() - 2];
        course.fromSide = chain.leadsBack && reachesSide(chain.stops.front(), course.xs.front());
        course.toSide = chain.leadsBack && reachesSide(chain.stops.back(), course.xs.back());
        return course;
    }

    /// Whether the way is free from the node's side to `x`. If `x` is too near for a bend, it is moved out.
    bool reachesSide(size_t node, qreal &x) const
    {
        const FlowGrid::Slot &own = m_grid.cells[node];
        const qreal distance = std::abs(x - own.x);
        if (distance < own.left + 2 || (x > own.x && own.right > own.left))
            return false;
        const qreal lane = own.x + std::copysign(std::max(distance, own.left + 18), x - own.x);
        for (const size_t slot : m_grid.layers[own.layer]) {
            const FlowGrid::Slot &other = m_grid.cells[slot];
            if (slot != node && other.x + other.right + 5 > std::min(lane, own.x)
                && other.x - other.left - 5 < std::max(lane, own.x))
                return false;
        }
        x = lane;
        return true;
    }

    /// Gives each edge at the node's top or bottom a place of its own, as near as can be to where it comes from.
    void spreadPorts(size_t node, bool atTop)
    {
        std::vector<qreal *> ports;
        for (size_t edge = 0; edge < m_courses.size(); ++edge) {
            const std::vector<size_t> &stops = m_grid.chains[edge].stops;
            Course &course = m_courses[edge];
            if (stops.size() > 1 && (atTop ? stops.back() : stops.front()) == node
                && !(atTop ? course.toSide : course.fromSide))
                ports.push_back(atTop ? &course.xs.back() : &course.xs.front());
        }
        std::ranges::sort(ports, {}, [](const qreal *x) { return *x; });
        const FlowGrid::Slot &cell = m_grid.cells[node];
        const qreal reach = std::max(0.0, cell.left - std::min(cell.height / 2, 24.0));
        const qreal spacing = std::min(portSpacing, 2 * reach / std::max(1.0, qreal(ports.size()) - 1));
        qreal least = cell.x - reach;
        for (size_t i = 0; i < ports.size(); ++i) {
            const qreal most = cell.x + reach - (spacing * qreal(ports.size() - 1 - i));
            *ports[i] = std::max(least, std::min(*ports[i], most));
            least = *ports[i] + spacing;
        }
    }

    void stackLayers()
    {
        std::vector<qreal> swerves(m_grid.layers.size()); // The widest in the gap below each layer.
        for (size_t edge = 0; edge < m_courses.size(); ++edge) {
            const std::vector<qreal> &xs = m_courses[edge].xs;
            const size_t first = m_grid.cells[m_grid.chains[edge].stops.front()].layer;
            for (size_t i = 1; i < xs.size(); ++i)
                swerves[first + i - 1] = std::max(swerves[first + i - 1], std::abs(xs[i] - xs[i - 1]));
        }
        qreal y = 0;
        for (size_t layer = 0; layer < m_grid.layers.size(); ++layer) {
            qreal height = 0;
            for (const size_t slot : m_grid.layers[layer])
                height = std::max(height, m_grid.cells[slot].height);
            m_tops.push_back(y);
            y += height + (layer % 2 == 0 ? 2 * arrowRoom : 0);
            m_bottoms.push_back(y);
            y += 1 + std::min(2 * std::sqrt(swerves[layer]), 34.0);
        }
    }

    /// From a node to the point (x, y) at the border of its layer.
    static QPainterPath stub(const QRectF &node, qreal x, qreal y, bool fromSide)
    {
        const qreal down = y > node.center().y() ? 1 : -1;
        if (!fromSide) {
            QPainterPath path({x, down > 0 ? node.bottom() : node.top()});
            path.lineTo(x, y);
            return path;
        }
        const qreal outward = x > node.center().x() ? 1 : -1;
        const qreal level = node.center().y() + (down * sideOffset);
        const qreal side = outward > 0 ? node.right() : node.left();
        const qreal bend = std::min({std::abs(x - side) - arrowRoom, std::abs(y - level) - 1, 18.0});
        QPainterPath path({side, level});
        path.lineTo(x - (outward * bend), level);
        path.quadTo({x, level}, {x, level + (down * bend)});
        path.lineTo(x, y);
        return path;
    }

    static FlowLayout::Route loop(const QRectF &node, const QSizeF &label, qreal labelStart)
    {
        const qreal y = node.center().y();
        const qreal outer = node.right() + FlowGrid::loopReach;
        QPainterPath path({node.right(), y + 10});
        path.lineTo(node.right() + arrowRoom, y + 10);
        path.cubicTo({outer, y + 10}, {outer, y - 10}, {node.right() + arrowRoom, y - 10});
        path.lineTo(node.right(), y - 10);
        return {path, {{node.right() + labelStart, y - (label.height() / 2)}, label}};
    }

    const QList<QSizeF> m_sizes;
    const FlowGrid m_grid;
    std::vector<Course> m_courses; // By edge.
    std::vector<qreal> m_tops;     // By layer.
    std::vector<qreal> m_bottoms;
};

} // namespace

FlowLayout::FlowLayout(const QList<QSizeF> &sizes, const QList<FlowEdge> &edges)
{
    const FlowRouter router(sizes, edges);
    for (qsizetype node = 0; node < sizes.size(); ++node) {
        nodes.append(router.nodeRect(size_t(node)));
        bounds |= nodes.last();
    }
    for (qsizetype edge = 0; edge < edges.size(); ++edge) {
        routes.append(router.route(size_t(edge), edges[edge].label));
        bounds |= routes.last().label | routes.last().path.controlPointRect();
    }
}

} // namespace podwright::ui
