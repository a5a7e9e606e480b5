#pragma once

#include <QDateTime>
#include <QTimeZone>

#include <chrono>

namespace podwright {

/// Qt 6.4 lacks QTimeZone::UTC, and later versions deprecate Qt::UTC here.
inline QDateTime utcAt(std::chrono::milliseconds sinceEpoch)
{
    static const QDateTime epoch = QDateTime::fromSecsSinceEpoch(0, QTimeZone::utc()).toUTC();
    return epoch.addMSecs(sinceEpoch.count());
}

/// The cluster's times have whole seconds, so only from this one on is something surely later than `time`.
inline QDateTime secondAfter(const QDateTime &time)
{
    return utcAt(std::chrono::seconds(time.toSecsSinceEpoch() + 1));
}

} // namespace podwright
