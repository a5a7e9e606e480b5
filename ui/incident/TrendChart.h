#pragma once

#include "ui/incident/TrendModel.h"

#include <QWidget>

namespace podwright::ui {

/// Errors, restarts and memory on one axis of time, crossed by the changes and by our own writes.
class TrendChart : public QWidget
{
    Q_OBJECT

public:
    TrendChart();

    void setModel(const TrendModel &model);
    /// Said in the place of the chart while the model is empty.
    void setPlaceholder(const QString &text);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Lane { Markers, Errors, Restarts, Memory, Axis };

    QRectF areaOf(Lane lane) const;
    qreal xOf(qint64 time) const;
    qint64 secondsOfBar() const;
    void paintLane(QPainter &painter, Lane lane, const QString &name, const QString &figure,
                   const QString &remark = {}) const;
    void paintErrors(QPainter &painter) const;
    void paintRestarts(QPainter &painter) const;
    void paintMemory(QPainter &painter) const;
    void paintAxis(QPainter &painter) const;
    void paintMarkers(QPainter &painter) const;
    QString tipAt(qreal x) const;

    TrendModel m_model;
    QString m_placeholder;
};

} // namespace podwright::ui
