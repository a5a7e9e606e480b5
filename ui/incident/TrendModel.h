#pragma once

#include "podwright/Incident.h"

namespace podwright::ui {

/// What the chart of an incident shows: a span of time, and what falls into it. It knows no geometry.
struct TrendModel
{
    Q_DECLARE_TR_FUNCTIONS(TrendModel)

public:
    struct Marker
    {
        qint64 time = 0;
        QString label;
        QString text;
        bool isOurs = false;
    };

    static TrendModel of(const Incident &incident);

    bool isEmpty() const { return to <= from; }
    /// Errors a minute, for each stretch of at least so many seconds that had any. The time is its start.
    QList<Trend::Point> errorRates(qint64 seconds) const;
    /// All that the chart says, for those who cannot see it.
    QString inWords() const;

    Trend trend;
    qint64 from = 0; // In seconds since 1970.
    qint64 to = 0;
    QList<Marker> markers; // Our own writes first, and then the newest.
};

} // namespace podwright::ui
