#include "ui/activity/FlowGrid.h"

#include <QRandomGenerator>

#include <algorithm>
#include <array>
#include <cmath>

namespace podwright::ui {

namespace {

constexpr qreal slotSpacing = 12;
constexpr qreal bowWidth = 20;

/// Depth first. An edge to a node that is still open closes a cycle.
struct CycleSearch
{
    enum class State { New, Open, Closed };

    const QList<FlowEdge> &edges;
    QList<State> states;
    QList<bool> leadsBack;
    QList<qsizetype> order; // Every edge that does not lead back goes from an earlier node to a later one.

    void visit(qsizetype node)
    {
        if (states[node] != State::New)
            return;
        states[node] = State::Open;
        for (qsizetype i = 0; i < edges.size(); ++i) {
            if (edges[i].from != node)
                continue;
            leadsBack[i] = states[edges[i].to] == State::Open;
            visit(edges[i].to);
        }
        states[node] = State::Closed;
        order.prepend(node);
    }
};

} // namespace

FlowGrid::FlowGrid(const QList<QSizeF> &nodes, const QList<FlowEdge> &edges)
{
    CycleSearch search{edges, QList<CycleSearch::State>(nodes.size()), QList<bool>(edges.size()), {}};
    for (qsizetype node = 0; node < nodes.size(); ++node) {
        search.visit(node);
        cells.push_back(
            {.left = nodes[node].width() / 2, .right = nodes[node].width() / 2, .height = nodes[node].height()});
    }
    for (const qsizetype node : std::as_const(search.order)) {
        for (qsizetype i = 0; i < edges.size(); ++i) {
            size_t &layer = cells[size_t(edges[i].to)].layer;
            if (edges[i].from == node && !search.leadsBack[i])
                layer = std::max(layer, cells[size_t(node)].layer + 2);
        }
    }
    for (qsizetype i = 0; i < edges.size(); ++i)
        addChain(edges[i], search.leadsBack[i]);
    for (size_t slot = 0; slot < cells.size(); ++slot) {
        layers.resize(std::max(layers.size(), cells[slot].layer + 1));
        layers[cells[slot].layer].push_back(slot);
    }
    untangle();
    align();
    for (const Chain &chain : chains)
        bowOut(chain);
    align();
    // One edge that moves can make room for another.
    for (int round = 0; round < 3; ++round) {
        for (const Chain &chain : chains)
            straighten(chain);
    }
}

void FlowGrid::addChain(const FlowEdge &edge, bool leadsBack)
{
    const auto upper = size_t(leadsBack ? edge.to : edge.from);
    const auto lower = size_t(leadsBack ? edge.from : edge.to);
    Chain chain{{upper}, upper, leadsBack};
    if (upper == lower) {
        Slot &node = cells[upper];
        chain.labelStart = std::max(loopReach, node.right - node.left + 2);
        node.right = node.left + chain.labelStart + edge.label.width();
        chains.push_back(chain);
        return;
    }
    for (size_t layer = cells[upper].layer + 1; layer < cells[lower].layer; ++layer) {
        chain.stops.push_back(cells.size());
        cells.push_back({.layer = layer, .left = 2, .right = 2});
    }
    // The label is a condition, so it belongs beside the node that decides.
    chain.label = leadsBack ? chain.stops.back() : chain.stops[1];
    Slot &label = cells[chain.label];
    label.left = label.right = edge.label.width() / 2;
    label.height = edge.label.height();
    chain.stops.push_back(lower);
    for (size_t i = 1; i < chain.stops.size(); ++i) {
        // A long edge is kept straight, and one that leads back does not pull its nodes out of line.
        const qreal atNode = leadsBack ? 0.4 : 1.0 + (1.0 / qreal(chain.stops.size()));
        const qreal weight = i == 1 || i + 1 == chain.stops.size() ? atNode : 3;
        cells[chain.stops[i - 1]].below.push_back({chain.stops[i], weight});
        cells[chain.stops[i]].above.push_back({chain.stops[i - 1], weight});
    }
    chains.push_back(chain);
}

void FlowGrid::numberPlaces()
{
    for (const std::vector<size_t> &layer : layers) {
        for (size_t place = 0; place < layer.size(); ++place)
            cells[layer[place]].place = place;
    }
}

/// Among the edges that go down from two slots of a layer, when they lie in this order.
int FlowGrid::crossings(size_t left, size_t right) const
{
    int count = 0;
    for (const Tie &ofLeft : cells[left].below) {
        for (const Tie &ofRight : cells[right].below)
            count += cells[ofLeft.slot].place > cells[ofRight.slot].place ? 1 : 0;
    }
    return count;
}

std::pair<int, int> FlowGrid::flanking(size_t node, size_t lane) const
{
    std::pair<int, int> counts;
    for (const Tie &tie : cells[lane].layer > cells[node].layer ? cells[node].below : cells[node].above) {
        counts.first += cells[tie.slot].place < cells[lane].place ? 1 : 0;
        counts.second += cells[tie.slot].place > cells[lane].place ? 1 : 0;
    }
    return counts;
}

/// Crossings count most. An edge that leads back should also lie outside the other edges of its nodes.
int FlowGrid::tangle() const
{
    int count = 0;
    for (const Chain &chain : chains) {
        if (!chain.leadsBack || chain.stops.size() == 1)
            continue;
        const auto upper = flanking(chain.stops.front(), chain.stops[1]);
        const auto lower = flanking(chain.stops.back(), chain.stops[chain.stops.size() - 2]);
        count += std::min(upper.first, upper.second) + std::min(lower.first, lower.second);
    }
    for (const std::vector<size_t> &layer : layers) {
        for (size_t right = 1; right < layer.size(); ++right) {
            for (size_t left = 0; left < right; ++left)
                count += 3 * crossings(layer[left], layer[right]);
        }
    }
    return count;
}

/// By the mean place of each slot's neighbours in the layer that the sweep comes from.
void FlowGrid::sortLayer(std::vector<size_t> &layer, bool downward)
{
    std::vector<std::tuple<qreal, size_t, size_t>> keyed;
    keyed.reserve(layer.size());
    for (const size_t slot : layer) {
        const std::vector<Tie> &ties = downward ? cells[slot].above : cells[slot].below;
        qreal mean = ties.empty() ? qreal(cells[slot].place) : 0;
        for (const Tie &tie : ties)
            mean += qreal(cells[tie.slot].place) / qreal(ties.size());
        keyed.emplace_back(mean, cells[slot].place, slot);
    }
    std::ranges::sort(keyed);
    for (size_t place = 0; place < layer.size(); ++place) {
        layer[place] = std::get<2>(keyed[place]);
        cells[layer[place]].place = place;
    }
}

void FlowGrid::untangle()
{
    constexpr int attempts = 24;
    constexpr int sweeps = 4;
    QRandomGenerator dice(1); // The same picture every time.
    numberPlaces();
    auto best = layers;
    int fewest = tangle();
    for (int attempt = 0; attempt < attempts && fewest > 0; ++attempt) {
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            const bool downward = (attempt + sweep) % 2 == 0;
            for (size_t i = 1; i < layers.size(); ++i)
                sortLayer(layers[downward ? i : layers.size() - 1 - i], downward);
        }
        if (const int count = tangle(); count < fewest) {
            fewest = count;
            best = layers;
        }
        for (std::vector<size_t> &layer : layers) {
            for (size_t i = 1; i < layer.size(); ++i)
                std::swap(layer[i], layer[dice.bounded(quint32(i + 1))]);
        }
        numberPlaces();
    }
    layers = best;
    numberPlaces();
}

