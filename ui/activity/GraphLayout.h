#pragma once

#include "ui/activity/AgentTree.h"
#include "ui/activity/FlowLayout.h"

#include <QSet>

namespace podwright::ui {

/// Cards have a fixed size and are zoomed as a whole, so their type is sized in pixels.
QFont cardFont(int pixels, QFont::Weight weight = QFont::Normal);

/// Where the nodes of an AgentTree lie. With nothing expanded, the root is on top, with a column for each of its
/// reports and their reports indented below them. An expanded agent is a box with its card on top and its graph below
/// that. It depends on the structure and on what is expanded, so nothing moves during a run.
struct GraphLayout
{
    struct Team
    {
        qsizetype lead = 0;
        QRectF box;
        bool expanded = false;
    };
    /// In the overview, from an agent to one of its reports.
    struct Link
    {
        qsizetype to = 0;
        QPainterPath path;
    };
    struct Arrow
    {
        qsizetype edge = 0;
        QPainterPath path;
        QRectF label; // Has room for a count too.
    };

    explicit GraphLayout(const AgentTree &tree, const QSet<qsizetype> &expanded = {});

    bool shows(qsizetype node) const { return !cards[node].isNull(); }
    /// The box of an expanded node, or else its card.
    QRectF frameOf(qsizetype node) const;
    /// Where a click on this card expands or collapses it.
    static QRectF expanderOf(const QRectF &card);

    QList<QRectF> cards;    // By node; null for a hidden one.
    QList<qsizetype> order; // The nodes that show, as they are read.
    QList<Link> links;
    QList<Arrow> arrows;
    QList<Team> teams; // Outer ones first.
    QRectF bounds;
};

} // namespace podwright::ui
