#include "inspect/Inspector.h"

#include "base/Lists.h"
#include "base/Parallel.h"
#include "base/Resemblance.h"
#include "base/Text.h"
#include "inspect/Learning.h"

namespace podwright::inspect {

using diagnosis::Read;

Result<void> Inspector::checkScope(const QString &ns, const std::stop_token &stop)
{
    if (!matches(ns, R"(\A[a-z0-9-]{0,63}\z)"))
        return invalid(
            Tr::tr("“%1” cannot be the name of a namespace. Use lower-case letters, digits and hyphens.").arg(ns));
    const Result<kube::Object> found = m_cluster.get({"Namespace", {}, ns.isEmpty() ? QString("default") : ns}, stop);
    // Many users may work in a namespace without being allowed to read the Namespace object.
    if (found || found.error().kind == Error::Kind::Forbidden
        || (ns.isEmpty() && found.error().kind == Error::Kind::NotFound))
        return {};
    if (found.error().kind != Error::Kind::NotFound)
        return fail(found.error());
    const QStringList names =
        mapped(m_cluster.list("Namespace", {}, stop).value_or(QList<kube::Object>()), &kube::Object::name);
    const std::optional<QString> meant = nearMiss(ns, names);
    const QString next = meant ? Tr::tr("Did you mean “%1”?").arg(*meant)
                               : Tr::tr("Choose one of: %1.").arg(shortened(names.join(", ")));
    return fail(Error::Kind::NotFound, Tr::tr("The cluster has no namespace “%1”. %2")
                                           .arg(ns, names.isEmpty() ? Tr::tr("Check its spelling.") : next));
}

void Inspector::keep(const Read &read, const QList<kube::Object> &objects)
{
    for (const kube::Object &object : objects)
        showToRedactor(m_redactor, object);
    m_redactor.allow(read.ns);
    const std::scoped_lock lock(m_mutex);
    m_snapshot.addObjects(read, objects);
}

Result<QString> Inspector::fetch(const Read &read, const std::stop_token &stop)
{
    switch (read.kind) {
    case Read::Kind::List:
        return m_cluster.list(read.type, read.ns, stop).map([&](const QList<kube::Object> &objects) {
            keep(read, objects);
            const QString names = shortened(mapped(objects.mid(0, 20), &kube::Object::name).join(", "), 160);
            return objects.isEmpty() ? Tr::tr("none") : Tr::tr("%1 found: %2").arg(objects.size()).arg(names);
        });
    case Read::Kind::Get: {
        const Result<kube::Object> object = m_cluster.get({read.type, read.ns, read.name}, stop);
        if (!object && object.error().kind != Error::Kind::NotFound)
            return fail(object.error());
        keep(read, object ? QList{*object} : QList<kube::Object>());
        return object ? Tr::tr("found") : Tr::tr("none");
    }
    case Read::Kind::Log:
        // The text itself stays out of the result: the secrets that would be masked in it may not be read yet.
        return m_cluster.logs({read.ns, read.name, read.container, read.previous, m_logLines}, stop)
            .map([&](const QString &text) {
                const std::scoped_lock lock(m_mutex);
                m_snapshot.addLog(read, text);
                return Tr::tr("lines read: %1").arg(m_snapshot.log(read).size());
            });
    case Read::Kind::CustomTypes:
        break;
    }
    return m_cluster.servedTypes(stop).map([&](const QList<kube::ResourceType> &served) {
        const QList<kube::ResourceType> types = filtered(served, &kube::ResourceType::isCustom);
        const std::scoped_lock lock(m_mutex);
        m_snapshot.addCustomTypes(types);
        return types.isEmpty() ? Tr::tr("none") : shortened(mapped(types, &kube::ResourceType::kind).join(", "));
    });
}

Result<QString> Inspector::read(const Read &read, const std::stop_token &stop)
{
    Result<QString> summary = fetch(read, stop);
    if (!summary) {
        const std::scoped_lock lock(m_mutex);
        m_snapshot.addFailure(read, m_redactor.text(summary.error().message));
    }
    return summary;
}

void Inspector::readAll(const QList<Read> &reads, const std::stop_token &stop)
{
    inParallel(reads.size(), [&](qsizetype i) { read(reads[i], stop); });
}

void Inspector::learnSecrets(const QStringList &namespaces, const std::stop_token &stop)
{
    QList<Read> reads;
    for (const QString &ns : namespaces) {
        for (const QString &kind : ns.isEmpty() ? QStringList() : QStringList{"Service", "Secret", "ConfigMap", "Pod"})
            appendNew(reads, Read::list(kind, ns));
    }
    readAll(reads, stop);
}

void Inspector::deepen()
{
    m_logLines *= 3;
    m_snapshot.forgetFailures();
    m_snapshot.forgetLogs();
}

const diagnosis::Snapshot &Inspector::snapshot()
{
    m_snapshot.now = m_cluster.now();
    return m_snapshot;
}

} // namespace podwright::inspect
