#pragma once

// One object and its logs, as they are watched. All text is redacted.

#include "podwright/Diagnosis.h"

namespace podwright {

struct PodRow
{
    ObjectRef ref;
    ChainCard::State state = ChainCard::State::Running;
    bool hasCompleted = false;
    int ready = 0; // Of its containers.
    int containers = 0;
    int restarts = 0;
    QString lastExit; // Such as `OOMKilled (137)`.
    QString node;
    QDateTime created;

    bool operator==(const PodRow &) const = default;
};

struct EventRow
{
    QString id;
    ObjectRef object;
    bool isWarning = false;
    QString reason;
    QString message;
    int count = 1;
    QDateTime last;

    bool operator==(const EventRow &) const = default;
};

struct ObjectDetails
{
    bool exists = false;
    ListedObject listed; // Says which actions fit it.
    std::optional<WorkloadRow> workload;
    QString yaml;             // With its status.
    QList<PodRow> pods;       // Its own, or those that it selects. The least well first.
    QStringList containers;   // Of those.
    QList<EventRow> events;   // Also of its pods, revisions and runs. Newest first.
    QList<ObjectRef> related; // What it reads, and what owns, selects, calls or reads it.
    Messages unread;
    std::optional<Message> outage; // While it lasts, the rest is as it was last known.

    bool operator==(const ObjectDetails &) const = default;
};

struct LogOrder
{
    ObjectRef object;      // A pod, a workload or a Service.
    QString container;     // Empty for all.
    bool previous = false; // Of the runs before the last restart.
};

struct LogRow
{
    QDateTime time;
    QString pod;
    QString container;
    QString text;
    bool isError = false;
};

/// The records that differ only in their values, or the requests of one route that ended alike.
struct LogGroup
{
    QString key;
    QString summary;
    QString example; // The latest, with its traceback.
    bool isError = false;
    int count = 0;
    int pods = 0;
    QDateTime first;
    QDateTime last;
};

/// What has come since the last time.
struct LogNews
{
    QList<LogRow> lines;                   // Oldest first.
    qint64 skipped = 0;                    // Before them, as they came faster than they could be redacted.
    std::optional<QList<LogGroup>> groups; // All of them, errors first, when they have changed.
    int pods = 0;                          // That are read,
    int allPods = 0;                       // of these.
    Messages notes;                        // On what cannot be read.
};

} // namespace podwright
