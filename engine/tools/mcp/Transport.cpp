#include "tools/mcp/Transport.h"

#include "tools/mcp/Protocol.h"

namespace podwright::tools::mcp {

Json answerToServer(const Json &request)
{
    return request["method"] == "ping" ? resultFor(request["id"], Json::object())
                                       : errorFor(request["id"], UnknownMethod, "This client offers no such method.");
}

Json cancellationOf(const Json &request)
{
    if (request["method"] == "initialize" || request["method"] == "server/discover")
        return {};
    return notification("notifications/cancelled", Json::object().with("requestId", request["id"]));
}

Error timedOut()
{
    return {Error::Kind::Unreachable, Tr::tr("It gave no answer in time. If it is only slow, raise timeoutSeconds.")};
}

Error messageTooLarge()
{
    return {Error::Kind::BadReply, Tr::tr("It sent a message of more than %1 MiB.").arg(maxMessageBytes >> 20)};
}

} // namespace podwright::tools::mcp
