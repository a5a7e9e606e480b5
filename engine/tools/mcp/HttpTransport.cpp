#include "base/Sleep.h"
#include "llm/wire/EventStream.h"
#include "tools/mcp/Headers.h"
#include "tools/mcp/Protocol.h"
#include "tools/mcp/Transport.h"

#include <atomic>

namespace podwright::tools::mcp {

using namespace std::chrono_literals;

namespace {

// What has come back so far for one request, over one stream or several.
struct Arrival
{
    Json id;
    Json response;
    qsizetype bytes = 0;
    QByteArray lastEventId;
    std::chrono::milliseconds retry = 1s;
};

// A goodbye is sent after Stop too, and so must not take long.
Patience briefly()
{
    return {Clock::now() + 300ms, {}};
}

Error refusalOf(const HttpResponse &response)
{
    // A long one is left out rather than cut, as the redactor would not know half of a secret.
    const QString words = response.body.size() < 4000 ? QString::fromUtf8(response.body) : QString();
    if (response.status == 401 || response.status == 403)
        return {Error::Kind::Unauthorized,
                Tr::tr("It refuses access (HTTP %1). Give it a token under headers; Podwright cannot sign in by OAuth.")
                    .arg(response.status),
                words};
    if (response.status / 100 == 3)
        return {Error::Kind::BadReply,
                Tr::tr("It redirects (HTTP %1), which is not followed. Give the final address as its url.")
                    .arg(response.status)};
    return {response.status / 100 == 4 ? Error::Kind::Invalid : Error::Kind::BadReply,
            Tr::tr("It answered with HTTP %1.").arg(response.status), words};
}

class HttpTransport final : public Transport
{
public:
    explicit HttpTransport(const Endpoint &endpoint)
        : m_endpoint(endpoint)
        , m_http(endpoint.options)
    {}

    ~HttpTransport() override
    {
        if (!m_sessionId.isEmpty() && !m_expired)
            std::ignore = send({.method = "DELETE"}, briefly());
    }
    Q_DISABLE_COPY_MOVE(HttpTransport)

    Result<Json> exchange(const Json &request, const QByteArrayList &headers, const Patience &patience) override
    {
        const bool stateless = bool(request["params"]["_meta"][versionKey]);
        Arrival arrival{request["id"]};
        Result<HttpResponse> reply = listen(
            postOf(request, stateless ? routingHeaders(request) + headers : QByteArrayList()), arrival, patience);
        if (reply && reply->status == 404 && !m_sessionId.isEmpty()) {
            m_expired = true;
            return fail(Error::Kind::NotFound, Tr::tr("It has ended the session."));
        }
        if (reply && request["method"] == "initialize")
            m_sessionId = reply->headers.value("mcp-session-id");
        // The earlier revisions let a server close the stream, and hand the rest to a later one.
        while (!stateless && reply && reply->status == 200 && !arrival.response && !arrival.lastEventId.isEmpty()
               && arrival.bytes <= maxMessageBytes) {
            sleepFor(std::min(arrival.retry, timeLeft(patience)), patience.stop);
            reply = listen({.headers = {"Accept: text/event-stream", "Last-Event-ID: " + arrival.lastEventId}}, arrival,
                           patience);
        }
        if (const QString version = arrival.response["result"]["protocolVersion"].text();
            request["method"] == "initialize" && handshakeVersions().contains(version))
            m_version = version.toUtf8();
        if (arrival.response)
            return arrival.response;
        // Without a handshake, closing the stream is the cancellation.
        if (const Json notice = cancellationOf(request); notice && !reply && !stateless)
            std::ignore = notify(notice, briefly());
        return reply ? unanswered(*reply, arrival) : fail(reply.error());
    }

    Result<void> notify(const Json &message, const Patience &patience) override
    {
        HttpRequest request = postOf(message, {});
        request.onBody = [](QByteArrayView /*bytes*/) { return false; };
        return send(request, patience).and_then([](const HttpResponse &reply) {
            return reply.status / 100 == 2 ? Result<void>() : fail(refusalOf(reply));
        });
    }

private:
    static std::chrono::milliseconds timeLeft(const Patience &patience)
    {
        return std::max(0ms, std::chrono::ceil<std::chrono::milliseconds>(patience.deadline - Clock::now()));
    }

