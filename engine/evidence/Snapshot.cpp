#include "evidence/Snapshot.h"

#include "base/Text.h"

namespace podwright::evidence {

namespace {

Log parsedLog(const QString &text)
{
    constexpr qsizetype maxLineLength = 2000;
    Log log;
    for (const QString &line : printable(text).split(u'\n', Qt::SkipEmptyParts)) {
        const QDateTime time = QDateTime::fromString(line.section(u' ', 0, 0), Qt::ISODateWithMs);
        const QString said = time.isValid() ? line.section(u' ', 1) : line;
        // The kubelet answers so, with a success, when the container is gone.
        if (!said.startsWith("unable to retrieve container logs"))
            log.append({time, said.size() > maxLineLength ? shortened(said, maxLineLength) : said});
    }
    return log;
}

} // namespace

Message Query::describe() const
{
    switch (kind) {
    case Kind::List:
        return ns.isEmpty() ? Tr::tr("%1 objects").arg(type) : Tr::tr("%1 objects in %2").arg(type, ns);
    case Kind::Get:
        return QString(type + u'/' + name);
    case Kind::Log:
        return (previous ? Tr::tr("previous log of %1/%2, container %3") : Tr::tr("log of %1/%2, container %3"))
            .arg(ns, name, container);
    case Kind::CustomTypes:
        break;
    }
    return Tr::tr("custom resources");
}

void Snapshot::add(const Query &query, const Result<Answer> &answer)
{
    if (!answer) {
        m_failures.insert(query, answer.error());
        return;
    }
    m_done.insert(query);
    for (const Object &object : answer->objects)
        m_objects[query.type][object.ns()].insert(object.name(), object);
    if (query.kind == Query::Kind::Log)
        m_logs.insert(query, {parsedLog(answer->log), query.lines});
    if (query.kind == Query::Kind::CustomTypes)
        m_customTypes = answer->types;
}

bool Snapshot::has(const Query &query) const
{
    if (m_done.contains(query))
        return true;
    return (query.kind == Query::Kind::List || query.kind == Query::Kind::Get)
           && (m_done.contains({Query::Kind::List, query.type, query.ns})
               || m_done.contains({Query::Kind::List, query.type}));
}

bool Snapshot::mayHaveMore(const Query &query) const
{
    const KeptLog kept = m_logs.value(query);
    return kept.asked > 0 && kept.lines.size() >= kept.asked / 2;
}

bool Snapshot::hasTried(const Query &query) const
{
    return m_failures.contains(query) || (has(query) && !(mayHaveMore(query) && m_logs[query].asked < query.lines));
}

std::optional<Error> Snapshot::failureOf(const Query &query) const
{
    return m_failures.contains(query) && !has(query) ? std::optional(m_failures[query]) : std::nullopt;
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

QList<Workload> Snapshot::workloads(const QString &ns) const
{
    return assembleWorkloads([&](const QString &type) { return objects(type, ns); });
}

Log Snapshot::log(const Query &query) const
{
    const Log lines = m_logs.value(query).lines;
    return lines.size() > query.lines ? lines.last(query.lines) : lines;
}

QList<Unread> Snapshot::unread() const
{
    QList<Unread> list;
    for (const auto &[query, error] : m_failures.asKeyValueRange()) {
        if (!has(query))
            list.append({query.describe(), error.message, query});
    }
    std::ranges::sort(list, {}, [](const Unread &unread) {
        const Query &query = unread.query;
        return std::tie(query.kind, query.type, query.ns, query.name, query.container, query.previous);
    });
    return list;
}

QStringList Snapshot::inventory() const
{
    QStringList counts;
    for (const QString &type : m_objects.keys())
        counts.append(QString("%1 (%2)").arg(type).arg(objects(type, {}).size()));
    if (hasLogs())
        counts.append(QString("logs (%1)").arg(m_logs.size()));
    return counts;
}

} // namespace podwright::evidence
