#include "ui/incident/TrendChart.h"

#include "ui/widgets/Theme.h"
#include "ui/widgets/Times.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace podwright::ui {

namespace {

// In lines of text.
constexpr std::array laneHeights{1.2, 3.2, 1.4, 2.4, 1.3};
constexpr qreal chartMargin = 14;

double highestOf(const QList<Trend::Point> &points)
{
    return points.isEmpty() ? 0 : std::ranges::max(points, {}, &Trend::Point::value).value;
}

QString sizeInWords(double bytes)
{
    return QLocale().formattedDataSize(qint64(bytes), 0);
}

} // namespace

TrendChart::TrendChart()
{
    identify(this, "chart", tr("Errors, restarts and memory over time"));
    setFont(scaledFont(0.88));
    setFixedHeight(qCeil(std::reduce(laneHeights.begin(), laneHeights.end()) * fontMetrics().height()));
}

void TrendChart::setModel(const TrendModel &model)
{
    m_model = model;
    setAccessibleDescription(model.isEmpty() ? m_placeholder : model.inWords());
    update();
}

void TrendChart::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    setModel(m_model);
}

QRectF TrendChart::areaOf(Lane lane) const
{
    const qreal line = fontMetrics().height();
    const qreal left = chartMargin + (line * 8);
    const qreal top = std::reduce(laneHeights.begin(), laneHeights.begin() + int(lane)) * line;
    return {left, top + 3, width() - left - chartMargin, (laneHeights.at(size_t(lane)) * line) - 3};
}

qreal TrendChart::xOf(qint64 time) const
{
    const QRectF area = areaOf(Lane::Axis);
    return area.left()
           + (area.width() * std::clamp(double(time - m_model.from) / double(m_model.to - m_model.from), 0.0, 1.0));
}

qint64 TrendChart::secondsOfBar() const
{
    constexpr qreal narrowest = 5;
    const double slotsInBar =
        narrowest * double(m_model.to - m_model.from) / Trend::slotSeconds / std::max(1.0, areaOf(Lane::Axis).width());
    return Trend::slotSeconds * std::max(1, qCeil(slotsInBar));
}

void TrendChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_model.isEmpty()) {
        const QRectF area = QRectF(rect()).adjusted(chartMargin, 4, -chartMargin, -4);
        painter.fillRect(area, tinted(inkColor(), 0.04F));
        painter.setPen(mutedColor());
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    paintErrors(painter);
    paintRestarts(painter);
    paintMemory(painter);
    paintAxis(painter);
    paintMarkers(painter);
}

void TrendChart::paintLane(QPainter &painter, Lane lane, const QString &name, const QString &figure,
                           const QString &remark) const
{
    const QRectF area = areaOf(lane);
    const QRectF words(chartMargin, area.top(), area.left() - chartMargin - 4, area.height());
    painter.fillRect(area, tinted(inkColor(), 0.04F));
    painter.setPen(inkColor());
    painter.drawText(words, Qt::AlignTop, name);
    painter.setPen(mutedColor());
    painter.drawText(words.translated(0, fontMetrics().height()), Qt::AlignTop, figure);
    painter.drawText(area.adjusted(6, 0, 0, 0), Qt::AlignVCenter, remark);
}

void TrendChart::paintErrors(QPainter &painter) const
{
    const qint64 seconds = secondsOfBar();
    const QList<Trend::Point> rates = m_model.errorRates(seconds);
    const double highest = highestOf(rates);
    const QDateTime &logsFrom = m_model.trend.logsFrom;
    const QString none = logsFrom.isValid() ? tr("None logged") : tr("No log could be read");
    paintLane(painter, Lane::Errors, tr("Errors/min"),
              rates.isEmpty() ? QString() : tr("up to %L1").arg(qCeil(highest)), rates.isEmpty() ? none : QString());
    const QRectF area = areaOf(Lane::Errors);
    if (const qreal known = xOf(logsFrom.toSecsSinceEpoch()); logsFrom.isValid() && known > area.left())
        painter.fillRect(QRectF(area.topLeft(), QPointF(known, area.bottom())), QBrush(lineColor(), Qt::BDiagPattern));
    for (const Trend::Point &rate : rates) {
        const qreal height = std::max(2.0, area.height() * rate.value / highest);
        const qreal left = xOf(rate.time);
        painter.fillRect(
            QRectF(left, area.bottom() - height, std::max(2.0, xOf(rate.time + seconds) - left - 1), height),
            tinted(colorOf(Mark::Failed), 0.75F));
    }
}