void FlowGrid::align()
{
    constexpr int rounds = 60;
    for (int round = 0; round < rounds; ++round) {
        const qreal tolerance = 0.5 + (40 * std::pow(0.9, round));
        for (size_t i = 0; i < layers.size(); ++i)
            alignLayer(layers[round % 2 == 0 ? i : layers.size() - 1 - i], tolerance);
    }
}

/// Moves each slot towards its neighbours above and below. Slots that would collide move as one block. A tie pulls the
/// less the further it is beyond `tolerance`, so that many edges become straight rather than all of them nearly so.
void FlowGrid::alignLayer(const std::vector<size_t> &layer, qreal tolerance)
{
    struct Block
    {
        qreal pull = 0;
        qreal weight = 0;
        size_t end = 0;
        qreal shift() const { return pull / weight; }
    };
    std::vector<Block> blocks;
    std::vector<qreal> packed; // Where each slot would be if the layer had no gaps.
    packed.reserve(layer.size());
    qreal edge = 0;
    for (const size_t index : layer) {
        const Slot &slot = cells[index];
        packed.push_back(edge + slot.left);
        edge += slot.left + slot.right + slotSpacing;
        Block block{0, 1e-9, packed.size()};
        for (const std::vector<Tie> *ties : {&slot.above, &slot.below}) {
            for (const Tie &tie : *ties) {
                const qreal wanted = cells[tie.slot].x + tie.offset;
                const qreal weight = tie.weight / std::max(tolerance, std::abs(wanted - slot.x));
                block.pull += weight * (wanted - packed.back());
                block.weight += weight;
            }
        }
        for (; !blocks.empty() && blocks.back().shift() > block.shift(); blocks.pop_back()) {
            block.pull += blocks.back().pull;
            block.weight += blocks.back().weight;
        }
        blocks.push_back(block);
    }
    size_t place = 0;
    for (const Block &block : blocks) {
        for (; place < block.end; ++place)
            cells[layer[place]].x = packed[place] + block.shift();
    }
}

