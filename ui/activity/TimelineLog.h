#pragma once

#include "ui/activity/AgentTree.h"

namespace podwright::ui {

/// A run's events as entries to read: a heading for each visit of a node, reasoning joined into paragraphs, and each
/// tool call with its result. Entries are short, however long the text that they come from.
class TimelineLog
{
    Q_DECLARE_TR_FUNCTIONS(TimelineLog)

public:
    struct Entry
    {
        enum class Kind { Heading, Thought, Tool, Request, Note, Warning, Gate, Problem };
        enum class State { Running, Done, Failed, Cut };
        Kind kind = Kind::Thought;
        QString text;
        QString details; // A tool call's result.
        Json data;       // A tool call's arguments, or the data of a request.
        State state = State::Done;
        qint64 duration = 0; // Of a tool call; for a heading, since the run began.
        qint64 time = 0;
        qsizetype node = -1; // In the tree, which may not know it.
    };

    explicit TimelineLog(AgentTree agents)
        : m_agents(std::move(agents))
    {}

    const AgentTree &agents() const { return m_agents; }
    const QList<Entry> &entries() const { return m_entries; }
    /// Appends entries, or changes one. Returns false if the event has none.
    bool add(const StatusEvent &event);
    /// Marks the tool calls that are running as cut short. Returns false if there are none.
    bool stopCalls();
    /// Puts `outcome` in the place of the entry that waits for a decision. Returns false if there is none.
    bool stopWaiting(const QString &outcome);

private:
    void append(const StatusEvent &event, Entry entry);
    void addNote(const StatusEvent &event, Entry::Kind kind, const QString &text);
    bool addThought(const StatusEvent &event);
    bool addResult(const StatusEvent &event);
    bool addEnd(const StatusEvent &event);

    AgentTree m_agents;
    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_openCalls;
    std::optional<std::pair<QString, QString>> m_section; // The agent and node of the latest heading, while it lasts.
    std::optional<qint64> m_start;
    std::optional<qsizetype> m_waiting;
};

} // namespace podwright::ui
