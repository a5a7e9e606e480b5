#include "session/Browsing.h"

#include "base/Yaml.h"
#include "diagnosis/overview/Rows.h"
#include "evidence/changes/History.h"
#include "patch/preview/Content.h"
#include "session/Visit.h"
#include "tools/reading/ClusterReader.h"

namespace podwright::session {

namespace {

QList<RecentChange> changesOfScene(const evidence::Scene &scene)
{
    QList<evidence::Change> changes;
    for (const QString &ns : scene.namespaces())
        changes += allChangesIn(scene, ns);
    std::ranges::stable_sort(changes, std::greater(), &evidence::Change::time);
    return mapped(scene.wantedCount() == 0 ? changes : QList<evidence::Change>(),
                  std::bind_front(diagnosis::toShow, std::cref(scene)));
}

QList<ListedObject> objectsOfScene(const evidence::Scene &scene)
{
    QList<ListedObject> listed;
    for (const QString &ns : scene.namespaces()) {
        for (const objects::Workload &workload : scene.workloads(ns)) {
            listed.append(diagnosis::listingOf(workload));
            for (const kube::Object &run : workload.isBatch() ? workload.children : QList<kube::Object>()) {
                if (run.status()["active"].integer() > 0)
                    listed.append({run.ref(), {}, true, true});
            }
        }
    }
    for (const QString &kind :
         QStringList{"ConfigMap", "Service", "Ingress", "NetworkPolicy", "HorizontalPodAutoscaler"}) {
        for (const kube::Object &object : scene.all(kind, scene.request().ns))
            listed.append({object.ref()});
    }
    return listed;
}

} // namespace

Result<ChangeList> listChanges(const QString &dataFolder, const Target &target, const std::optional<QString> &ns,
                               std::chrono::seconds span, const std::stop_token &stop)
{
    const auto look = [&](const Visit &at) -> Result<ChangeList> {
        const qint64 seconds = std::min(qint64(span.count()), evidence::longestChangeSeconds);
        const auto changes = at.collector.settle(changesOfScene, {.ns = at.ns, .changeSeconds = seconds}, stop);
        const Redactor &redactor = at.collector.redactor();
        at.ledger.note(at.collector.snapshot(), redactor);
        return ChangeList{mapped(changes, [&](const auto &change) { return diagnosis::redacted(change, redactor); }),
                          at.collector.snapshot().unread()};
    };
    return visit(dataFolder, target, ns, look, stop);
}

Result<QList<ListedObject>> listObjects(const Target &target, const std::optional<QString> &ns,
                                        const std::stop_token &stop)
{
    const auto look = [&](const Visit &at) -> Result<QList<ListedObject>> {
        return at.collector.settle(objectsOfScene, {.ns = at.ns}, stop);
    };
    return visit({}, target, ns, look, stop);
}

Result<QStringList> readLog(const Target &target, const kube::LogQuery &query, const std::stop_token &stop)
{
    const auto look = [&](const Visit &at) {
        return tools::ClusterReader(at.collector, at.ns).findLog(query, stop).map([&](const auto &found) {
            const QString text = mapped(found.digest.tail, &evidence::LogLine::text).join(u'\n');
            return at.collector.redactor().text(text).split(u'\n', Qt::SkipEmptyParts);
        });
    };
    return visit({}, target, query.ns.isEmpty() ? std::nullopt : std::optional(query.ns), look, stop);
}

Result<QString> readForEditing(const Target &target, const ObjectRef &object, const std::stop_token &stop)
{
    const auto look = [&](const Visit &at) {
        at.collector.learnSecrets({object.ns}, stop);
        return at.cluster.get(object, stop).and_then([&](const kube::Object &live) {
            // With its version, so that an edit which someone else has overtaken is refused.
            const QString stamp = live.metadata()["generation"] ? QString("generation") : QString("resourceVersion");
            return parseYaml(patch::displayed(live.manifest(), at.collector.redactor()).toUtf8())
                .map([&](const Json &shown) {
                    return toYaml(shown.with("metadata", shown["metadata"].with(stamp, live.metadata()[stamp])));
                });
        });
    };
    return visit({}, target, object.ns, look, stop);
}

} // namespace podwright::session
