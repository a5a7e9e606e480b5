#include "kube/api/RetryingClient.h"

#include "base/Sleep.h"
#include "kube/api/ApiErrors.h"

#include <QElapsedTimer>

namespace podwright::kube {

using namespace std::chrono_literals;

namespace {

constexpr int maxUninvitedRetries = 3;
constexpr int maxInvitedRetries = 10;

ApiLimits::Time timeLeft(const QDeadlineTimer &deadline)
{
    return ApiLimits::Time(deadline.remainingTime());
}

QDateTime httpDate(const QByteArray &header)
{
    return QDateTime::fromString(QString::fromLatin1(header).replace("GMT", "+0000"), Qt::RFC2822Date);
}

// The API server gives seconds, and a gateway before it may give a date.
std::optional<ApiLimits::Time> invitedPause(const HttpResponse &response)
{
    const QByteArray header = response.headers.value("retry-after");
    bool isNumber = false;
    if (const uint seconds = header.toUInt(&isNumber); isNumber)
        return std::chrono::seconds(seconds);
    const QDateTime until = httpDate(header);
    const QDateTime served = httpDate(response.headers.value("date"));
    if (!until.isValid() || !served.isValid())
        return {};
    return std::max(0ms, ApiLimits::Time(served.msecsTo(until)));
}

} // namespace

QString escapedSegment(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

RetryingClient::RetryingClient(Endpoint endpoint, const ApiLimits &limits)
    : m_client(std::move(endpoint))
    , m_limits(limits)
{}

HttpRequest RetryingClient::request(const QString &path, const QUrlQuery &query) const
{
    QUrl url(context().server + path);
    if (!query.isEmpty())
        url.setQuery(query);
    return {.url = url,
            .timeout = m_limits.request,
            .startLimit = m_limits.silence,
            .stallLimit = m_limits.silence,
            .maxBytes = m_limits.replyBytes};
}

RetryingClient::Attempt RetryingClient::attempt(HttpRequest request, const QDeadlineTimer &deadline,
                                                const std::stop_token &stop)
{
    request.timeout = std::max(1ms, timeLeft(deadline));
    // libcurl's clock may run out a moment before this one.
    const QDeadlineTimer overdue(std::min(request.timeout, request.stallLimit) * 9 / 10);
    bool hasStreamed = false;
    if (request.onBody) {
        request.onBody = [&hasStreamed, receive = request.onBody](QByteArrayView bytes) {
            hasStreamed = true;
            return receive(bytes);
        };
    }
    const Result<HttpResponse> response = m_client.send(request, stop);
    if (!response) {
        const bool timedOut = response.error().kind == Error::Kind::Unreachable && overdue.hasExpired();
        return {fail(timedOut && !hasStreamed ? tooSlow(context(), response.error()) : response.error()),
                0,
                {},
                hasStreamed};
    }
    m_hasAnswered = true;
    // A stream's header is as old as the stream.
    if (const QDateTime served = httpDate(response->headers.value("date")); served.isValid() && !request.onBody) {
        // The header has whole seconds and is late by the transfer, so small offsets are noise.
        const qint64 offset = QDateTime::currentDateTimeUtc().secsTo(served);
        m_clockOffsetSeconds = std::abs(offset) > 5 ? offset : 0;
    }
    if (response->status / 100 == 2)
        return {response->body, response->status};
    return {fail(statusError(context(), *response)), response->status, invitedPause(*response)};
}

Result<QByteArray> RetryingClient::retried(const HttpRequest &request, Repeat repeat, const QDeadlineTimer &deadline,
                                           const std::stop_token &stop)
{
    const bool repeatable = repeat != Repeat::IfInvited;
    int invited = 0;
    for (int uninvited = 0;;) {
        const Attempt last = attempt(request, deadline, stop);
        if (last.result)
            return last.result;
        const Error &error = last.result.error();
        // Its receiver would get the beginning twice.
        if (last.hasStreamed && error.isTransient())
            return fail(Error::Kind::BadReply, error.message, error.detail);
        Time pause = m_limits.firstPause;
        // A server that has just started refuses everyone, until it has loaded its accounts and roles.
        if (const bool unready = (last.status == 401 || last.status == 403) && repeatable && hasJustReturned();
            !unready) {
            const int most = last.status == 500 && repeat == Repeat::Sparingly ? 1 : maxUninvitedRetries;
            // An address that has never answered is more likely wrong than away.
            if (!error.isTransient() || !m_hasAnswered || (!repeatable && last.status != 429)
                || (last.retryAfter ? invited++ == maxInvitedRetries : uninvited++ >= most))
                return last.result;
            pause = last.retryAfter.value_or(m_limits.firstPause * (1 << uninvited) / 2);
        }
        if (pause >= timeLeft(deadline))
            return last.retryAfter ? fail(askedToWait(error, pause)) : last.result;
        if (!sleepFor(pause, stop))
            return cancelled();
    }
}

bool RetryingClient::isServing(const std::stop_token &stop)
{
    const int status = attempt(request("/version"), QDeadlineTimer(m_limits.probe), stop).status;
    const bool serves = status > 0 && status < 500;
    m_failedProbes += serves ? 0 : 1;
    return serves;
}

bool RetryingClient::awaitReturn(const std::stop_token &stop)
{
    for (const QDeadlineTimer patience(m_limits.outage); !patience.hasExpired() && !recall({});) {
        if (!sleepFor(m_limits.firstPause * 2, stop))
            return false;
        if (isServing(stop)) {
            const std::scoped_lock lock(m_mutex);
            m_settling.setRemainingTime(m_limits.outage / 4);
            return true;
        }
    }
    return false;
}

bool RetryingClient::hasJustReturned()
{
    const std::scoped_lock lock(m_mutex);
    return !m_settling.hasExpired();
}

void RetryingClient::remember(const QUrl &url, const Error &error, Time duration)
{
    const std::scoped_lock lock(m_mutex);
    m_lapses.removeIf([](QHash<QUrl, Lapse>::iterator lapse) { return lapse->remembered.hasExpired(); });
    m_lapses.insert(url, {error, QDeadlineTimer(duration)});
}

std::optional<Error> RetryingClient::recall(const QUrl &url)
{
    const std::scoped_lock lock(m_mutex);
    for (const QUrl &key : {QUrl(), url}) {
        if (const Lapse lapse = m_lapses.value(key); !lapse.remembered.hasExpired())
            return lapse.error;
    }
    return {};
}

// A diagnosis makes dozens of reads and tries them three times, so what was given up is remembered for a while.
// Otherwise each of them would wait out the same fault.
Result<QByteArray> RetryingClient::read(const HttpRequest &request, const std::stop_token &stop, bool viaNode)
{
    if (stop.stop_requested())
        return cancelled();
    if (const std::optional<Error> lapse = recall(request.url))
        return fail(*lapse);
    QElapsedTimer spent;
    spent.start();
    const QDeadlineTimer deadline(request.timeout);
    const auto isLapse = [this](const Result<QByteArray> &result) {
        return !result && result.error().isTransient() && m_hasAnswered;
    };
    const int failedProbes = m_failedProbes;
    const Repeat repeat = viaNode ? Repeat::Sparingly : Repeat::Freely;
    Result<QByteArray> result = retried(request, repeat, deadline, stop);
    if (!isLapse(result))
        return result;
    // The fault is of this path alone, as with an aggregated API or a node, or else of the whole server.
    // Another read may have found the server gone, though it is back by now.
    if (const bool serves = isServing(stop); !serves || m_failedProbes != failedProbes) {
        if (!serves && (timeLeft(deadline) <= m_limits.firstPause || !awaitReturn(stop))) {
            if (stop.stop_requested())
                return cancelled();
            const Error gone = serverGone(context(), result.error());
            remember({}, gone, m_limits.outage / 4);
            return fail(gone);
        }
        result = retried(request, repeat, QDeadlineTimer(std::max(timeLeft(deadline), m_limits.probe)), stop);
    }
    if (isLapse(result) && request.method == "GET")
        remember(request.url, result.error(), Time(spent.elapsed()));
    return result;
}

Result<QByteArray> RetryingClient::write(const HttpRequest &request, const std::stop_token &stop)
{
    return retried(request, Repeat::IfInvited, QDeadlineTimer(request.timeout), stop);
}

Result<QByteArray> RetryingClient::sendOnce(const HttpRequest &request, const std::stop_token &stop)
{
    return attempt(request, QDeadlineTimer(request.timeout), stop).result;
}

} // namespace podwright::kube
