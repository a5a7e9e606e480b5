#include "agents/Reach.h"

namespace podwright::agents {

llm::ChatListener serviceListener(const strategy::Context &context)
{
    return {.onSent = [context](const llm::SentRequest &sent) {
        context.report(strategy::StatusEvent::Type::ServiceRequest, sent.model, toJson(sent));
    }};
}

} // namespace podwright::agents
