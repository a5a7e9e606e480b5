#pragma once

#include "kube/Cluster.h"
#include "kube/api/Pages.h"
#include "kube/api/RetryingClient.h"

namespace podwright::kube {

/// A real cluster, through its API server.
class ApiCluster : public WritableCluster
{
public:
    explicit ApiCluster(Endpoint endpoint, const ApiLimits &limits = {});

    Result<QList<Object>> list(const QString &type, const QString &ns, const std::stop_token &stop) override;
    Result<Object> get(const ObjectRef &ref, const std::stop_token &stop) override;
    Result<void> logs(const LogQuery &query, const TextSink &sink, const std::stop_token &stop) override;
    Result<Reaction> knock(const Knock &knock, const std::stop_token &stop) override;
    Result<void> metrics(const MetricsQuery &query, const TextSink &sink, const std::stop_token &stop) override;
    Error watch(const QString &type, const QString &ns, const WatchHandler &onEvent,
                const std::stop_token &stop) override;
    Result<QList<ResourceType>> servedTypes(const std::stop_token &stop) override;
    Result<Object> dryRun(const Change &change, const std::stop_token &stop) override;
    Result<bool> permits(Change::Verb verb, const ObjectRef &target, const std::stop_token &stop) override;
    Result<Object> write(const Change &change, const std::stop_token &stop) override;
    QDateTime now() const override;

private:
    struct ListFilter
    {
        QString fieldSelector;
        bool metadataOnly = false;
    };
    Result<Listing> listPages(const ResourceType &resource, const QString &ns, const ListFilter &filter,
                              const std::stop_token &stop);
    Result<Json> parsed(const Result<QByteArray> &body) const;
    Result<Object> submit(const Change &change, bool dryRun, const std::stop_token &stop);
    Result<ResourceType> resolve(const QString &type, const std::stop_token &stop);

    RetryingClient m_client;
    std::mutex m_discoveryMutex;
    std::optional<QList<ResourceType>> m_servedTypes;
};

} // namespace podwright::kube