void TrendChart::paintRestarts(QPainter &painter) const
{
    const int count = m_model.trend.restartCount;
    paintLane(painter, Lane::Restarts, count > 0 ? tr("Restarts (%L1)").arg(count) : tr("Restarts"), {},
              count > 0 ? QString() : tr("None"));
    const QRectF area = areaOf(Lane::Restarts);
    for (const Trend::Point &restart : m_model.trend.restarts)
        painter.fillRect(QRectF(xOf(restart.time) - 2, area.top(), 3, area.height()), colorOf(Mark::Warning));
}

void TrendChart::paintMemory(QPainter &painter) const
{
    const Trend &trend = m_model.trend;
    if (trend.memory.isEmpty()) {
        paintLane(painter, Lane::Memory, tr("Memory"), {}, tr("No metrics for this time"));
        return;
    }
    const QString latest = sizeInWords(trend.memory.last().value);
    paintLane(painter, Lane::Memory, tr("Memory"),
              trend.memoryLimit > 0 ? tr("%1 of %2", "memory").arg(latest, sizeInWords(trend.memoryLimit)) : latest);
    const QRectF area = areaOf(Lane::Memory).adjusted(0, 2, 0, -2);
    const double top = std::max({trend.memoryLimit, highestOf(trend.memory) * (trend.memoryLimit > 0 ? 1 : 1.25), 1.0});
    QPolygonF line;
    for (const Trend::Point &point : trend.memory)
        line << QPointF(xOf(point.time), area.bottom() - (area.height() * point.value / top));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colorOf(Mark::Info), 1.6));
    painter.drawPolyline(line);
    painter.setBrush(colorOf(Mark::Info));
    painter.drawEllipse(line.last(), 1.6, 1.6);
    painter.restore();
}

void TrendChart::paintAxis(QPainter &painter) const
{
    const QRectF area = areaOf(Lane::Axis);
    const qreal label = fontMetrics().horizontalAdvance("00:00") * 2;
    qint64 step = 60;
    for (const int minutes : {1, 2, 5, 10, 15, 30, 60, 120, 360, 1440}) {
        step = qint64(minutes) * 60;
        if (area.width() * double(step) / double(m_model.to - m_model.from) >= label)
            break;
    }
    painter.setPen(mutedColor());
    for (qint64 time = m_model.to - (m_model.to % step); time >= m_model.from; time -= step) {
        painter.drawLine(QLineF(xOf(time), area.top() - 3, xOf(time), area.top()));
        painter.drawText(QRectF(xOf(time) - (label / 2), area.top(), label, area.height()), Qt::AlignHCenter,
                         QDateTime::fromSecsSinceEpoch(time).toString("HH:mm"));
    }
    const QStringList names = mapped(m_model.trend.workloads, &ObjectRef::name);
    const QRectF corner(chartMargin, 0, area.left() - chartMargin - 4, fontMetrics().height());
    painter.drawText(corner, Qt::AlignTop,
                     fontMetrics().elidedText(names.join(", "), Qt::ElideRight, int(corner.width())));
}

// A label is left out where it would cover one that matters more.
void TrendChart::paintMarkers(QPainter &painter) const
{
    const QRectF lane = areaOf(Lane::Markers);
    QList<QRectF> taken;
    for (const TrendModel::Marker &marker : m_model.markers) {
        const qreal x = std::floor(xOf(marker.time));
        const QColor color = marker.isOurs ? colorOf(Mark::Done) : inkColor();
        const QString text = "▾ " + fontMetrics().elidedText(marker.label, Qt::ElideRight, 130);
        QRectF box(x - 3, 0, fontMetrics().horizontalAdvance(text) + 4, fontMetrics().height());
        const bool isMirrored = box.right() > lane.right() + chartMargin;
        if (isMirrored)
            box.moveRight(x + 8);
        painter.setPen(QPen(color, marker.isOurs ? 2 : 1, marker.isOurs ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(QLineF(x, lane.bottom() - 2, x, areaOf(Lane::Memory).bottom()));
        if (anyOf(taken, [&](const QRectF &other) { return other.intersects(box); }))
            continue;
        taken << box;
        painter.drawText(box, Qt::AlignTop, isMirrored ? text.sliced(2) + " ▾" : text);
    }
}

QString TrendChart::tipAt(qreal x) const
{
    constexpr qreal reach = 12;
    QStringList lines;
    for (const TrendModel::Marker &marker : m_model.markers) {
        if (std::abs(xOf(marker.time) - x) <= reach)
            lines << timeOfDay(QDateTime::fromSecsSinceEpoch(marker.time)) + u' ' + shortened(marker.text);
    }
    if (lines.isEmpty())
        lines << mapped(m_model.trend.workloads, &ObjectRef::toString).join(", ") << m_model.inWords()
              << tr("Hatched: no log reaches back that far.");
    return lines.join(u'\n');
}

bool TrendChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_model.isEmpty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(tipAt(help->pos().x())), this);
    return true;
}

} // namespace podwright::ui
