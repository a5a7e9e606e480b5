#pragma once

#include "diagnosis/Hypothesis.h"
#include "evidence/Scene.h"

namespace podwright::diagnosis {

/// A signal, with what shows it and where.
struct Sighting
{
    Signal signal;
    QList<Evidence> evidence;
    bool isProblem = true; // Else it is only worth a note.
    Pod pod;
    QString container;
    QString error;   // As a log words it.
    Message prelude; // What was logged just before.
    Service service; // That a request was for, with its port.
    int port = 0;
    kube::Reaction reaction;

    bool is(const QString &type) const { return isProblem && signal.type == type; }
};

/// A running container of a ready pod.
struct Replica
{
    Pod pod;
    Container container;
};

/// Those that are listened to: a few pods, the newest first.
QList<Replica> replicasOf(const Scene &scene, const Workload &workload);

/// What the logs, the answers and the metrics of a workload with ready pods show. Problems come first, and the most
/// telling of them first.
const QList<Sighting> &sightingsOf(const Scene &scene, const Workload &workload);
/// The first problem of that type. Its signal has no type when there is none.
Sighting sightingOf(const Scene &scene, const Workload &workload, const QString &type);
/// Their summaries, and what came before them.
Message describeSightings(const QList<Sighting> &sightings);

/// `08:17 UTC`
QString clockTime(const QDateTime &time);

} // namespace podwright::diagnosis
