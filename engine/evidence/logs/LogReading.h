#pragma once

#include "evidence/logs/LogDigest.h"
#include "objects/Workload.h"

namespace podwright::evidence {

// What a digest says about a program. None of this knows a particular message.

enum class Course {
    Ongoing, // It keeps its beat.
    Open,    // It has stopped or was rare, and nothing shows that things have gone well since.
    Over,
};

Course courseOf(const LogTemplate &failure, const LogDigest &log, const QDateTime &now);
/// Whether the route has served enough since to show that it works again.
bool hasRecovered(const LoggedRoute &route, const LoggedRoute::Failures &failures);

/// A failure that says nothing about the server which logs it: a client's mistake, a probe's, or a routine.
bool isNoise(const LogTemplate &failure, const objects::Container &container);
/// It says that something has failed or ends, and not what: “Aborting”.
bool isVague(const LogTemplate &failure);

/// Of a run that has failed: the first specific error of its last moments. Null when it has logged none.
const LogTemplate *tellingErrorOf(const LogDigest &log);
/// Something unusual that was logged just before, such as a reload. Null when there is none.
const LogTemplate *preludeTo(const Streak &trouble, const LogDigest &log);

struct Climb
{
    double from = 0;
    double to = 0;
};

/// The means of its first and its last quarter.
Climb endsOf(const Series &series);
/// Whether it has grown severalfold, to where that matters, and has stayed up.
bool climbs(const Series &series);

} // namespace podwright::evidence
