#include "llm/wire/ServiceClient.h"

#include "base/Sleep.h"
#include "base/Text.h"

namespace podwright::llm {

namespace {

// Each service nests its message in another way.
QString messageIn(const Json &body)
{
    if (body.isString())
        return body.text();
    for (const char *key : {"detail", "error", "message"}) {
        if (QString message = body[key] ? messageIn(body[key]) : QString(); !message.isEmpty())
            return message;
    }
    return {};
}

} // namespace

Result<std::unique_ptr<ServiceClient>> ServiceClient::create(const ServiceConfig &config)
{
    QUrl base(config.baseUrl.trimmed());
    if (!base.isValid() || !matches(base.scheme(), "^https?$") || base.host().isEmpty())
        return invalid(Tr::tr("The address of %1 must begin with https:// or http://.").arg(config.name));
    base.setPath(base.path().remove(Pattern("/+$").compiled()));
    return resolveAccess(base, {config.key, config.keyVariables, config.sendKeyOverHttp, config.proxy, config.caFile})
        .map([&](const Access &access) { return std::make_unique<ServiceClient>(config, base, access); });
}

ServiceClient::ServiceClient(ServiceConfig config, QUrl base, const Access &access)
    : m_config(std::move(config))
    , m_base(std::move(base))
    , m_key(access.key)
    , m_http(access.http)
{}

HttpRequest ServiceClient::httpRequest(const ServiceRequest &request) const
{
    HttpRequest http{.method = request.method, .url = m_base, .headers = request.headers, .timeout = m_config.timeout};
    http.url.setPath(m_base.path() + request.path);
    QStringList query = m_base.query(QUrl::FullyEncoded).split(u'&', Qt::SkipEmptyParts);
    for (const auto &[name, value] : request.query)
        query << name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value)); // QUrlQuery leaves a plus as it is.
    if (!query.isEmpty())
        http.url.setQuery(query.join(u'&'));
    if (request.body) {
        http.headers << "Content-Type: application/json";
        http.body = request.body.dump();
    }
    if (!m_key.isEmpty())
        http.headers << request.keyHeader + m_key.toLatin1();
    http.startLimit = m_config.timeout;
    return http;
}

Result<ServiceReply> ServiceClient::replyTo(const Result<HttpResponse> &response) const
{
    if (!response && response.error().kind == Error::Kind::Cancelled)
        return cancelled();
    if (!response) {
        const QString where = m_base.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
        return fail(response.error().kind,
                    Tr::tr("%1 gave no answer at %2: %3").arg(m_config.title(), where, response.error().detail));
    }
    ServiceReply reply{response->status, Json::parse(response->body).value_or(Json()), {}, !m_key.isEmpty()};
    if (!reply.isSuccess()) {
        const bool isPlain = !reply.body && !response->body.trimmed().startsWith('<');
        const QString said = isPlain ? QString::fromUtf8(response->body.left(4096)) : messageIn(reply.body);
        reply.words = shortened(Redactor().text(maskKey(said, m_key)));
    }
    return reply;
}

// A run asks several times, and should wait for a service that hangs only once.
std::optional<Error> ServiceClient::recentSilence()
{
    const std::scoped_lock lock(m_mutex);
    return std::chrono::steady_clock::now() < m_silence.until ? std::optional(m_silence.error) : std::nullopt;
}

Result<ServiceReply> ServiceClient::send(const Clearance & /*clearance*/, const ServiceRequest &request,
                                         const ChatListener &listener, const std::stop_token &stop)
{
    using namespace std::chrono;
    if (const std::optional<Error> silence = recentSilence())
        return fail(*silence);
    const HttpRequest http = httpRequest(request);
    for (int attempt = 0;; ++attempt) {
        const auto began = steady_clock::now();
        const Result<HttpResponse> response = m_http.send(http, stop);
        Result<ServiceReply> reply = replyTo(response);
        if (!reply && reply.error().kind == Error::Kind::Unreachable
            && steady_clock::now() - began > m_config.timeout / 3.0) {
            const std::scoped_lock lock(m_mutex);
            m_silence = {reply.error(), steady_clock::now() + minutes(1)};
        }
        const bool succeeded = reply && reply->isSuccess();
        const QString failure = succeeded ? QString() : (reply ? refusalOf(m_config, *reply) : reply.error()).message;
        if (listener.onSent) {
            const QString body = request.body ? QString::fromUtf8(http.body) : http.url.query(QUrl::FullyDecoded);
            listener.onSent(
                {m_config.name, http.url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery), body, {}, failure});
        }
        if (!reply || (reply->status != 429 && reply->status < 500) || attempt >= m_config.retries)
            return reply;
        bool named = false;
        const seconds asked(std::max(0, response->headers.value("retry-after").toInt(&named)));
        const milliseconds wait = named ? asked : m_config.firstRetry * (1 << attempt);
        if (wait > m_config.longestRetry)
            return reply;
        if (listener.onRetry)
            listener.onRetry(failure);
        if (!sleepFor(wait, stop))
            return cancelled();
    }
}

} // namespace podwright::llm
