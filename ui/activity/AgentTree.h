#pragma once

#include "podwright/Strategy.h"
#include "ui/widgets/Theme.h"

#include <QHash>

namespace podwright::ui {

/// The agents, steps and edges of a strategy, and how far a run has got with each. A value: it knows no geometry.
/// Times are in milliseconds; an agent's time, tokens and calls include those of its team.
class AgentTree
{
    Q_DECLARE_TR_FUNCTIONS(AgentTree)

public:
    using Kind = strategy::Shape::Kind;

    struct Visit
    {
        qint64 began = 0;
        qint64 time = 0; // Without the stretch that is still running.
        qint64 tokens = 0;
        qsizetype firstCall = 0;
        Json input;
        Json output;
        Json quality;
    };

    struct Node
    {
        QString id; // An agent's name, or `agent/node` for any other.
        QString title;
        QString purpose; // Of an agent.
        Kind kind = Kind::Step;
        qsizetype parent = -1;
        int depth = 0;
        Mark mark = Mark::Idle;
        QString detail; // The step that it is at, or why it was skipped or failed.
        QList<Visit> visits;
        qint64 since = 0; // When it last began to run or to wait.

        bool hasGraph() const { return kind == Kind::Agent || kind == Kind::Graph; }
        bool isTerminal() const { return kind == Kind::Start || kind == Kind::Finish; }
    };

    struct Edge
    {
        qsizetype from = 0;
        qsizetype to = 0;
        QString label; // As events spell it; empty when the edge is unconditional.
        int taken = 0;
    };

    struct Call
    {
        qsizetype node = 0;
        QString tool;
        Json arguments;
        std::optional<qint64> time; // Once it has returned.
        bool failed = false;
    };

    explicit AgentTree(const strategy::Shape &root);

    /// Parents before their children, and siblings in the order in which a run reaches them.
    const QList<Node> &nodes() const { return m_nodes; }
    const QList<Edge> &edges() const { return m_edges; }
    /// The nodes of its graph.
    QList<qsizetype> childrenOf(qsizetype parent) const;
    /// The agents and pause points directly under an agent.
    QList<qsizetype> reportsOf(qsizetype agent) const;
    /// The node itself, or the nearest agent above it.
    qsizetype agentOf(qsizetype node) const;
    bool isWithin(qsizetype node, qsizetype ancestor) const;
    /// -1 for an unknown id.
    qsizetype indexOf(const QString &id) const { return m_indexes.value(id, -1); }
    /// The event's step, or else its agent, or else -1.
    qsizetype placeOf(const StatusEvent &event) const;
    /// A default Node for an unknown id.
    Node node(const QString &id) const { return m_nodes.value(indexOf(id)); }
    QList<const Call *> callsOf(qsizetype node, qsizetype visit) const;

    /// Returns false if the event is of a kind that changes nothing here.
    bool apply(const StatusEvent &event);
    /// Marks as stopped what is running, as of the latest event.
    void stopRunning();
    void stopWaiting();
    void reset();

    /// The state in a word, and its detail.
    static QString statusLine(const Node &node);
    /// `1.2 s · 3,400 tokens`, over all visits; empty before the first. With `now`, the running stretch counts too.
    static QString figures(const Node &node, qint64 now = 0);
    static QString figures(qint64 time, qint64 tokens);

private:
    qsizetype add(const strategy::Shape &shape, qsizetype parent, const QString &path);
    void beginVisit(qsizetype node, const Json &input);
    void endStretch(Node &node, Mark mark) const;
    void startAgent(qsizetype agent, const StatusEvent &event);
    void completeAgent(qsizetype agent, const StatusEvent &event);
    void enter(qsizetype node);
    void takeEdge(qsizetype from, const StatusEvent &event);
    void countTokens(qsizetype node, const Json &usage);
    void finishCall(const Json &result);

    QList<Node> m_nodes;
    QList<Edge> m_edges;
    QHash<QString, qsizetype> m_indexes; // An agent is also known by its path in its supervisor's graph.
    QList<Call> m_calls;
    QHash<QString, qsizetype> m_openCalls;
    Json m_handedOn; // Along the latest edge.
    qint64 m_now = 0;
};

} // namespace podwright::ui
