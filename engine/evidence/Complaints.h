#pragma once

#include "evidence/logs/LogDigest.h"

namespace podwright::evidence {

/// Whether a log line reports a failure, rather than mentioning one.
bool soundsLikeFailure(const QString &line);

/// Lines that differ only in times, counters and identifiers have the same gist.
QString gistOf(QString line);

/// The end of the log of a run that failed, without stack frames and routine notices.
QStringList lastWords(const Log &log);

/// The latest example of each failure in a living container's log since `from`. With `anyLine`, also of what does not
/// sound like one: a container that is stuck may say why in any words.
QStringList distinctComplaints(const LogDigest &log, const QDateTime &from, bool anyLine);

/// The template whose latest record has this line, or its beginning. Null when there is none.
const LogTemplate *templateOf(const LogDigest &log, const QString &line);

} // namespace podwright::evidence
