#pragma once

#include "kube/ResourceType.h"
#include "objects/Workload.h"

namespace podwright::evidence {

using namespace objects;

/// One thing to read from a cluster.
struct Query
{
    enum class Kind { List, Get, Log, CustomTypes };
    static constexpr int usualLines = 200;

    Kind kind = Kind::List;
    QString type;
    QString ns;   // For a list, empty means all namespaces.
    QString name; // Of the object, or of the pod.
    QString container;
    bool previous = false;
    int lines = usualLines; // How far back a log is read. That does not make it another query.

    static Query list(const QString &type, const QString &ns) { return {Kind::List, type, homeOf(type, ns)}; }
    static Query get(const ObjectRef &ref) { return {Kind::Get, ref.type(), ref.ns, ref.name}; }
    static Query log(const ObjectRef &pod, const QString &container, bool previous = false, int lines = usualLines)
    {
        return {Kind::Log, "Pod", pod.ns, pod.name, container, previous, lines};
    }
    static Query customTypes() { return {Kind::CustomTypes}; }

    Message describe() const;
    bool operator==(const Query &other) const
    {
        return kind == other.kind && type == other.type && ns == other.ns && name == other.name
               && container == other.container && previous == other.previous;
    }
};

inline size_t qHash(const Query &query, size_t seed = 0)
{
    return qHashMulti(seed, query.type, query.ns, query.name, query.container, query.previous);
}

/// What a source found. The kind of its query says which part is filled.
struct Answer
{
    QList<Object> objects;
    QString log; // Each line may begin with its time, as the API sends it.
    QList<kube::ResourceType> types;
};

} // namespace podwright::evidence