/// Has an edge that leads back keep to the side of its nodes, on whichever it has come to lie.
void FlowGrid::bowOut(const Chain &chain)
{
    if (!chain.leadsBack || chain.stops.size() == 1)
        return;
    const size_t last = chain.stops.size() - 1;
    const std::array ends{std::pair(chain.stops[0], chain.stops[1]),
                          std::pair(chain.stops[last], chain.stops[last - 1])};
    for (const auto &[node, lane] : ends) {
        const auto [toLeft, toRight] = flanking(node, lane);
        const bool isLeft = toLeft == toRight ? cells[lane].x < cells[node].x : toLeft < toRight;
        const qreal side = isLeft ? -1 : 1;
        const bool isUpper = node == chain.stops[0];
        Tie &ofLane = (isUpper ? cells[lane].above : cells[lane].below).front();
        Tie &ofNode = *std::ranges::find(isUpper ? cells[node].below : cells[node].above, lane, &Tie::slot);
        ofLane.offset = side * (cells[node].left + bowWidth);
        ofNode.offset = -ofLane.offset;
        cells[lane].x = cells[node].x + ofLane.offset;
    }
}

/// The least and the greatest `x` at which a slot touches no other.
std::pair<qreal, qreal> FlowGrid::roomOf(size_t slot) const
{
    constexpr qreal endless = 1e9;
    const Slot &own = cells[slot];
    const std::vector<size_t> &layer = layers[own.layer];
    const Slot *before = own.place > 0 ? &cells[layer[own.place - 1]] : nullptr;
    const Slot *after = own.place + 1 < layer.size() ? &cells[layer[own.place + 1]] : nullptr;
    return {before ? std::min(own.x, before->x + before->right + slotSpacing + own.left) : -endless,
            after ? std::max(own.x, after->x - after->left - slotSpacing - own.right) : endless};
}

/// Puts the edge's slots in as few straight lines as their neighbours allow.
void FlowGrid::straighten(const Chain &chain)
{
    const qreal middle = (cells[chain.stops.front()].x + cells[chain.stops.back()].x) / 2;
    for (size_t begin = 1, end = 1; end + 1 < chain.stops.size(); begin = end) {
        auto [least, most] = roomOf(chain.stops[begin]);
        qreal outermost = cells[chain.stops[begin]].x;
        for (; end + 1 < chain.stops.size(); ++end) {
            const auto [left, right] = roomOf(chain.stops[end]);
            if (left > most || right < least)
                break;
            least = std::max(least, left);
            most = std::min(most, right);
            if (const qreal x = cells[chain.stops[end]].x; std::abs(x - middle) > std::abs(outermost - middle))
                outermost = x;
        }
        for (size_t i = begin; i < end; ++i)
            cells[chain.stops[i]].x = std::clamp(outermost, least, most);
    }
}

} // namespace podwright::ui
