#pragma once

#include "strategy/Strategy.h"

namespace podwright::strategy {

void reportCompletion(const Context &context, const Halt *halt, const std::any &output);
void reportSkipped(const Context &outer, const Shape &agent, const QString &reason);

/// A strategy with an identity: events inside it carry its name, and it is a card in the window's graph.
template<typename In, typename Out>
class Agent : public Strategy<In, Out>
{
public:
    /// Returns why the agent cannot work; empty when it can.
    using SkipReason = std::function<QString()>;

    Agent(QString name, QString title, StrategyPtr<In, Out> strategy, SkipReason skipReason, Digest digest)
        : m_name(std::move(name))
        , m_title(std::move(title))
        , m_strategy(std::move(strategy))
        , m_skipReason(std::move(skipReason))
        , m_digest(std::move(digest))
    {}

    QString name() const override { return m_name; }

    Shape shape() const override
    {
        Shape shape = m_strategy->shape();
        shape.kind = Shape::Kind::Agent;
        shape.name = m_name;
        shape.title = m_title;
        return shape;
    }

    /// A skipped agent gives an empty output.
    Outcome<Out> execute(const Context &outer, const In &input) const override
    {
        if (const QString reason = m_skipReason ? m_skipReason() : QString(); !reason.isEmpty()) {
            reportSkipped(outer, shape(), reason);
            return nothing();
        }
        return announced(outer, input, [&](const Context &context) { return m_strategy->execute(context, input); });
    }

    Outcome<Out> resume(const Context &outer, const QString &point, const std::any &answer) const override
    {
        return announced(outer, {}, [&](const Context &context) { return m_strategy->resume(context, point, answer); });
    }

private:
    Outcome<Out> nothing() const
    {
        if constexpr (std::is_default_constructible_v<Out>)
            return Out{};
        else
            return invalid(Tr::tr("%1 cannot be skipped.").arg(m_title));
    }

    Context inside(const Context &outer) const
    {
        return {outer.stop, outer.sink, m_name, {}, m_digest ? m_digest : outer.digest};
    }

    Outcome<Out> announced(const Context &outer, const std::any &input, auto &&work) const
    {
        const Context context = inside(outer);
        context.report(StatusEvent::Type::AgentStart, m_title, context.withDigest({}, "input", input));
        Outcome<Out> outcome = work(context);
        reportCompletion(context, outcome ? nullptr : &outcome.error(), outcome ? std::any(*outcome) : std::any());
        return outcome;
    }

    const QString m_name;
    const QString m_title;
    const StrategyPtr<In, Out> m_strategy;
    const SkipReason m_skipReason;
    const Digest m_digest;
};

/// `digest` also serves the agents within this one.
template<typename In, typename Out>
StrategyPtr<In, Out> makeAgent(const QString &name, const QString &title, StrategyPtr<In, Out> strategy,
                               typename Agent<In, Out>::SkipReason skipReason = {}, Digest digest = {})
{
    return std::make_shared<Agent<In, Out>>(name, title, std::move(strategy), std::move(skipReason), std::move(digest));
}

} // namespace podwright::strategy
