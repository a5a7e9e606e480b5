#include "ui/sidebar/IncidentList.h"

#include "ui/widgets/Times.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace podwright::ui {

namespace {

constexpr int runsInSidebar = 60;

// The item's text has three lines: what it is about, how it stands, and where and when.
class IncidentDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, tinted(colorOf(Mark::Info), 0.18F));
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? colorOf(Mark::Info) : QColor(Qt::transparent));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        const int height = option.fontMetrics.height();
        paintMark(*painter, QRectF(option.rect.left() + 4, option.rect.top() + 5, height - 1, height - 1),
                  Mark(index.data(Qt::UserRole).toInt()));
        QRect line(option.rect.left() + height + 8, option.rect.top() + 4, option.rect.width() - height - 10, height);
        const QStringList texts = index.data().toString().split(u'\n');
        for (int i = 0; i < texts.size(); ++i, line.translate(0, height)) {
            painter->setFont(i == 0 ? scaledFont(0.95, QFont::DemiBold) : scaledFont(0.92));
            painter->setPen(i < 2 ? inkColor() : mutedColor());
            painter->drawText(line, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(texts[i], Qt::ElideRight, line.width()));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, (3 * option.fontMetrics.height()) + 8};
    }
};

} // namespace

QList<IncidentEntry> inSidebarOrder(const QList<IncidentEntry> &atWork, const QList<IncidentEntry> &stored,
                                    const QDateTime &now)
{
    const QStringList busy = mapped(atWork, &IncidentEntry::id);
    QList<IncidentEntry> others =
        filtered(stored, [&](const IncidentEntry &entry) { return !busy.contains(entry.id); });
    std::ranges::stable_sort(others, std::greater(), [&](const IncidentEntry &entry) {
        return std::pair(entry.isOpen && entry.lastActive > now.addDays(-1), entry.began);
    });
    return atWork + others;
}

IncidentList::IncidentList(EngineOptions options)
    : ChoiceList("incidents", tr("Incidents"))
    , m_options(std::move(options))
{
    setItemDelegate(new IncidentDelegate(this));
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &ChoiceList::chosen, this, [this](int row) { emit incidentChosen(IncidentEntry(m_listed[row])); });
    keepTimesCurrent(this, [this] { fill(); });
}

void IncidentList::reload()
{
    const auto read = [options = m_options](const std::stop_token & /*stop*/) {
        const Engine engine(options);
        return engine.recent(runsInSidebar).map([&](const QList<Run> &runs) {
            return folded(IncidentEntry::ofRuns(engine, runs));
        });
    };
    m_reader.start(read, [this](const Result<QList<IncidentEntry>> &entries) {
        m_placeholder = entries ? tr("None yet. A run begins one.") : QString(entries.error().message);
        m_stored = entries.value_or(QList<IncidentEntry>());
        fill();
    });
}

void IncidentList::showState(const QList<IncidentEntry> &atWork, const QString &shownId, const QString &cluster)
{
    m_atWork = atWork;
    m_shownId = shownId;
    m_cluster = cluster;
    fill();
}

void IncidentList::fill()
{
    const QString current = m_listed.value(currentRow()).id;
    m_listed = inSidebarOrder(m_atWork, m_stored, QDateTime::currentDateTimeUtc());
    while (count() > m_listed.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < m_listed.size(); ++row) {
        const IncidentEntry &entry = m_listed[row];
        const QString where = entry.cluster == m_cluster ? entry.ns : entry.cluster;
        const QString when = where.isEmpty() ? ago(entry.began) : ago(entry.began) + " · " + where;
        QListWidgetItem *listed = row < count() ? item(row) : new QListWidgetItem(this);
        listed->setText(QStringList{entry.title, entry.standing, when}.join(u'\n'));
        listed->setData(Qt::UserRole, int(entry.mark));
        listed->setToolTip(plainToolTip(
            QStringList{entry.problem, entry.cluster + u' ' + entry.ns, exactTime(entry.began)}.join(u'\n').trimmed()));
    }
    const QStringList ids = mapped(m_listed, &IncidentEntry::id);
    if (const int row = int(ids.indexOf(current)); row >= 0 && row != currentRow())
        setCurrentRow(row, QItemSelectionModel::NoUpdate);
    if (const int row = int(ids.indexOf(m_shownId)); row != chosenRow())
        setChosenRow(row);
    viewport()->update();
}

void IncidentList::paintEvent(QPaintEvent *event)
{
    ChoiceList::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(mutedColor());
    painter.drawText(viewport()->rect().adjusted(8, 8, -8, 0), Qt::TextWordWrap, m_placeholder);
}

} // namespace podwright::ui
