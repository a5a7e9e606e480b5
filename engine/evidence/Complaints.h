#pragma once

#include "evidence/Snapshot.h"

namespace podwright::evidence {

/// Whether a log line reports a failure, rather than mentioning one.
bool soundsLikeFailure(const QString &line);

/// Lines that differ only in times, counters and identifiers have the same gist.
QString gistOf(QString line);

/// The end of the log of a run that failed, without stack frames and routine notices.
QStringList lastWords(const Log &log);

/// The latest example of each failure in a living container's log since `from`. With `anyLine`, also of what does not
/// sound like one: a container that is stuck may say why in any words.
QStringList distinctComplaints(const Log &log, const QDateTime &from, bool anyLine);

/// Whether the line has repeated, and has not since missed its own beat.
bool keepsRepeating(const Log &log, const QString &line, const QDateTime &now);

/// Of a failed run's last words, the one that best says what went wrong.
QString mostTellingLine(const QStringList &lines);

} // namespace podwright::evidence
