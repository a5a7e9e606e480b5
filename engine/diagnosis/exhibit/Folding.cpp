#include "diagnosis/exhibit/Folding.h"

#include "diagnosis/exhibit/Chain.h"

namespace podwright::diagnosis {

namespace {

using NodeGroup = QList<qsizetype>;

constexpr qsizetype maxCardsAfterOne = 4;
constexpr qsizetype maxOtherNames = 5;

// The children of these nodes, with those of one kind, link and state together.
QList<NodeGroup> likeChildren(const QList<ChainNode> &nodes, const NodeGroup &parents)
{
    QList<NodeGroup> groups;
    for (const qsizetype parent : parents) {
        for (const qsizetype child : nodes[parent].children) {
            const auto isAlike = [&, &node = nodes[child]](const NodeGroup &group) {
                const ChainNode &other = nodes[group.first()];
                return other.link == node.link && other.state == node.state && other.object.kind == node.object.kind;
            };
            if (const auto group = std::ranges::find_if(groups, isAlike); group == groups.end())
                groups.append(NodeGroup{child});
            else
                group->append(child);
        }
    }
    // Two names still tell more than a count, where there is room for them.
    for (qsizetype i = 0; parents.size() == 1 && i < groups.size() && groups.size() < maxCardsAfterOne; ++i) {
        if (groups[i].size() == 2 && nodes[groups[i].first()].isVictim) {
            const NodeGroup second{groups[i].takeLast()};
            groups.insert(i + 1, second);
        }
    }
    return groups;
}

int victimsFrom(const QList<ChainNode> &nodes, NodeGroup open)
{
    int count = 0;
    while (!open.isEmpty()) {
        const ChainNode &node = nodes[open.takeLast()];
        count += node.isVictim ? 1 : 0;
        open += node.children;
    }
    return count;
}

ChainCard cardOfGroup(const QList<ChainNode> &nodes, const NodeGroup &group, int parent)
{
    const ChainNode &first = nodes[group.first()];
    ChainCard card{first.object, int(group.size()), parent, first.link, first.state};
    for (const qsizetype other : group.mid(1, maxOtherNames))
        card.otherNames.append(nodes[other].object.name);
    return card;
}

} // namespace

QList<ChainCard> foldedChain(const QList<ChainNode> &nodes)
{
    QList<NodeGroup> shown{NodeGroup{0}};
    QList<ChainCard> cards{cardOfGroup(nodes, shown.first(), -1)};
    int rest = 0;
    for (int parent = 0; parent < shown.size(); ++parent) {
        const QList<NodeGroup> groups = likeChildren(nodes, shown[parent]);
        for (qsizetype i = 0; i < groups.size(); ++i) {
            if (i < maxCardsAfterOne && cards.size() < maxChainCards) {
                cards.append(cardOfGroup(nodes, groups[i], parent));
                shown.append(groups[i]);
            } else {
                rest += victimsFrom(nodes, groups[i]);
            }
        }
    }
    if (rest > 0)
        cards.append({.count = rest, .parent = 0});
    return cards;
}

} // namespace podwright::diagnosis
