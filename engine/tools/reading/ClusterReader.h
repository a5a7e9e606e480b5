#pragma once

#include "base/Redactor.h"
#include "diagnosis/model/Workload.h"
#include "tools/reading/Readings.h"

namespace podwright::tools {

/// Reads a cluster for a model. Each result is redacted, bounded, says what was cut, and is kept among the readings.
/// For several threads at once.
class ClusterReader
{
public:
    /// What a model names: the kind in any spelling that kubectl takes, and no namespace for the usual one.
    struct Address
    {
        QString kind;
        QString ns;
        QString name;
    };

    /// An empty `usualNamespace` stands for all of them.
    ClusterReader(kube::Cluster &cluster, Redactor &redactor, QString usualNamespace)
        : m_cluster(cluster)
        , m_redactor(redactor)
        , m_usualNamespace(std::move(usualNamespace))
    {}

    Result<kube::ObjectRef> resolve(const Address &address, const std::stop_token &stop);
    /// Shows the redactor the secrets of a namespace, once.
    void learnSecrets(const QString &ns, const std::stop_token &stop);

    /// Of the objects whose name contains that of the address, the unwell first.
    Result<QString> list(const Address &address, const std::stop_token &stop);
    /// All of an object, or the part at a field path. `trim` may leave out more, and gets it redacted.
    Result<QString> describe(const Address &address, const QString &field, const std::stop_token &stop,
                             const std::function<Json(const Json &)> &trim = std::identity());
    /// Of a pod, or of the least well pod of a workload.
    Result<QString> logs(kube::LogQuery query, const QString &contains, const std::stop_token &stop);
    Result<QString> events(const QString &ns, const QString &name, const std::stop_token &stop);
    Result<QString> history(const Address &address, const std::stop_token &stop);
    Result<QString> customKinds(const std::stop_token &stop);

    Readings &readings() { return m_readings; }

private:
    struct Row
    {
        QString name;
        QString text;
    };
    Result<QList<Row>> rowsOf(const kube::ResourceType &type, const QString &ns, const std::stop_token &stop);
    Result<kube::ResourceType> typeOf(const QString &kind, const std::stop_token &stop);
    Result<QString> namespaceOf(const QString &given) const;
    Result<QList<diagnosis::Workload>> workloads(const QString &ns, const std::stop_token &stop);
    QString keep(const QString &source, const QString &text, const std::optional<kube::ObjectRef> &logged = {});

    kube::Cluster &m_cluster;
    Redactor &m_redactor;
    const QString m_usualNamespace;
    Readings m_readings;
    std::mutex m_mutex;
    QSet<QString> m_learnt;
    std::mutex m_rowsMutex;
    QHash<diagnosis::Read, QList<Row>> m_longLists; // Too costly to fetch again for each narrower look.
};

} // namespace podwright::tools
