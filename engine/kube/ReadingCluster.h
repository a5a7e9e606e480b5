#pragma once

#include "kube/Cluster.h"

namespace podwright::kube {

/// A view of a cluster from which no cast leads back to writing. With `readsOnly`, it sends no dry run either,
/// and nothing that the API server would pass on to a pod or a kubelet.
class ReadingCluster final : public Cluster
{
public:
    ReadingCluster(std::shared_ptr<Cluster> inner, bool readsOnly)
        : m_inner(std::move(inner))
        , m_readsOnly(readsOnly)
    {}

    Result<QList<Object>> list(const QString &type, const QString &ns, const std::stop_token &stop) override
    {
        return m_inner->list(type, ns, stop);
    }
    Result<Object> get(const ObjectRef &ref, const std::stop_token &stop) override { return m_inner->get(ref, stop); }
    Result<void> logs(const LogQuery &query, const TextSink &sink, const std::stop_token &stop) override
    {
        return m_inner->logs(query, sink, stop);
    }
    Result<Reaction> knock(const Knock &knock, const std::stop_token &stop) override
    {
        return m_readsOnly ? refusal() : m_inner->knock(knock, stop);
    }
    Result<void> metrics(const MetricsQuery &query, const TextSink &sink, const std::stop_token &stop) override
    {
        return m_readsOnly && query.source != MetricsQuery::Source::Api ? refusal()
                                                                        : m_inner->metrics(query, sink, stop);
    }
    Error watch(const QString &type, const QString &ns, const WatchHandler &onEvent,
                const std::stop_token &stop) override
    {
        return m_inner->watch(type, ns, onEvent, stop);
    }
    Result<QList<ResourceType>> servedTypes(const std::stop_token &stop) override { return m_inner->servedTypes(stop); }
    Result<Object> dryRun(const Change &change, const std::stop_token &stop) override
    {
        return m_readsOnly ? refusal() : m_inner->dryRun(change, stop);
    }
    Result<bool> permits(Change::Verb verb, const ObjectRef &target, const std::stop_token &stop) override
    {
        return m_readsOnly ? refusal() : m_inner->permits(verb, target, stop);
    }
    QDateTime now() const override { return m_inner->now(); }

private:
    static tl::unexpected<Error> refusal() { return invalid(Tr::tr("This context is read-only.")); }

    const std::shared_ptr<Cluster> m_inner;
    const bool m_readsOnly;
};

} // namespace podwright::kube
