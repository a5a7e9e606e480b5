#pragma once

#include <QList>
#include <QSizeF>

#include <vector>

namespace podwright::ui {

struct FlowEdge
{
    qsizetype from = 0;
    qsizetype to = 0;
    QSizeF label;
};

/// A directed graph in layers, from top to bottom. Nodes lie in the even layers. An edge has a slot of its own in every
/// layer that it passes, and its label one in an odd layer, so nothing that keeps to its slots can overlap.
struct FlowGrid
{
    static constexpr qreal loopReach = 24; // Of an edge from a node to itself, which lies to its right.

    struct Tie
    {
        size_t slot = 0;
        qreal weight = 1;
        qreal offset = 0; // From the other slot, at best.
    };
    struct Slot
    {
        size_t layer = 0;
        qreal left = 0; // The room that it takes to either side of `x`.
        qreal right = 0;
        qreal height = 0;
        qreal x = 0;
        size_t place = 0; // In its layer.
        std::vector<Tie> above;
        std::vector<Tie> below;
    };
    struct Chain
    {
        std::vector<size_t> stops; // From the upper node to the lower one. Only one for a loop.
        size_t label = 0;
        bool leadsBack = false;
        qreal labelStart = 0; // Of a loop, from its node's side. The loops of one node share their line.
    };

    /// The first node is the start.
    FlowGrid(const QList<QSizeF> &nodes, const QList<FlowEdge> &edges);

    /// How many of a node's other edges lie to the left and to the right of `lane`, a slot next to it.
    std::pair<int, int> flanking(size_t node, size_t lane) const;

    std::vector<Slot> cells; // The nodes' come first.
    std::vector<std::vector<size_t>> layers;
    std::vector<Chain> chains; // By edge.

private:
    void addChain(const FlowEdge &edge, bool leadsBack);
    void untangle();
    void sortLayer(std::vector<size_t> &layer, bool downward);
    void numberPlaces();
    int crossings(size_t left, size_t right) const;
    int tangle() const;
    void align();
    void alignLayer(const std::vector<size_t> &layer, qreal tolerance);
    void bowOut(const Chain &chain);
    void straighten(const Chain &chain);
    std::pair<qreal, qreal> roomOf(size_t slot) const;
};

} // namespace podwright::ui
