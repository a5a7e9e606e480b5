#include "diagnosis/overview/Details.h"

#include "diagnosis/overview/Rows.h"
#include "evidence/CallGraph.h"
#include "objects/References.h"

namespace podwright::diagnosis {

using namespace evidence;

namespace {

constexpr qsizetype mostEventRows = 500;
constexpr qsizetype mostRelated = 12;

QList<EventRow> eventRowsOf(const Scene &scene, const ObjectRef &object, const QList<Pod> &pods,
                            const Redactor &redactor)
{
    QSet<QString> names{object.toString()};
    for (const Pod &pod : pods)
        names << pod.ref().toString();
    const Workload *workload = scene.workload(object);
    const QList<Object> children = workload ? workload->children : QList<Object>();
    for (const Object &child : children)
        names << child.ref().toString();
    const QSet<QString> childNames = [&] {
        const QStringList all = mapped(children, &Object::name);
        return QSet<QString>(all.begin(), all.end());
    }();
    QList<EventRow> rows;
    for (const Event &event : scene.eventsIn(object.ns.isEmpty() ? QString("default") : object.ns)) {
        const ObjectRef subject{event.subject()["kind"].text(), event.subject()["namespace"].text(),
                                event.subject()["name"].text()};
        // A pod that is gone is known only by its name, which begins with that of its ReplicaSet or Job.
        const bool wasItsPod = subject.kind == "Pod" && childNames.contains(subject.name.section(u'-', 0, -2));
        if (wasItsPod || names.contains(subject.toString()))
            rows.append({event.name(), subject, event.isWarning(), event.reason(), event.message(), event.count(),
                         event.lastSeen()});
    }
    std::ranges::stable_sort(rows, std::greater(), &EventRow::last);
    return mapped(rows.mid(0, mostEventRows), [&](EventRow row) {
        row.reason = redactor.text(row.reason);
        row.message = redactor.text(row.message);
        return row;
    });
}

QList<ObjectRef> relativesOf(const Scene &scene, const ObjectRef &object)
{
    QList<ObjectRef> related;
    const auto add = [&](const QList<const Workload *> &workloads) {
        for (const Workload *workload : workloads)
            related << workload->ref();
    };
    if (const Workload *workload = workloadBehind(scene, object)) {
        related << workload->ref();
        for (const Reference &reference : referencesOf(*workload))
            related << reference.target;
        related += mapped(scene.servicesOf(*workload), &Object::ref) + calledServices(scene, *workload);
    } else if (object.kind == "Service") {
        add(scene.backends(scene.find(object)) + callersOf(scene, object));
    } else if (!object.ns.isEmpty()) {
        for (const Workload &user : scene.workloads(object.ns))
            add(refersTo(user, object) ? QList{&user} : QList<const Workload *>());
    }
    QList<ObjectRef> distinct;
    for (const ObjectRef &ref : related) {
        const bool goesWithoutSaying = ref.kind == "ServiceAccount" && ref.name == "default";
        if (ref != object && !goesWithoutSaying && distinct.size() < mostRelated)
            appendNew(distinct, ref);
    }
    return distinct;
}

Json withoutBookkeeping(const Object &object)
{
    const Json marks = object.annotations().without("kubectl.kubernetes.io/last-applied-configuration");
    const Json metadata = object.metadata().without("managedFields").without("resourceVersion");
    return object.manifest().with("metadata", marks.isEmpty() ? metadata.without("annotations")
                                                              : metadata.with("annotations", marks));
}

} // namespace

const Workload *workloadBehind(const Scene &scene, const ObjectRef &object)
{
    if (object.ns.isEmpty())
        return nullptr;
    if (const Workload *itself = scene.workload(object))
        return itself;
    const std::optional<ObjectRef> owner = scene.peek(object).owner();
    const Workload *ofOwner = owner ? scene.workload(*owner) : nullptr;
    const std::optional<ObjectRef> above = owner && !ofOwner ? scene.peek(*owner).owner() : std::nullopt;
    return above ? scene.workload(*above) : ofOwner;
}

QList<Pod> podsBehind(const Scene &scene, const ObjectRef &object)
{
    QList<Pod> pods;
    if (object.kind == "Service") {
        for (const Workload *backend : scene.backends(scene.find(object)))
            pods += backend->allPods();
    } else if (const Workload *workload = workloadBehind(scene, object)) {
        pods = filtered(workload->allPods(), [&](const Pod &pod) {
            return workload->ref() == object || pod.ref() == object || pod.owner() == object;
        });
    }
    std::ranges::stable_sort(
        pods, {}, [](const Pod &pod) { return std::pair(pod.isTerminating() || pod.hasSucceeded(), pod.isReady()); });
    return pods;
}

ObjectDetails detailsOf(const Scene &scene, const ObjectRef &object, const Redactor &redactor)
{
    ObjectDetails details{.listed = {object}};
    const QList<Pod> pods = podsBehind(scene, object);
    const Object live = scene.peek(object) || scene.wantedCount() > 0 ? scene.peek(object) : scene.fetch(object);
    details.exists = bool(live);
    details.yaml = live ? toYaml(redactor.json(withoutBookkeeping(live))) : QString();
    details.events = eventRowsOf(scene, object, pods, redactor);
    details.related = relativesOf(scene, object);
    for (const Pod &pod : pods) {
        details.pods << rowOfPod(scene, pod);
        for (const ContainerStatus &status : pod.mainStatuses() + pod.initStatuses())
            appendNew(details.containers, status.name());
    }
    if (const Workload *workload = scene.workload(object)) {
        details.workload = rowOfWorkload(scene, *workload);
        details.workload->images =
            mapped(details.workload->images, [&](const QString &one) { return redactor.text(one); });
        details.listed = listingOf(*workload);
    } else if (object.kind == "Job" && live.status()["active"].integer() > 0) {
        details.listed = {object, {}, true, true};
    }
    return details;
}

} // namespace podwright::diagnosis
