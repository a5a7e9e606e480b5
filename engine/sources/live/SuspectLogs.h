#pragma once

#include "base/Redactor.h"
#include "podwright/Diagnosis.h"
#include "sources/Source.h"

namespace podwright::sources {

/// The logs that a monitor's rules ask for. No watch tells when a log has grown, and each read is a request to a node,
/// so that of a pod which looks well counts as empty until it is sampled, and any other is kept until its pod changes.
/// For one thread.
class SuspectLogs
{
public:
    SuspectLogs(kube::Cluster &cluster, const Redactor &redactor)
        : m_cluster(cluster)
        , m_redactor(redactor)
    {}

    /// Adds the logs that still hold for the snapshot's pods, at its time.
    void copyCurrent(evidence::Snapshot &snapshot) const;
    /// Answers each of `wanted`. Beyond the allowance, with what was read before or with nothing.
    void supply(const QList<Query> &wanted, evidence::Snapshot &snapshot, const std::stop_token &stop);
    /// Reads the end of a few logs of pods that look well: of those that showed trouble last time, and of those whose
    /// turn it is. False when none of them has, or had, anything for the rules.
    bool sample(const evidence::Snapshot &snapshot, const QString &ns, qsizetype count, const std::stop_token &stop);
    /// Gives each row what the samples tell of its errors, and puts the rows in order again.
    void estimateErrors(QList<WorkloadRow> &rows) const;
    /// Forgets the pods that are gone.
    void prune(const evidence::Snapshot &snapshot);

    /// How many logs may be read from now on.
    void allow(qsizetype reads);
    /// Whether the allowance was too small.
    bool hasBacklog() const { return m_hasBacklog; }
    /// Whether credentials were refused since the last call.
    bool takeRefusal() { return std::exchange(m_refused, false); }

private:
    struct Entry
    {
        QString podVersion; // Empty when it has not been read.
        QDateTime readAt;
        QDateTime expires; // Invalid for never.
        Result<Answer> answer;
    };

    struct ErrorRate
    {
        Query read;
        double perMinute = 0;
        QDateTime readAt;
    };

    bool copyIfCurrent(const Query &read, evidence::Snapshot &snapshot) const;
    void copy(const Query &read, evidence::Snapshot &snapshot) const;
    Entry fetch(const Query &read, const evidence::Snapshot &snapshot, const std::stop_token &stop) const;

    kube::Cluster &m_cluster;
    const Redactor &m_redactor;
    QHash<Query, Entry> m_entries;
    QHash<Query, evidence::LogDigest> m_samples;              // Those that may show trouble.
    QHash<ObjectRef, int> m_sampledInRound;                   // By workload.
    QHash<ObjectRef, QHash<QString, ErrorRate>> m_errorRates; // The latest, by workload and container.
    int m_rounds = 0;
    qsizetype m_allowance = 0;
    bool m_hasBacklog = false;
    bool m_refused = false;
};

} // namespace podwright::sources
