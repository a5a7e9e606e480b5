#include "strategy/Agent.h"

namespace podwright::strategy {

void reportCompletion(const Context &context, const Halt *halt)
{
    const char *outcome = "done";
    if (halt && halt->isPause())
        outcome = "paused";
    else if (halt)
        outcome = halt->error.kind == Error::Kind::Cancelled ? "cancelled" : "failed";
    context.report(StatusEvent::Type::AgentComplete, halt ? halt->error.message : QString(),
                   Json::object({{"outcome", outcome}}));
}

} // namespace podwright::strategy
