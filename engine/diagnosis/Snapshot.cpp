#include "diagnosis/Snapshot.h"

#include "base/Text.h"

namespace podwright::diagnosis {

Read Read::list(const QString &type, const QString &ns)
{
    const auto known = kube::builtInType(type);
    return {Kind::List, type, known && !known->namespaced ? QString() : ns};
}

QString Read::describe() const
{
    switch (kind) {
    case Kind::List:
        return ns.isEmpty() ? Tr::tr("%1 objects").arg(type) : Tr::tr("%1 objects in %2").arg(type, ns);
    case Kind::Get:
        return type + u'/' + name;
    case Kind::Log:
        return (previous ? Tr::tr("previous log of %1/%2, container %3") : Tr::tr("log of %1/%2, container %3"))
            .arg(ns, name, container);
    case Kind::CustomTypes:
        break;
    }
    return Tr::tr("custom resources");
}

void Snapshot::addObjects(const Read &read, const QList<Object> &objects)
{
    m_done.insert(read);
    for (const Object &object : objects)
        m_objects[read.type][object.ns()].insert(object.name(), object);
}

void Snapshot::addLog(const Read &read, const QString &text)
{
    constexpr qsizetype maxLineLength = 2000;
    m_done.insert(read);
    Log &log = m_logs[read];
    for (const QString &line : printable(text).split(u'\n', Qt::SkipEmptyParts)) {
        const QDateTime time = QDateTime::fromString(line.section(u' ', 0, 0), Qt::ISODateWithMs);
        const QString said = time.isValid() ? line.section(u' ', 1) : line;
        // The kubelet answers so, with a success, when the container is gone.
        if (!said.startsWith("unable to retrieve container logs"))
            log.append({time, said.size() > maxLineLength ? shortened(said, maxLineLength) : said});
    }
}

void Snapshot::addCustomTypes(const QList<kube::ResourceType> &types)
{
    m_done.insert({Read::Kind::CustomTypes});
    m_customTypes = types;
}

void Snapshot::addFailure(const Read &read, const QString &why)
{
    m_failures.insert(read, why);
}

void Snapshot::forgetLogs()
{
    m_done.removeIf([](const Read &read) { return read.kind == Read::Kind::Log; });
    m_logs.clear();
}

bool Snapshot::has(const Read &read) const
{
    if (m_done.contains(read))
        return true;
    return (read.kind == Read::Kind::List || read.kind == Read::Kind::Get)
           && (m_done.contains(Read::list(read.type, read.ns)) || m_done.contains(Read::list(read.type, {})));
}

QList<Object> Snapshot::objects(const QString &type, const QString &ns) const
{
    const auto byNamespace = m_objects.value(type);
    if (!ns.isEmpty())
        return byNamespace.value(ns).values();
    QList<Object> all;
    for (const auto &byName : byNamespace)
        all += byName.values();
    return all;
}

Object Snapshot::find(const ObjectRef &ref) const
{
    return m_objects.value(ref.type()).value(ref.ns).value(ref.name);
}

QList<Unread> Snapshot::unread() const
{
    QList<Unread> list;
    for (const auto &[read, why] : m_failures.asKeyValueRange()) {
        if (!has(read))
            list.append({read.describe(), why});
    }
    std::ranges::sort(list, {}, &Unread::what);
    return list;
}

// Never translated: a validation reads it back, maybe in a process with another language.
QStringList Snapshot::inventory() const
{
    QStringList counts;
    for (const QString &type : m_objects.keys())
        counts.append(QString("%1 (%2)").arg(type).arg(objects(type, {}).size()));
    if (!m_logs.isEmpty())
        counts.append(QString("logs (%1)").arg(m_logs.size()));
    return counts;
}

} // namespace podwright::diagnosis
