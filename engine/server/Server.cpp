#include "server/Server.h"

#include "base/Redactor.h"
#include "base/Text.h"
#include "server/Arguments.h"
#include "tools/mcp/Protocol.h"

#include <atomic>

namespace podwright::server {

using namespace tools::mcp;

namespace {

constexpr int maxRunningCalls = 8;
constexpr qsizetype maxOpenCalls = 256;
constexpr const char *versionWithBatches = "2025-03-26";

bool isRequestId(const Json &id)
{
    return id.isString() || id.isNumber();
}

bool namesVersion(const Json &request)
{
    return bool(request["params"]["_meta"][versionKey]);
}

QString quoted(const Json &word)
{
    return u'"' + shortened(Redactor().text(word.text().left(1000)), 80) + u'"';
}

Json completed(const Json &request, const Json &result)
{
    const Json meta = Json::object().with(serverInfoKey, ownInfo());
    return resultFor(request["id"],
                     namesVersion(request) ? result.with("resultType", "complete").with("_meta", meta) : result);
}

Json outcomeOf(const strategy::Tool &tool, const strategy::Context &context, const Json &arguments)
{
    const QString misfit = misfitOfArguments(tool.inputSchema(), arguments);
    const Result<QString> result = misfit.isEmpty() ? tool.call(context, arguments) : invalid(misfit);
    const Json text = Json::object({{"type", "text"}, {"text", result ? *result : result.error().message}});
    const Json outcome = Json::object({{"content", Json::array({text})}, {"isError", !result}});
    const Json report = result && tool.givesReport ? Json::parse(result->toUtf8()).value_or(Json()) : Json();
    return report ? outcome.with("structuredContent", report) : outcome;
}

} // namespace

Server::Server(QList<strategy::Tool> tools, QString instructions, std::function<void(const Json &)> send)
    : m_tools(std::move(tools))
    , m_instructions(std::move(instructions))
    , m_send(std::move(send))
{
    m_pool.setMaxThreadCount(maxRunningCalls);
}

Server::~Server()
{
    {
        const std::scoped_lock lock(m_callsMutex);
        for (std::stop_source &call : m_calls)
            call.request_stop();
    }
    m_pool.waitForDone();
}

void Server::send(const Json &message)
{
    const std::scoped_lock lock(m_sendMutex);
    if (message)
        m_send(message);
}

void Server::refuse(const QString &reason)
{
    send(errorFor({}, InvalidRequest, reason));
}

void Server::receive(const QByteArray &line)
{
    const Result<Json> message = Json::parse(line);
    if (!message)
        send(errorFor({}, ParseError, message.error().message));
    else if (message->isArray() && !message->isEmpty() && m_version == QLatin1String(versionWithBatches))
        receiveBatch(message->items());
    else
        handle(*message, [this](const Json &response) { send(response); });
}

void Server::receiveBatch(const QList<Json> &messages)
{
    struct Batch
    {
        std::mutex mutex;
        QList<Json> responses;
    };
    const auto collect = [this, batch = std::make_shared<Batch>(), count = messages.size()](const Json &response) {
        const std::scoped_lock lock(batch->mutex);
        batch->responses.append(response);
        if (batch->responses.size() == count && batch->responses.removeAll(Json()) < count)
            send(Json::array(batch->responses));
    };
    for (const Json &message : messages)
        handle(message, collect);
}

void Server::handle(const Json &message, const Reply &reply)
{
    const QStringList keys = message.keys();
    const Json id = message["id"];
    if (!message["method"] && (keys.contains("result") || keys.contains("error"))) {
        reply({}); // This server asks nothing, and answering a response could start a loop.
    } else if (message["jsonrpc"] != "2.0" || !message["method"].isString()
               || (keys.contains("id") && !isRequestId(id))) {
        reply(errorFor(isRequestId(id) ? id : Json(), InvalidRequest,
                       "A request is one object with jsonrpc \"2.0\", a method, and a text or a number as its id."));
    } else if (!id) {
        if (message["method"] == "notifications/cancelled")
            cancel(message["params"]["requestId"]);
        reply({});
    } else if (const Json objection = objectionTo(message)) {
        reply(objection);
    } else if (message["method"] == "tools/call") {
        startCall(message, reply);
    } else {
        reply(answer(message));
    }
}

Json Server::objectionTo(const Json &request) const
{
    const Json id = request["id"];
    const Json meta = request["params"]["_meta"];
    if (request["params"] && !request["params"].isObject())
        return errorFor(id, InvalidParams, "params must be an object.");
    if (request["method"] == "initialize")
        return {};
    if (meta[versionKey].isString() && meta[versionKey] != statelessVersion)
        return errorFor(id, UnsupportedVersion, "That version is not supported. Earlier ones begin with initialize.",
                        Json::object({{"supported", QStringList{statelessVersion} + handshakeVersions()},
                                      {"requested", meta[versionKey]}}));
    const bool mayDoWithout =
        request["method"] == "ping" || (!m_version.isEmpty() && request["method"] != "server/discover");
    if (namesVersion(request) ? meta[versionKey].isString() && meta[capabilitiesKey].isObject() : mayDoWithout)
        return {};
    return errorFor(id, InvalidParams,
                    QString("params._meta needs %1 and %2, unless the connection begins with initialize.")
                        .arg(versionKey, capabilitiesKey));
}

Json Server::initialize(const Json &params)
{
    const QString wanted = params["protocolVersion"].text();
    m_version = handshakeVersions().contains(wanted) ? wanted : handshakeVersions().first();
    m_client = params["clientInfo"]["name"].text();
    return Json::object({{"protocolVersion", m_version},
                         {"capabilities", Json::object().with("tools", Json::object())},
                         {"serverInfo", ownInfo()},
                         {"instructions", m_instructions}});
}

Json Server::answer(const Json &request)
{
    const Json id = request["id"];
    const Json method = request["method"];
    const Json params = request["params"];
    // The tools are the same for as long as this process lives, but the next one may have other flags.
    const Json listing =
        namesVersion(request) ? Json::object({{"ttlMs", 0}, {"cacheScope", "private"}}) : Json::object();
    if (method == "initialize")
        return params["protocolVersion"].isString() ? resultFor(id, initialize(params))
                                                    : errorFor(id, InvalidParams, "initialize needs protocolVersion.");
    if (method == "ping" && !namesVersion(request))
        return resultFor(id, Json::object());
    if (method == "server/discover")
        return completed(request, listing.with("supportedVersions", QStringList{statelessVersion})
                                      .with("capabilities", Json::object().with("tools", Json::object()))
                                      .with("instructions", m_instructions));
    if (method == "tools/list" && params["cursor"])
        return errorFor(id, InvalidParams, "The list has one page, so no cursor is valid.");
    if (method == "tools/list")
        return completed(request, listing.with("tools", Json::array(mapped(m_tools, &strategy::Tool::definition))));
    return errorFor(id, UnknownMethod, QString("There is no method %1.").arg(quoted(method)));
}

void Server::startCall(const Json &request, const Reply &reply)
{
    const Json id = request["id"];
    const Json params = request["params"];
    const Json arguments = params["arguments"] ? params["arguments"] : Json::object();
    const auto tool = std::ranges::find(m_tools, params["name"].text(), &strategy::Tool::name);
    std::stop_source source;
    Json refusal;
    if (const std::scoped_lock lock(m_callsMutex); tool == m_tools.end())
        refusal = errorFor(id, InvalidParams, QString("There is no tool %1.").arg(quoted(params["name"])));
    else if (!arguments.isObject())
        refusal = errorFor(id, InvalidParams, "arguments must be an object.");
    else if (m_calls.contains(id.dump()))
        refusal = errorFor(id, InvalidRequest, "A call with this id is still under way.");
    else if (m_calls.size() >= maxOpenCalls)
        refusal = errorFor(id, InternalError, "Too many calls are under way. Wait for some to end.");
    else
        m_calls.insert(id.dump(), source);
    if (refusal) {
        reply(refusal);
        return;
    }
    const strategy::Context context{source.get_token(),
                                    progressSink(params["_meta"]["progressToken"], source.get_token()),
                                    namesVersion(request) ? params["_meta"][clientInfoKey]["name"].text() : m_client};
    m_pool.start([this, tool, context, request, arguments, reply] {
        const Json outcome = context.stop.stop_requested() ? Json() : outcomeOf(*tool, context, arguments);
        {
            const std::scoped_lock lock(m_callsMutex);
            m_calls.remove(request["id"].dump());
        }
        reply(context.stop.stop_requested() ? Json() : completed(request, outcome));
    });
}

// A run with a model may take minutes, and a client that hears nothing gives up.
EventSink Server::progressSink(const Json &token, const std::stop_token &stop)
{
    using Type = StatusEvent::Type;
    return [this, token, stop, steps = std::make_shared<std::atomic<int>>()](const StatusEvent &event) {
        if (!isRequestId(token) || stop.stop_requested() || event.type != Type::NodeEntered)
            return;
        send(notification("notifications/progress", Json::object({{"progressToken", token},
                                                                  {"progress", ++*steps},
                                                                  {"message", event.agent + ": " + event.node}})));
    };
}

void Server::cancel(const Json &id)
{
    const std::scoped_lock lock(m_callsMutex);
    if (const auto call = m_calls.find(id.dump()); call != m_calls.end())
        call->request_stop();
}

} // namespace podwright::server
