#include "ui/widgets/Times.h"

#include "podwright/Message.h"

#include <QLocale>
#include <QTimer>
#include <QWidget>

namespace podwright::ui {

QString ageOf(const QDateTime &time, const QDateTime &now)
{
    if (!time.isValid())
        return QStringLiteral("–");
    const qint64 minutes = time.secsTo(now) / 60;
    const qint64 hours = minutes / 60;
    if (minutes < 1)
        return Tr::tr("< 1 min");
    if (hours < 2)
        return Tr::tr("%1 min").arg(minutes);
    return hours < 48 ? Tr::tr("%1 h").arg(hours) : Tr::tr("%1 d").arg(hours / 24);
}

QString ago(const QDateTime &time, const QDateTime &now)
{
    if (!time.isValid())
        return ageOf(time);
    return time.secsTo(now) < 60 ? Tr::tr("just now") : Tr::tr("%1 ago").arg(ageOf(time, now));
}

QString timeOfDay(const QDateTime &time)
{
    return time.isValid() ? time.toLocalTime().toString("HH:mm:ss") : ageOf(time);
}

QString exactTime(const QDateTime &time)
{
    return time.isValid() ? time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss t") : ageOf(time);
}

void keepTimesCurrent(QWidget *widget, const std::function<void()> &refresh)
{
    auto *clock = new QTimer(widget);
    clock->setTimerType(Qt::VeryCoarseTimer);
    clock->callOnTimeout(widget, [widget, refresh] {
        if (widget->isVisible())
            refresh();
    });
    clock->start(std::chrono::seconds(30));
}

} // namespace podwright::ui
