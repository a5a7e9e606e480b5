#include "sources/Collector.h"

#include "base/Parallel.h"
#include "base/Resemblance.h"
#include "base/Text.h"
#include "sources/Learning.h"

namespace podwright::sources {

Result<void> Collector::checkScope(const QString &ns, const std::stop_token &stop)
{
    if (!matches(ns, R"(\A[a-z0-9-]{0,63}\z)"))
        return invalid(
            Tr::tr("“%1” cannot be the name of a namespace. Use lower-case letters, digits and hyphens.").arg(ns));
    const Result<kube::Object> found = m_cluster.get({"Namespace", {}, ns.isEmpty() ? QString("default") : ns}, stop);
    if (found)
        keep(Query::get(found->ref()), Answer{{*found}});
    // Many users may work in a namespace without being allowed to read the Namespace object.
    if (found || found.error().kind == Error::Kind::Forbidden
        || (ns.isEmpty() && found.error().kind == Error::Kind::NotFound))
        return {};
    if (found.error().kind != Error::Kind::NotFound)
        return fail(found.error());
    const QStringList names =
        mapped(m_cluster.list("Namespace", {}, stop).value_or(QList<kube::Object>()), &kube::Object::name);
    const std::optional<QString> meant = nearMiss(ns, names);
    const Message next = meant ? Tr::tr("Did you mean “%1”?").arg(*meant)
                               : Tr::tr("Choose one of: %1.").arg(shortened(names.join(", ")));
    return fail(Error::Kind::NotFound, Tr::tr("The cluster has no namespace “%1”. %2")
                                           .arg(ns, names.isEmpty() ? Tr::tr("Check its spelling.") : next));
}

QString Collector::nodeOf(const Query &log) const
{
    return "node/" + objects::Pod(m_snapshot.find({"Pod", log.ns, log.name})).nodeName();
}

// A node that is down makes each of its logs wait out the retries, and a refusal holds for a whole namespace.
std::optional<Error> Collector::foregoneFailure(const Query &query) const
{
    constexpr int enoughForOne = 3;
    constexpr int enoughForAll = 24;
    if (query.kind != Query::Kind::Log)
        return {};
    for (const auto &[record, enough] : {std::pair(m_logsByNamespace.value(query.ns), enoughForOne),
                                         std::pair(m_logsByNode.value(nodeOf(query)), enoughForOne),
                                         std::pair(m_logsByNode.value(QString()), enoughForAll)}) {
        if (!record.hasAnswered && record.failures >= enough)
            return record.last;
    }
    return {};
}

void Collector::keep(const Query &query, Result<Answer> answer)
{
    for (const kube::Object &object : answer ? answer->objects + answer->release.manifests : QList<kube::Object>())
        showToRedactor(m_redactor, object);
    m_redactor.allow(query.ns);
    if (!answer)
        answer.error().message = m_redactor.text(answer.error().message);
    const std::scoped_lock lock(m_mutex);
    m_snapshot.add(query, answer);
    if (query.isOptional())
        m_optional.append({query, answer});
    const auto note = [&](LogRecord &record, bool counts) {
        record.hasAnswered |= answer.has_value();
        record.failures += counts ? 1 : 0;
        record.last = counts ? answer.error() : record.last;
    };
    if (query.kind == Query::Kind::Log) {
        note(m_logsByNamespace[query.ns], !answer && answer.error().kind == Error::Kind::Forbidden);
        for (const QString &node : {nodeOf(query), QString()})
            note(m_logsByNode[node], !answer && answer.error().isTransient());
    }
}

Result<Snapshot> Collector::collect(const Query &query, const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    const bool isNew = !m_snapshot.hasTried(query);
    const std::optional<Error> foregone = isNew ? foregoneFailure(query) : std::nullopt;
    lock.unlock();
    if (isNew) {
        const Result<Answer> answer = foregone ? fail(*foregone) : ask(m_cluster, query, stop, m_further);
        if (!answer && answer.error().kind == Error::Kind::Cancelled)
            return cancelled();
        keep(query, answer);
    }
    const Snapshot known = snapshot();
    const std::optional<Error> failure = known.failureOf(query);
    return failure ? fail(*failure) : Result<Snapshot>(known);
}

void Collector::collectAll(const QList<Query> &queries, const std::stop_token &stop)
{
    inParallel(queries.size(), [&](qsizetype i) { std::ignore = collect(queries[i], stop); });
}

void Collector::learnSecrets(const QStringList &namespaces, const std::stop_token &stop)
{
    const Snapshot known = snapshot();
    QList<Query> queries;
    for (const QString &ns : namespaces) {
        for (const QString &kind :
             ns.isEmpty() ? QStringList() : QStringList{"Service", "Secret", "ConfigMap", "Pod"}) {
            if (!known.hasTried(Query::list(kind, ns)))
                appendNew(queries, Query::list(kind, ns));
        }
    }
    collectAll(queries, stop);
}

void Collector::renew(bool keepsOptional)
{
    const std::scoped_lock lock(m_mutex);
    m_snapshot = {};
    if (!keepsOptional)
        m_optional.clear();
    for (const auto &[query, answer] : m_optional)
        m_snapshot.add(query, answer);
    m_logsByNode.clear();
    m_logsByNamespace.clear();
}

Snapshot Collector::snapshot() const
{
    const QDateTime now = m_cluster.now();
    const std::scoped_lock lock(m_mutex);
    Snapshot copy = m_snapshot;
    copy.now = now;
    return copy;
}

} // namespace podwright::sources
