#pragma once

#include "ui/activity/FlowGrid.h"

#include <QPainterPath>

namespace podwright::ui {

/// Where the nodes, edges and labels of one graph lie, flowing from top to bottom.
struct FlowLayout
{
    struct Route
    {
        QPainterPath path; // From the source to the target. It ends with a straight stretch.
        QRectF label;
    };

    FlowLayout() = default;
    /// The first node is the start.
    FlowLayout(const QList<QSizeF> &sizes, const QList<FlowEdge> &edges);

    QList<QRectF> nodes;
    QList<Route> routes; // By edge.
    QRectF bounds;
};

} // namespace podwright::ui
