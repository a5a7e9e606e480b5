#pragma once

// The runs on one trouble, and what is kept beside them.

#include "podwright/Run.h"

namespace podwright {

/// How the workloads of an incident have fared.
struct Trend
{
    static constexpr qint64 slotSeconds = 10;

    struct Point
    {
        qint64 time = 0; // In seconds since 1970.
        double value = 0;

        static void fields(auto &self, auto &&field)
        {
            field("time", self.time);
            field("value", self.value);
        }
    };

    QList<ObjectRef> workloads;
    QDateTime until;       // Invalid while nothing has been read.
    QDateTime logsFrom;    // Errors before it are not known. Invalid when no log could be read.
    QList<Point> errors;   // For each slot that had any.
    QList<Point> restarts; // The cluster dates only the last of each container, so more show while it is watched.
    int restartCount = 0;
    QList<Point> memory; // In bytes, of the fullest container of the first workload.
    double memoryLimit = 0;
    QList<RecentChange> changes; // Newest first.

    static void fields(auto &self, auto &&field)
    {
        field("workloads", self.workloads);
        field("until", self.until);
        field("logsFrom", self.logsFrom);
        field("errors", self.errors);
        field("restarts", self.restarts);
        field("restartCount", self.restartCount);
        field("memory", self.memory);
        field("memoryLimit", self.memoryLimit);
        field("changes", self.changes);
    }
};

/// What the watch after a repair has seen.
struct Aftermath
{
    QString runId;
    QDateTime ends;
    QDateTime checked; // The last time that it could tell.
    Message relapse;   // What it then saw, if the trouble was back.
    Message obstacle;  // Why it could not tell since.

    static void fields(auto &self, auto &&field)
    {
        field("runId", self.runId);
        field("ends", self.ends);
        field("checked", self.checked);
        field("relapse", self.relapse);
        field("obstacle", self.obstacle);
    }
};

struct IncidentNote
{
    QDateTime time;
    QString text;

    static void fields(auto &self, auto &&field)
    {
        field("time", self.time);
        field("text", self.text);
    }
};

struct IncidentRecord
{
    QList<IncidentNote> notes;
    QDateTime closed; // By a person.
    Aftermath aftermath;
    Trend trend;

    static void fields(auto &self, auto &&field)
    {
        field("notes", self.notes);
        field("closed", self.closed);
        field("aftermath", self.aftermath);
        field("trend", self.trend);
    }
};

struct Incident
{
    QString id;
    QList<Run> runs; // Oldest first.
    IncidentRecord record;

    /// The run that says where it stands: the last that came to something.
    Run current() const;
    /// The last run that found a problem, or else the current one.
    Run lead() const;
    /// Whether the run waits with a plan that a later run, or the closing of the incident, has overtaken.
    bool hasRetired(const Run &run) const;
    /// Whether the trouble came back after the current run had repaired it.
    bool hasRelapsed() const;
    /// Until it is repaired, turns out to be none, or is closed.
    bool isOpen() const;
};

} // namespace podwright
