#pragma once

#include <QDateTime>

namespace podwright::ui {

/// `< 1 min`, `30 min`, `4 h`, `3 d`. A dash for an invalid time, here and below.
QString ageOf(const QDateTime &time, const QDateTime &now = QDateTime::currentDateTimeUtc());
/// `just now`, `30 min ago`
QString ago(const QDateTime &time, const QDateTime &now = QDateTime::currentDateTimeUtc());
/// The local time of day, to the second.
QString timeOfDay(const QDateTime &time);
/// With its date and its zone, for a tool tip.
QString exactTime(const QDateTime &time);

/// Calls `refresh` twice a minute while the widget is in sight, so that its relative times stay true.
void keepTimesCurrent(QWidget *widget, const std::function<void()> &refresh);

} // namespace podwright::ui
