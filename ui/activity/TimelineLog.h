#pragma once

#include "strategy/StatusEvent.h"

namespace podwright::ui {

/// A run's events as entries to read: reasoning joined into paragraphs, and each tool call with its result.
class TimelineLog
{
    Q_DECLARE_TR_FUNCTIONS(TimelineLog)

public:
    struct Entry
    {
        enum class Kind { Heading, Thought, Tool, Request, Note, Warning, Gate, Problem };
        Kind kind = Kind::Thought;
        QString agent;
        QString text;
        QString time;    // Of a heading, since the run began; of a tool call, its duration once it has returned.
        QString details; // A tool call's arguments and result.
        bool failed = false;
        Json request; // The data of a request to a model or another service.
    };

    const QList<Entry> &entries() const { return m_entries; }
    /// Appends entries, or changes one. Returns the index of an entry that was there before and has changed.
    std::optional<qsizetype> add(const strategy::StatusEvent &event);

private:
    void append(const strategy::StatusEvent &event, Entry entry);
    std::optional<qsizetype> addThought(const strategy::StatusEvent &event);
    void addRequest(const strategy::StatusEvent &event);
    void addCall(const strategy::StatusEvent &event);
    std::optional<qsizetype> addResult(const strategy::StatusEvent &event);

    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_openCalls;
    QHash<QString, QString> m_titles;
    QDateTime m_start;
    bool m_midThought = false;
};

} // namespace podwright::ui