    static HttpRequest postOf(const Json &message, QByteArrayList headers)
    {
        headers << "Content-Type: application/json"
                << "Accept: application/json, text/event-stream";
        return {.method = "POST", .headers = headers, .body = message.dump()};
    }

    static Result<Json> unanswered(const HttpResponse &reply, const Arrival &arrival)
    {
        if (arrival.bytes > maxMessageBytes)
            return fail(messageTooLarge());
        if (reply.status / 100 == 2)
            return fail(Error::Kind::BadReply, Tr::tr("Its reply holds no MCP response. Check its url."));
        const Error refusal = refusalOf(reply);
        const Json body = Json::parse(reply.body).value_or(Json());
        if (refusal.kind == Error::Kind::Invalid && body["error"]["code"].isNumber() && body["jsonrpc"])
            return body;
        return fail(refusal);
    }

    Result<HttpResponse> send(HttpRequest request, const Patience &patience)
    {
        if (patience.hasRunOut())
            return fail(timedOut());
        request.url = m_endpoint.url;
        request.headers += m_endpoint.headers;
        if (!m_sessionId.isEmpty())
            request.headers << "Mcp-Session-Id: " + m_sessionId;
        if (!m_version.isEmpty())
            request.headers << "MCP-Protocol-Version: " + m_version;
        request.startLimit = request.stallLimit = timeLeft(patience);
        request.timeout = request.startLimit + 50ms; // libcurl may round down, and the deadline must have passed.
        request.maxBytes = maxMessageBytes;
        return m_http.send(request, patience.stop).map_error([&](Error error) {
            if (error.kind == Error::Kind::Cancelled)
                return error;
            error.message = error.kind == Error::Kind::Certificate
                                ? Tr::tr("Its certificate is not trusted. Name its authority with caFile.")
                                : Tr::tr("The connection to it failed.");
            return patience.hasRunOut() ? timedOut() : error;
        });
    }

    void take(const QByteArray &data, Arrival &arrival, const Patience &patience)
    {
        const Json parsed = Json::parse(data).value_or(Json());
        for (const Json &message : parsed.isArray() ? parsed.items() : QList{parsed}) {
            if (message["method"] && message["id"])
                std::ignore = notify(answerToServer(message), patience);
            else if (message["id"] == arrival.id || (!message["id"] && message["jsonrpc"] && message["error"]))
                arrival.response = message;
        }
    }

    // Reads the reply, which is one message or a stream of them, up to the response.
    Result<HttpResponse> listen(HttpRequest request, Arrival &arrival, const Patience &patience)
    {
        llm::EventStream events(false);
        LineReader fields(1000);
        request.onBody = [&](QByteArrayView bytes) {
            arrival.bytes += bytes.size();
            for (const LineReader::Line &line : fields.feed(bytes.toByteArray().replace('\r', '\n'))) {
                if (line.text.startsWith("id:"))
                    arrival.lastEventId = line.text.mid(3).trimmed();
                else if (line.text.startsWith("retry:"))
                    arrival.retry = std::max(50ms, std::chrono::milliseconds(line.text.mid(6).toInt()));
            }
            for (const QByteArray &data : events.feed(bytes))
                take(data, arrival, patience);
            return !arrival.response && arrival.bytes <= maxMessageBytes;
        };
        Result<HttpResponse> reply = send(request, patience);
        if (reply && !arrival.response)
            take(events.rest(), arrival, patience);
        return reply;
    }

    const Endpoint m_endpoint;
    HttpClient m_http;
    std::atomic<bool> m_expired = false;
    // Set by the handshake, before any other thread has this transport.
    QByteArray m_sessionId;
    QByteArray m_version;
};

} // namespace

std::unique_ptr<Transport> openEndpoint(const Endpoint &endpoint)
{
    return std::make_unique<HttpTransport>(endpoint);
}

} // namespace podwright::tools::mcp
