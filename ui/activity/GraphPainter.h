#pragma once

#include "ui/activity/GraphLayout.h"

namespace podwright::ui {

struct GraphMoment
{
    QRectF exposed;          // What lies outside need not be drawn.
    qsizetype selected = -1; // A node that shows.
    int turn = 0;            // The angle of the Running marks.
    qint64 now = 0;
};

/// Draws boxes, links, edges and cards in the layout's coordinates.
void paintGraph(QPainter &painter, const AgentTree &tree, const GraphLayout &layout, const GraphMoment &moment);

} // namespace podwright::ui
