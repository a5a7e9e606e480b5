#include "base/Sleep.h"
#include "kube/api/ApiCluster.h"
#include "kube/api/WatchStream.h"

#include <QElapsedTimer>

namespace podwright::kube {

namespace {

// Helm's release records are large, and hold nothing that is needed as it changes.
QString watchedFields(const ResourceType &type)
{
    return type.name() == "Secret" ? QString("type!=helm.sh/release.v1") : QString();
}

// Follows one request to its end, and moves `version` on.
Result<void> followChanges(RetryingClient &client, const ResourceType &type, const QString &ns, QString &version,
                           const WatchHandler &onEvent, const std::stop_token &stop)
{
    const ApiLimits &limits = client.limits();
    const auto round = std::chrono::ceil<std::chrono::seconds>(limits.watchRound);
    QUrlQuery query{{"watch", "true"},
                    {"allowWatchBookmarks", "true"},
                    {"resourceVersion", escapedSegment(version)},
                    {"timeoutSeconds", QString::number(round.count())}};
    if (const QString fields = watchedFields(type); !fields.isEmpty())
        query.addQueryItem("fieldSelector", escapedSegment(fields));
    HttpRequest request = client.request(type.path(escapedSegment(ns)), query);
    // A quiet watch looks like a stalled one, until the server fails to end it on time.
    request.timeout = request.startLimit = request.stallLimit = limits.watchRound + limits.probe;
    WatchStream stream(type, version, limits.watchEventBytes);
    request.onBody = [&](QByteArrayView bytes) {
        for (const WatchEvent &event : stream.feed(bytes))
            onEvent(event);
        return !stream.failure();
    };
    const Result<QByteArray> ended = client.sendOnce(request, stop);
    version = stream.resourceVersion();
    if (const std::optional<Error> &failure = stream.failure())
        return fail(*failure);
    return ended ? Result<void>() : fail(ended.error());
}

} // namespace

Error ApiCluster::watch(const QString &type, const QString &ns, const WatchHandler &onEvent,
                        const std::stop_token &stop)
{
    const Result<ResourceType> resource = resolve(type, stop);
    if (!resource)
        return resource.error();
    const ApiLimits &limits = m_client.limits();
    QString version; // Empty while a list is needed.
    bool interrupted = false;
    const auto list = [&]() -> Result<void> {
        const Result<Listing> listing = listPages(*resource, ns, {watchedFields(*resource)}, stop);
        if (!listing)
            return fail(listing.error());
        version = listing->resourceVersion;
        if (version.isEmpty())
            return invalid(Tr::tr("The cluster cannot watch %1 objects.").arg(type));
        interrupted = false;
        onEvent({WatchEvent::Type::Listed, listing->objects});
        return {};
    };
    for (ApiLimits::Time pause = limits.firstPause;; pause = std::min(pause * 2, limits.longestWatchPause)) {
        Result<void> outcome = version.isEmpty() ? list() : Result<void>();
        const QString from = version;
        QElapsedTimer lasted;
        lasted.start();
        if (outcome)
            outcome = followChanges(m_client, *resource, ns, version, onEvent, stop);
        const bool wentWell = version != from || ApiLimits::Time(lasted.elapsed()) > limits.longestWatchPause;
        if (wentWell)
            pause = limits.firstPause;
        if (!outcome) {
            const Error &error = outcome.error();
            const bool expired = error.kind == Error::Kind::Conflict;
            if (!expired && !error.isTransient() && error.kind != Error::Kind::BadReply)
                return error;
            // One drop is resumed in silence. After more, or after a round that the server never ended, a new list
            // tells the caller that all is current again.
            const bool stalled = ApiLimits::Time(lasted.elapsed()) > limits.watchRound + limits.probe / 2;
            if (!error.isTransient() || stalled || (!wentWell && pause > limits.firstPause))
                version.clear();
            if (version.isEmpty() && !expired && !std::exchange(interrupted, true))
                onEvent({.type = WatchEvent::Type::Interrupted, .cause = error});
        }
        if (!sleepFor(pause, stop))
            return cancelled().value();
    }
}

} // namespace podwright::kube
