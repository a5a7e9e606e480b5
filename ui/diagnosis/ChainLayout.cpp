#include "ui/diagnosis/ChainLayout.h"

#include <QFontMetricsF>

#include <numeric>

namespace podwright::ui {

namespace {

// In lines of text.
constexpr qreal narrowestChainCard = 6.5;
constexpr qreal widestChainCard = 14;

struct ChainCell
{
    PlacedCard placed;
    int column = 0;
    int row = 0;
};

// A card's first child shares its row, and each further one begins a new row.
class ChainGrid
{
public:
    ChainGrid(const QList<ChainCard> &chain, int columns)
        : m_chain(chain)
        , m_columns(columns)
    {
        for (qsizetype band = 0; band < m_bands.size(); ++band) {
            bandRows.append(m_row);
            place({.card = m_bands[band], .isRepeat = band > 0}, 0);
            ++m_row;
        }
    }

    QList<ChainCell> cells;
    QList<int> bandRows; // Where each band begins.

private:
    void place(const PlacedCard &placed, int column)
    {
        const qsizetype own = cells.size();
        cells.append({placed, column, m_row});
        bool isFirst = true;
        for (int child = placed.card + 1; child < m_chain.size(); ++child) {
            if (m_chain[child].parent != placed.card)
                continue;
            if (column + 1 == m_columns) {
                m_bands.append(placed.card);
                return;
            }
            m_row += std::exchange(isFirst, false) ? 0 : 1;
            place({child, own}, column + 1);
        }
    }

    const QList<ChainCard> &m_chain;
    const int m_columns;
    QList<int> m_bands{0}; // The card that each begins with.
    int m_row = 0;
};

qreal chainCardAround(qreal text, const ChainStyle &style)
{
    return std::ceil(
        std::clamp(text + (2 * style.padding) + 2, narrowestChainCard * style.line, widestChainCard * style.line));
}

// Names and fields may be shortened, but a kind and a state are read whole.
qreal widthNeededBy(const ChainCard &card, const ChainCard &origin, const ChainStyle &style)
{
    const qreal state = QFontMetricsF(style.state).horizontalAdvance(ChainWords::lookOf(card.state).word) + style.line;
    const qreal kind = QFontMetricsF(style.small).horizontalAdvance(ChainWords::kindOf(card, origin));
    const qreal name = card.object.kind == "Pod" ? 0 : QFontMetricsF(style.name).horizontalAdvance(card.object.name);
    return chainCardAround(std::max({state, kind, std::min(name, 9 * style.line)}), style);
}

qreal widthWantedBy(const ChainCard &card, const QString &field, const ChainStyle &style)
{
    const qreal names = QFontMetricsF(style.name).horizontalAdvance(ChainWords::namesOf(card));
    if (card.parent < 0)
        return chainCardAround(std::max(names, QFontMetricsF(style.field).horizontalAdvance(field)), style);
    // The names of pods are mostly noise.
    return chainCardAround(card.object.kind == "Pod" ? std::min(names, 8 * style.line) : names, style);
}

// A label may take two lines.
qreal gapWantedBy(const ChainCard &card, const ChainStyle &style)
{
    const QString label = ChainWords::labelOf(card.link);
    const QFontMetricsF metrics(style.small);
    qreal narrowest = metrics.horizontalAdvance(label);
    for (qsizetype i = label.indexOf(u' '); i >= 0; i = label.indexOf(u' ', i + 1)) {
        narrowest = std::min(narrowest, std::max(metrics.horizontalAdvance(label.first(i)),
                                                 metrics.horizontalAdvance(label.sliced(i + 1))));
    }
    return narrowest + (3 * style.padding);
}

struct ChainColumns
{
    QList<qreal> widths;
    QList<qreal> needs; // The least widths.
    QList<qreal> gaps;  // Before each.

    static qreal sum(const QList<qreal> &list) { return std::accumulate(list.begin(), list.end(), 0.0); }
    qreal leftOf(int column) const { return sum(widths.first(column)) + sum(gaps.first(column + 1)); }

    // The widest cards give way first, and spare room lets the labels stay on one line.
    void fit(qreal width, const ChainStyle &style)
    {
        for (const bool keepNeeds : {true, false}) {
            for (int cap = int(std::ranges::max(widths)); cap > style.line && sum(widths) + sum(gaps) > width; --cap) {
                for (qsizetype i = 0; i < widths.size(); ++i)
                    widths[i] = std::max(keepNeeds ? needs[i] : 0, std::min<qreal>(widths[i], cap));
            }
        }
        const qreal spare = std::floor((width - sum(widths) - sum(gaps)) / qreal(gaps.size()));
        for (qsizetype i = 1; i < gaps.size(); ++i)
            gaps[i] += std::clamp(spare, 0.0, 2 * style.line);
    }
};

ChainColumns columnsWantedBy(const ChainGrid &grid, const QList<ChainCard> &chain, const QString &field,
                             const ChainStyle &style)
{
    const int count = std::ranges::max(grid.cells, {}, &ChainCell::column).column + 1;
    ChainColumns columns{QList<qreal>(count, 0), QList<qreal>(count, 0), QList<qreal>(count, 0)};
    for (const ChainCell &cell : grid.cells) {
        const ChainCard &card = chain[cell.placed.card];
        qreal &width = columns.widths[cell.column];
        qreal &need = columns.needs[cell.column];
        need = std::max(need, widthNeededBy(card, chain.first(), style));
        width = std::max({width, need, widthWantedBy(card, field, style)});
        if (cell.column > 0)
            columns.gaps[cell.column] = std::max(columns.gaps[cell.column], std::ceil(gapWantedBy(card, style)));
    }
    return columns;
}

} // namespace

ChainStyle::ChainStyle()
    : line(std::ceil(QFontMetricsF(name).height()))
    , padding(std::round(line * 0.4))
{
    field.setPointSizeF(small.pointSizeF());
}

ChainLayout layOutChain(const QList<ChainCard> &chain, const QString &field, qreal width, const ChainStyle &style)
{
    if (chain.isEmpty())
        return {};
    const qreal room = width - style.padding; // For the shadow of a folded card.
    const auto fits = [&](int count) {
        const ChainColumns columns = columnsWantedBy(ChainGrid(chain, count), chain, field, style);
        return ChainColumns::sum(columns.gaps) + ChainColumns::sum(columns.needs) <= room;
    };
    int count = 2;
    while (count < chain.size() && fits(count + 1))
        ++count;
    const ChainGrid grid(chain, count);
    ChainColumns columns = columnsWantedBy(grid, chain, field, style);
    columns.fit(room, style);

    const qreal height = (3 * style.line) + style.padding;
    const qreal fieldHeight = field.isEmpty() ? 0 : style.line;
    // A first band of one row is as high as the origin's card.
    const qreal overhang = grid.bandRows.value(1) == 1 ? fieldHeight : 0;
    ChainLayout layout;
    for (ChainCell cell : grid.cells) {
        const qreal top = (cell.row * (height + (2 * style.padding))) + (cell.row > 0 ? overhang : 0);
        cell.placed.box = {columns.leftOf(cell.column), top, columns.widths[cell.column],
                           height + (layout.cards.isEmpty() ? fieldHeight : 0)};
        layout.cards.append(cell.placed);
        layout.height = std::max(layout.height, cell.placed.box.bottom() + style.padding);
    }
    return layout;
}

} // namespace podwright::ui
