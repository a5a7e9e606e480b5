#pragma once

#include "base/Record.h"
#include "kube/Cluster.h"

namespace podwright::diagnosis {

using kube::Object;
using kube::ObjectRef;

/// One thing to read from a cluster.
struct Read
{
    enum class Kind { List, Get, Log, CustomTypes };
    Kind kind = Kind::List;
    QString type;
    QString ns;   // For a list, empty means all namespaces.
    QString name; // Of the object, or of the pod.
    QString container;
    bool previous = false;

    static Read list(const QString &type, const QString &ns);
    static Read get(const ObjectRef &ref) { return {Kind::Get, ref.type(), ref.ns, ref.name}; }
    QString describe() const;
    bool operator==(const Read &) const = default;
};

inline size_t qHash(const Read &read, size_t seed = 0)
{
    return qHashMulti(seed, read.type, read.ns, read.name, read.container, read.previous);
}

struct Unread
{
    QString what;
    QString why;

    static void fields(auto &self, auto &&field)
    {
        field("what", self.what);
        field("why", self.why);
    }
};

struct LogLine
{
    QDateTime time;
    QString text;
};
using Log = QList<LogLine>;

/// What has been read from a cluster, and what could not be. It holds Secret values, so it never leaves memory.
class Snapshot
{
public:
    QDateTime now;

    void addObjects(const Read &read, const QList<Object> &objects);
    /// Each line may begin with its time, as the API sends it.
    void addLog(const Read &read, const QString &text);
    void addCustomTypes(const QList<kube::ResourceType> &types);
    void addFailure(const Read &read, const QString &why);
    /// So that they are tried again.
    void forgetFailures() { m_failures.clear(); }
    void forgetLogs();

    bool has(const Read &read) const;
    bool hasTried(const Read &read) const { return has(read) || m_failures.contains(read); }

    /// Sorted by namespace and name; of every namespace when `ns` is empty.
    QList<Object> objects(const QString &type, const QString &ns) const;
    Object find(const ObjectRef &ref) const;
    QStringList types() const { return m_objects.keys(); }
    Log log(const Read &read) const { return m_logs.value(read); }
    const QList<kube::ResourceType> &customTypes() const { return m_customTypes; }
    QList<Unread> unread() const;
    /// `Pod (12)`, `logs (3)`: what a verdict of healthy rests on.
    QStringList inventory() const;

private:
    QMap<QString, QMap<QString, QMap<QString, Object>>> m_objects; // By type, namespace and name.
    QHash<Read, Log> m_logs;
    QList<kube::ResourceType> m_customTypes;
    QSet<Read> m_done;
    QHash<Read, QString> m_failures;
};

} // namespace podwright::diagnosis
