#pragma once

#include "strategy/Strategy.h"

namespace podwright::strategy {

/// Lets a team hand part of its state to a strategy with other types, and merge the answer back.
/// The input lives on the stack meanwhile, so the inner strategy must not pause.
template<typename In, typename Out, typename InnerIn, typename InnerOut>
class Adapter : public Strategy<In, Out>
{
public:
    using Ask = std::function<InnerIn(const In &)>;
    using Merge = std::function<Out(const In &, const InnerOut &)>;

    Adapter(StrategyPtr<InnerIn, InnerOut> inner, Ask ask, Merge merge)
        : m_inner(std::move(inner))
        , m_ask(std::move(ask))
        , m_merge(std::move(merge))
    {}

    QString name() const override { return m_inner->name(); }
    Shape shape() const override { return m_inner->shape(); }
    Outcome<Out> execute(const Context &context, const In &input) const override
    {
        const Outcome<InnerOut> answer = m_inner->execute(context, m_ask(input));
        if (!answer)
            return tl::unexpected(answer.error());
        return m_merge(input, *answer);
    }

private:
    const StrategyPtr<InnerIn, InnerOut> m_inner;
    const Ask m_ask;
    const Merge m_merge;
};

template<typename In, typename Out, typename InnerIn, typename InnerOut>
StrategyPtr<In, Out> adapt(StrategyPtr<InnerIn, InnerOut> inner, auto ask, auto merge)
{
    return std::make_shared<Adapter<In, Out, InnerIn, InnerOut>>(std::move(inner), std::move(ask), std::move(merge));
}

} // namespace podwright::strategy
