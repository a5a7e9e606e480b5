#include "kube/api/ApiCluster.h"

#include "base/Parallel.h"
#include "kube/api/ApiErrors.h"

namespace podwright::kube {

namespace {

constexpr int pageSize = 500;

QString objectPath(const ResourceType &type, const ObjectRef &ref)
{
    return type.path(escapedSegment(ref.ns)) + u'/' + escapedSegment(ref.name);
}

// A DELETE with a body ignores its query, so dryRun has to be in here too.
Json deleteOptions(const Change &change, bool dryRun)
{
    QList<Json::Member> preconditions{{"uid", change.uid}};
    if (!change.resourceVersion.isEmpty())
        preconditions.append({"resourceVersion", change.resourceVersion});
    const Json options = Json::object({{"apiVersion", "v1"},
                                       {"kind", "DeleteOptions"},
                                       {"propagationPolicy", "Background"},
                                       {"preconditions", Json::object(preconditions)}});
    return dryRun ? options.with("dryRun", QStringList{"All"}) : options;
}

Json bodyOf(const Change &change, bool dryRun)
{
    switch (change.verb) {
    case Change::Verb::Patch: {
        const Json guard =
            Json::object({{"op", "replace"}, {"path", "/metadata/resourceVersion"}, {"value", change.resourceVersion}});
        return Json::array(change.body.items() << guard);
    }
    case Change::Verb::Create:
        return change.body;
    case Change::Verb::Delete:
        return deleteOptions(change, dryRun);
    case Change::Verb::Evict:
        return Json::object(
            {{"apiVersion", "policy/v1"},
             {"kind", "Eviction"},
             {"metadata", Json::object({{"name", change.target.name}, {"namespace", change.target.ns}})},
             {"deleteOptions", deleteOptions(change, dryRun)}});
    }
    return {};
}

QList<ResourceType> discoveredTypes(const Json &group)
{
    QList<ResourceType> types;
    QSet<QString> seen;
    for (const Json &version : group["versions"].items()) {
        if (version["freshness"] == "Stale")
            continue;
        for (const Json &resource : version["resources"].items()) {
            const QString kind = resource["responseKind"]["kind"].text();
            if (kind.isEmpty() || seen.contains(kind) || !resource["verbs"].texts().contains(QString("watch")))
                continue;
            seen.insert(kind);
            types.append({kind, group["metadata"]["name"].text() + u'/' + version["version"].text(),
                          resource["resource"].text(), resource["scope"] == "Namespaced",
                          resource["shortNames"].texts()});
        }
    }
    return types;
}

} // namespace

ApiCluster::ApiCluster(Endpoint endpoint, const ApiLimits &limits)
    : m_client(std::move(endpoint), limits)
{}

QDateTime ApiCluster::now() const
{
    return QDateTime::currentDateTimeUtc().addSecs(m_client.clockOffsetSeconds());
}

Result<Json> ApiCluster::parsed(const Result<QByteArray> &body) const
{
    if (!body)
        return fail(body.error());
    const Json reply = Json::parse(*body).value_or(Json());
    if (!reply["kind"].isString())
        return fail(notAnApiServer(m_client.context()));
    return reply;
}

Result<QList<ResourceType>> ApiCluster::servedTypes(const std::stop_token &stop)
{
    const std::scoped_lock lock(m_discoveryMutex);
    if (m_servedTypes)
        return *m_servedTypes;
    HttpRequest discovery = m_client.request("/apis");
    discovery.headers.append(
        "Accept: application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
        "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json");
    const Result<Json> groups = parsed(m_client.read(discovery, stop));
    if (!groups)
        return fail(groups.error());
    if ((*groups)["kind"] != "APIGroupDiscoveryList")
        return invalid(Tr::tr("Finding custom resources needs Kubernetes 1.27 or newer."));
    QList<ResourceType> types;
    for (const Json &group : (*groups)["items"].items())
        types += discoveredTypes(group);
    m_servedTypes = types;
    return types;
}

Result<ResourceType> ApiCluster::resolve(const QString &type, const std::stop_token &stop)
{
    if (const auto known = builtInType(type))
        return *known;
    return servedTypes(stop).and_then([&](const QList<ResourceType> &types) -> Result<ResourceType> {
        for (const ResourceType &custom : types) {
            if (custom.name() == type)
                return custom;
        }
        return fail(Error::Kind::NotFound, Tr::tr("The cluster has no kind %1.").arg(type));
    });
}

Result<QList<Object>> ApiCluster::list(const QString &type, const QString &ns, const std::stop_token &stop)
{
    const Result<ResourceType> resource = resolve(type, stop);
    if (!resource)
        return fail(resource.error());
    const auto objects = [&](const ListFilter &filter) {
        return listPages(*resource, ns, filter, stop).map([](const Listing &listing) { return listing.objects; });
    };
    if (type != "Secret")
        return objects({});
    // Helm's release records are large, and only their labels are of use.
    const std::array filters{ListFilter{"type!=helm.sh/release.v1"}, ListFilter{"type=helm.sh/release.v1", true}};
    std::array<Result<QList<Object>>, 2> halves;
    inParallel(2, [&](qsizetype i) { halves.at(size_t(i)) = objects(filters.at(size_t(i))); });
    return halves[0].and_then([&](const QList<Object> &secrets) {
        return halves[1].map([&](const QList<Object> &releases) { return secrets + releases; });
    });
}

Result<Listing> ApiCluster::listPages(const ResourceType &resource, const QString &ns, const ListFilter &filter,
                                      const std::stop_token &stop)
{
    const ApiLimits &limits = m_client.limits();
    const QDeadlineTimer deadline(limits.list);
    std::atomic<int> pages = 0;
    const auto fetch = [&](const QString &token) -> Result<QByteArray> {
        if (++pages > limits.pages || deadline.hasExpired()) {
            return fail(Error::Kind::BadReply,
                        Tr::tr("The list of %1 objects takes more than %2 pages or %3 s. Try one namespace.")
                            .arg(resource.kind)
                            .arg(limits.pages)
                            .arg(std::chrono::ceil<std::chrono::seconds>(limits.list).count()));
        }
        QUrlQuery query{{"limit", QString::number(pageSize)}};
        if (!token.isEmpty())
            query.addQueryItem("continue", escapedSegment(token));
        if (!filter.fieldSelector.isEmpty())
            query.addQueryItem("fieldSelector", escapedSegment(filter.fieldSelector));
        HttpRequest read = m_client.request(resource.path(escapedSegment(ns)), query);
        if (filter.metadataOnly)
            read.headers.append(
                "Accept: application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json");
        return m_client.read(read, stop);
    };
    Result<Listing> listing = readPages(resource, fetch, notAnApiServer(m_client.context()));
    if (!listing && listing.error().kind == Error::Kind::Forbidden && ns.isEmpty() && resource.namespaced) {
        listing.error().message = Tr::tr("You may not list %1 objects in all namespaces. Choose one namespace that "
                                         "you may read; on the command line, with -n.")
                                      .arg(resource.kind);
    }
    return listing;
}

Result<Object> ApiCluster::get(const ObjectRef &ref, const std::stop_token &stop)
{
    return resolve(ref.type(), stop)
        .and_then([&](const ResourceType &type) {
            return parsed(m_client.read(m_client.request(objectPath(type, ref)), stop));
        })
        .map([](const Json &json) { return Object(json); });
}

Result<void> ApiCluster::logs(const LogQuery &query, const TextSink &sink, const std::stop_token &stop)
{
    QUrlQuery options{{"container", query.container},
                      {"previous", QVariant(query.previous).toString()},
                      {"timestamps", "true"},
                      {"tailLines", QString::number(query.tailLines)}};
    if (query.follow)
        options.addQueryItem("follow", "true");
    else
        options.addQueryItem("limitBytes", QString::number(query.limitBytes));
    if (query.since.isValid())
        options.addQueryItem("sinceTime", query.since.toUTC().toString(Qt::ISODate));
    return resolve("Pod", stop).and_then([&](const ResourceType &pods) {
        HttpRequest read = m_client.request(objectPath(pods, {"Pod", query.ns, query.pod}) + "/log", options);
        read.timeout = m_client.limits().log;
        read.onBody = sink;
        if (!query.follow)
            return m_client.read(read, stop, true).map([](const QByteArray &) {});
        // A quiet log looks like a stalled one, so each ends after a round.
        read.timeout = read.startLimit = read.stallLimit = m_client.limits().watchRound;
        const QDeadlineTimer round(read.timeout * 9 / 10);
        const Result<QByteArray> ended = m_client.sendOnce(read, stop);
        return ended || round.hasExpired() ? Result<void>() : fail(ended.error());
    });
}

Result<Object> ApiCluster::submit(const Change &change, bool dryRun, const std::stop_token &stop)
{
    const Result<ResourceType> type = resolve(change.target.type(), stop);
    if (!type)
        return fail(type.error());
    const bool patches = change.verb == Change::Verb::Patch;
    const bool stores = patches || change.verb == Change::Verb::Create;
    QUrlQuery query;
    if (dryRun)
        query.addQueryItem("dryRun", "All");
    if (stores)
        query.addQueryItem("fieldValidation", "Strict"); // By default a misspelt field is dropped in silence.
    if (!change.manager.isEmpty())
        query.addQueryItem("fieldManager", change.manager);
    QString path = objectPath(*type, change.target);
    if (change.verb == Change::Verb::Create)
        path = type->path(escapedSegment(change.target.ns));
    else if (change.verb == Change::Verb::Evict)
        path += "/eviction";

    HttpRequest http = m_client.request(path, query);
    http.method = patches ? "PATCH" : change.verb == Change::Verb::Delete ? "DELETE" : "POST";
    http.headers.append(patches ? "Content-Type: application/json-patch+json" : "Content-Type: application/json");
    http.body = bodyOf(change, dryRun).dump();
    return parsed(dryRun ? m_client.read(http, stop) : m_client.write(http, stop)).map([&](const Json &reply) {
        return stores ? Object(reply) : Object();
    });
}

Result<Object> ApiCluster::dryRun(const Change &change, const std::stop_token &stop)
{
    return submit(change, true, stop);
}

Result<bool> ApiCluster::permits(Change::Verb verb, const ObjectRef &target, const std::stop_token &stop)
{
    const auto ask = [&](const ResourceType &type) {
        const Json attributes =
            Json::object({{"verb", QStringList{"patch", "create", "delete", "create"}.value(qsizetype(verb))},
                          {"group", groupOf(type.apiVersion)},
                          {"resource", type.plural},
                          {"subresource", verb == Change::Verb::Evict ? QString("eviction") : QString()},
                          {"namespace", target.ns},
                          {"name", verb == Change::Verb::Create ? QString() : target.name}});
        // A review stores nothing either way, and as a dry run it shows so in an audit log.
        HttpRequest review =
            m_client.request("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", {{"dryRun", "All"}});
        review.method = "POST";
        review.headers.append("Content-Type: application/json");
        review.body = Json::object({{"apiVersion", "authorization.k8s.io/v1"},
                                    {"kind", "SelfSubjectAccessReview"},
                                    {"spec", Json::object().with("resourceAttributes", attributes)}})
                          .dump();
        return parsed(m_client.read(review, stop));
    };
    return resolve(target.type(), stop).and_then(ask).map([](const Json &review) {
        return review["status"]["allowed"].isTrue();
    });
}

Result<Object> ApiCluster::write(const Change &change, const std::stop_token &stop)
{
    return submit(change, false, stop);
}

} // namespace podwright::kube
