#pragma once

#include "base/Redactor.h"
#include "evidence/Scene.h"
#include "sources/Source.h"

#include <mutex>

namespace podwright::sources {

/// Keeps a run's evidence. It asks the cluster each query once, remembers a failure as it does an answer, and shows
/// the redactor every secret that it comes across. For several threads at once.
class Collector
{
public:
    Collector(kube::Cluster &cluster, Redactor &redactor, FurtherSources further = {})
        : m_cluster(cluster)
        , m_redactor(redactor)
        , m_further(std::move(further))
    {}

    /// Fails when the cluster cannot be used at all, or has no such namespace.
    Result<void> checkScope(const QString &ns, const std::stop_token &stop);

    /// The snapshot, once it answers the query.
    Result<Snapshot> collect(const Query &query, const std::stop_token &stop);
    void collectAll(const QList<Query> &queries, const std::stop_token &stop);
    /// Reads what holds the secrets of these namespaces, and the names that are none, for the redactor's sake.
    void learnSecrets(const QStringList &namespaces, const std::stop_token &stop);

    /// Calls `assess(snapshot)` and reads what its result has `wanted`, until that is nothing or the rounds are used
    /// up.
    auto collectFor(const auto &assess, const std::stop_token &stop)
    {
        constexpr int maxRounds = 10;
        auto result = assess(snapshot());
        for (int round = 1; round < maxRounds && !result.wanted.isEmpty() && !stop.stop_requested(); ++round) {
            collectAll(result.wanted, stop);
            result = assess(snapshot());
        }
        return result;
    }

    /// The same for a function of a scene. Gives its last result.
    auto settle(const auto &look, const evidence::DiagnosisRequest &request, const std::stop_token &stop)
    {
        struct Round
        {
            std::invoke_result_t<decltype(look), const evidence::Scene &> result;
            QList<Query> wanted;
        };
        const auto assess = [&](const Snapshot &known) {
            const evidence::Scene scene(known, request, stop);
            return Round{look(scene), scene.wanted()};
        };
        return collectFor(assess, stop).result;
    }

    /// Forgets everything, for when the cluster has changed. With `keepsOptional`, all but the optional reads.
    void renew(bool keepsOptional = false);
    Snapshot snapshot() const;
    Redactor &redactor() const { return m_redactor; }

private:
    // How the logs of a node, a namespace or the whole cluster have fared.
    struct LogRecord
    {
        int failures = 0;
        bool hasAnswered = false;
        Error last;
    };

    QString nodeOf(const Query &log) const;
    std::optional<Error> foregoneFailure(const Query &query) const;
    void keep(const Query &query, Result<Answer> answer);

    kube::Cluster &m_cluster;
    Redactor &m_redactor;
    const FurtherSources m_further;
    mutable std::mutex m_mutex;
    Snapshot m_snapshot;
    QList<std::pair<Query, Result<Answer>>> m_optional;
    QHash<QString, LogRecord> m_logsByNode; // Under no name, those of all nodes.
    QHash<QString, LogRecord> m_logsByNamespace;
};

} // namespace podwright::sources
