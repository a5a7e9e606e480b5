#pragma once

#include "base/Moments.h"
#include "evidence/logs/LogEntry.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

namespace podwright::evidence {

struct LogLine
{
    QDateTime time;
    QString text;
};
using Log = QList<LogLine>;

/// How often something was logged in each slot of time, by the slot's first second. Only the last hour's are kept.
using Tally = QMap<qint64, int>;
inline constexpr qint64 tallySeconds = 10;

inline qint64 slotOf(qint64 second)
{
    return second - (second % tallySeconds);
}

/// Without the date and the time that it begins with.
QString withoutTime(QString line);

/// When something was logged: by the clock, in milliseconds, and by how much had gone well until then.
struct Streak
{
    struct Axis
    {
        qint64 first = 0;
        qint64 last = 0;
        qint64 longestGap = 0;
    };

    int count = 0;
    Axis time;
    Axis work;

    void add(qint64 atTime, qint64 atWork);
    QDateTime began() const { return dateOf(time.first); }
    /// The mean gap.
    qint64 beat(const Axis &axis) const { return count > 1 ? (axis.last - axis.first) / (count - 1) : 0; }
    /// The longest gap that would be no surprise.
    qint64 patience(const Axis &axis) const { return std::max(3 * beat(axis), axis.longestGap * 3 / 2); }
    static QDateTime dateOf(qint64 time) { return time > 0 ? utcAt(std::chrono::milliseconds(time)) : QDateTime(); }
};

/// A duration or a size in the records of one template, as the means of up to 32 equal stretches.
struct Series
{
    QString name;
    bool isDuration = false;
    QList<double> means;
};

/// The records that differ only in their values. Its texts are from the latest, and are not redacted.
struct LogTemplate
{
    size_t kind = 0; // The same in the log of another replica.
    Level level = Level::Unstated;
    bool soundsFailing = false;
    bool hasTrace = false;
    bool isRequest = false;
    bool isOurs = false; // Podwright's own request led to it.
    Streak seen;
    Log record;        // The first and last lines of a long one.
    QStringList lines; // The telling one, and then its hint or the other end of its chain of causes.
    QString said;      // Those two for a sentence, without times and other fields.
    QList<Series> series;
    Tally failures;

    /// A failure by its level, or else by its words.
    bool fails() const { return level >= Level::Error || (soundsFailing && level != Level::Info); }
};

/// The requests of one method and path. Those of probes, and our own, are left out.
struct LoggedRoute
{
    struct Failures
    {
        Streak seen; // Its work is the route's other requests.
        int status = 0;
        QString line;
    };

    QString name; // `GET /orders/*`
    Streak served;
    Streak successes;
    Failures server;
    Failures client;
    Tally serverErrors;
};

/// All of a log that was read, in bounded memory.
struct LogDigest
{
    static constexpr qsizetype linesKept = 200;

    Log tail;
    QList<LogTemplate> templates; // By when they were last seen.
    QList<LoggedRoute> routes;
    int lines = 0;
    qint64 bytes = 0;
    qint64 work = 0; // The records that are neither failures nor probes.
    QDateTime began;
    QDateTime readAt;     // Invalid for now.
    bool hasMore = false; // The log goes further back.
};

} // namespace podwright::evidence
