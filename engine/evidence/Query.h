#pragma once

#include "evidence/logs/LogDigest.h"
#include "kube/Cluster.h"
#include "objects/Release.h"
#include "objects/Workload.h"

namespace podwright::evidence {

using namespace objects;

/// One thing to read from a cluster.
struct Query
{
    /// Usage is what a node's kubelet measures now, and History what a Prometheus has kept. Ledger is what
    /// Podwright itself has seen earlier.
    enum class Kind { List, Get, Log, CustomTypes, Request, Usage, History, Release, Ledger };

    Kind kind = Kind::List;
    QString type;
    QString ns;   // For a list, empty means all namespaces.
    QString name; // Of the object, of the pod, or of the node.
    QString container;
    bool previous = false;
    int port = 0;   // Of a request. A log that has one is read after that request.
    QString scheme; // `http` or `https`; none for a bare connection.
    QString path;

    // These do not make it another query.
    int depth = 1;   // How far back a log is read: at 0, only its end.
    QDateTime since; // No line before this is.

    static Query list(const QString &type, const QString &ns) { return {Kind::List, type, homeOf(type, ns)}; }
    static Query get(const ObjectRef &ref) { return {Kind::Get, ref.type(), ref.ns, ref.name}; }
    static Query log(const ObjectRef &pod, const QString &container, bool previous = false)
    {
        return {Kind::Log, "Pod", pod.ns, pod.name, container, previous};
    }
    static Query request(const ObjectRef &pod, int port, const QString &scheme = {}, const QString &path = {})
    {
        return {Kind::Request, "Pod", pod.ns, pod.name, {}, false, port, scheme, path};
    }
    static Query usage(const QString &ns, const QString &node) { return {Kind::Usage, {}, ns, node}; }
    static Query history(const QString &ns) { return {Kind::History, {}, ns}; }
    static Query release(const ObjectRef &record) { return {Kind::Release, {}, record.ns, record.name}; }
    static Query ledger(const QString &ns) { return {Kind::Ledger, {}, ns}; }
    static Query customTypes() { return {Kind::CustomTypes}; }

    /// What is only read on top, so that a diagnosis stands without it.
    bool isOptional() const { return kind >= Kind::Request; }
    Message describe() const;
    bool operator==(const Query &other) const
    {
        return kind == other.kind && type == other.type && ns == other.ns && name == other.name
               && container == other.container && previous == other.previous && port == other.port
               && scheme == other.scheme && path == other.path;
    }
};

inline size_t qHash(const Query &query, size_t seed = 0)
{
    return qHashMulti(seed, query.type, query.ns, query.name, query.container, query.previous);
}

/// One metric of a container, or of a volume claim.
struct Sample
{
    /// In bytes, cores, or as a share.
    enum class Measure { Memory, ResidentMemory, Cpu, Throttled, VolumeUsed, MemoryHistory };

    Measure measure = Measure::Memory;
    ObjectRef object; // The pod or the claim.
    QString container;
    QList<double> values; // One, or a history in equal steps.
    qint64 seconds = 0;   // That a history covers.
    QString source;       // `kubelet`, `metrics.k8s.io` or `Prometheus`.

    explicit operator bool() const { return !values.isEmpty(); }
    double value() const { return values.value(values.size() - 1); }
};

/// An object as Podwright once saw it, or one of Podwright's own writes to it.
struct LedgerEntry
{
    ObjectRef object;
    QString uid;
    Json settings; // Redacted. Null for a write.
    QDateTime edited;
    QString by; // Its latest field manager, or the run that wrote.
    QDateTime firstSeen;
    QDateTime lastSeen;
};

/// What a source found. The kind of its query says which part is filled.
struct Answer
{
    QList<Object> objects;
    LogDigest log;
    QList<kube::ResourceType> types;
    kube::Reaction reaction;
    QList<Sample> samples;
    Release release;
    QList<LedgerEntry> ledger; // Oldest first.
};

} // namespace podwright::evidence
