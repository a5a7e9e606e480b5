#pragma once

#include "strategy/StatusEvent.h"

#include <any>
#include <stop_token>

namespace podwright::strategy {

/// Sums up a value that passes between nodes or agents, for events: small, redacted, and null for an unknown type.
using Digest = std::function<Json(const std::any &)>;

/// Where in a run some code executes, and its way to report and to notice Stop.
struct Context
{
    std::stop_token stop;
    EventSink sink;
    QString agent;
    QString node;
    Digest digest; // Without one, events carry no values.

    void report(StatusEvent::Type type, const QString &text = {}, const Json &data = {}) const
    {
        sink({type, QDateTime::currentDateTimeUtc(), agent, node, text, data});
    }
    void think(const QString &sentence) const { report(StatusEvent::Type::AgentThinking, sentence + u'\n'); }
    /// The object `data`, with the digest of `value` under `key` if there is one.
    Json withDigest(const Json &data, const QString &key, const std::any &value) const
    {
        const Json summary = digest ? digest(value) : Json();
        return summary ? (data ? data : Json::object()).with(key, summary) : data;
    }
};

/// Why a strategy returned without its output: it failed, or it waits for a person at a pause point.
struct Halt
{
    Halt(Error cause)
        : error(std::move(cause))
    {}
    static Halt pauseAt(const QString &point)
    {
        Halt halt(Error{});
        halt.pausePoint = point;
        return halt;
    }
    bool isPause() const { return !pausePoint.isEmpty(); }

    Error error;
    QString pausePoint;
};

template<typename T>
using Outcome = tl::expected<T, Halt>;

/// The structure of a strategy, for drawing and for tests.
struct Shape
{
    enum class Kind { Step, Start, Finish, Pause, Graph, Agent };
    struct Edge
    {
        QString from;
        QString to;
        QString label; // Empty when the edge is unconditional.
    };
    Kind kind = Kind::Step;
    QString name;
    QString title;
    std::vector<Shape> nodes;
    QList<Edge> edges;

    bool hasPausePoint(const QString &point) const
    {
        return (kind == Kind::Pause && name == point)
               || std::ranges::any_of(nodes, [&](const Shape &node) { return node.hasPausePoint(point); });
    }
};

/// A way to get from In to Out. It holds no state of its own, and execute() blocks its thread.
template<typename In, typename Out>
class Strategy
{
public:
    Strategy() = default;
    virtual ~Strategy() = default;
    Q_DISABLE_COPY_MOVE(Strategy)

    virtual QString name() const = 0;
    virtual Outcome<Out> execute(const Context &context, const In &input) const = 0;
    virtual Shape shape() const { return {.name = name()}; }

    /// Goes on from a pause point as if it had returned `answer`. No earlier execute() is needed, in this process or
    /// any other: what the later nodes need is the caller's to restore.
    virtual Outcome<Out> resume(const Context & /*context*/, const QString &point, const std::any & /*answer*/) const
    {
        return invalid(Tr::tr("%1 has no pause point “%2”.").arg(name(), point));
    }
};

template<typename In, typename Out>
using StrategyPtr = std::shared_ptr<const Strategy<In, Out>>;

} // namespace podwright::strategy
