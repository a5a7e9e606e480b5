#include "diagnosis/model/Scene.h"

#include "base/Lists.h"
#include "kube/Selector.h"

namespace podwright::diagnosis {

namespace {

const QStringList &typesAlwaysRead()
{
    static const QStringList types{"Pod", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "ControllerRevision",
                                   "Job", "CronJob",    "Service",    "Event",       "ConfigMap"};
    return types;
}

bool isNameOfSomething(const Snapshot &snapshot, const QString &word)
{
    return anyOf(typesAlwaysRead(), [&](const QString &type) {
        return anyOf(snapshot.objects(type, {}),
                     [&](const Object &object) { return object.name() == word || object.ns() == word; });
    });
}

} // namespace

QDateTime lastSeen(const Object &event)
{
    for (const Json &time : {event["series"]["lastObservedTime"], event["lastTimestamp"], event["eventTime"]}) {
        if (time)
            return time.time();
    }
    return event.created();
}

Scene::Scene(const Snapshot &snapshot, const DiagnosisRequest &request)
    : m_snapshot(snapshot)
    , m_request(request)
    , m_symptom(request.symptom, [&](const QString &word) { return isNameOfSomething(snapshot, word); })
{}

bool Scene::require(const Read &read) const
{
    if (!m_snapshot.hasTried(read))
        appendNew(m_wanted, read);
    return m_snapshot.has(read);
}

bool Scene::knows(const QString &type, const QString &ns) const
{
    return require(Read::list(type, ns));
}

QList<Object> Scene::all(const QString &type, const QString &ns) const
{
    const Read read = Read::list(type, ns);
    require(read);
    return m_snapshot.objects(type, read.ns);
}

QStringList Scene::names(const QString &type, const QString &ns) const
{
    return mapped(all(type, ns), &Object::name);
}

Object Scene::find(const ObjectRef &ref) const
{
    knows(ref.type(), ref.ns);
    return m_snapshot.find(ref);
}

Object Scene::fetch(const ObjectRef &ref) const
{
    require(Read::get(ref));
    return m_snapshot.find(ref);
}

QList<kube::ResourceType> Scene::customTypes() const
{
    require({Read::Kind::CustomTypes});
    return m_snapshot.customTypes();
}

QList<Object> Scene::events(const Object &object) const
{
    // The events of cluster-scoped objects are kept in the default namespace.
    const QString ns = object.ns().isEmpty() ? QString("default") : object.ns();
    if (!m_events.contains(ns)) {
        auto &byUid = m_events[ns];
        for (const Object &event : all("Event", ns))
            byUid[event["involvedObject"]["uid"].text()].append(event);
    }
    QList<Object> found =
        filtered(m_events[ns].value(object.uid()), [this](const Object &event) { return isFresh(lastSeen(event)); });
    // Times have whole seconds, so the order of writing breaks ties.
    std::ranges::stable_sort(found, std::greater(), [](const Object &event) {
        return std::pair(lastSeen(event), event.metadata()["resourceVersion"].text().toLongLong());
    });
    return found;
}

Object Scene::event(const Object &object, const QString &reason) const
{
    return filtered(events(object), [&](const Object &event) { return event["reason"] == reason; }).value(0);
}

Log Scene::log(const Object &pod, const QString &container, bool previous) const
{
    const Read read{Read::Kind::Log, "Pod", pod.ns(), pod.name(), container, previous};
    require(read);
    knows("Secret", pod.ns()); // The redactor can only mask the values that it has seen.
    return filtered(m_snapshot.log(read),
                    [this](const LogLine &line) { return !line.time.isValid() || isFresh(line.time); });
}

const QList<Workload> &Scene::workloads(const QString &ns) const
{
    auto found = m_workloads.find(ns);
    if (found == m_workloads.end()) {
        bool complete = true;
        for (const QString &type : typesAlwaysRead()) {
            knows(type, ns);
            complete = complete && m_snapshot.hasTried(Read::list(type, ns));
        }
        found = m_workloads.emplace(ns, complete ? assembleWorkloads(m_snapshot, ns) : QList<Workload>()).first;
    }
    return found->second;
}

const Workload *Scene::workload(const ObjectRef &ref) const
{
    if (ref.ns.isEmpty())
        return nullptr;
    const QList<Workload> &candidates = workloads(ref.ns);
    const auto found = std::ranges::find(candidates, ref, &Workload::ref);
    return found == candidates.end() ? nullptr : &*found;
}

// Trying every pod for every Service would take the square of a namespace's size.
QList<const Workload *> Scene::bearersOfRarest(const Json &labels, const QString &ns) const
{
    const auto labelOf = [](const Json::Member &label) { return Label(label.first, label.second.text()); };
    if (!m_bearers.contains(ns)) {
        auto &byLabel = m_bearers[ns];
        for (const Workload &workload : workloads(ns)) {
            for (const Json &own : mapped(workload.pods, &Object::labels) + QList<Json>{workload.podLabels()}) {
                for (const Label &label : mapped(own.members(), labelOf)) {
                    if (QList<const Workload *> &bearers = byLabel[label]; !bearers.endsWith(&workload))
                        bearers.append(&workload);
                }
            }
        }
    }
    const auto candidates =
        mapped(labels.members(), [&](const Json::Member &label) { return m_bearers[ns].value(labelOf(label)); });
    return std::ranges::min(candidates, {}, &QList<const Workload *>::size);
}

QList<const Workload *> Scene::backends(const Object &service) const
{
    const Json selector = service.spec()["selector"];
    QList<const Workload *> selected;
    if (selector.isEmpty())
        return selected;
    for (const Workload *workload : bearersOfRarest(selector, service.ns())) {
        // Some labels, such as a StatefulSet's pod name, are on the pods and not in the template.
        const auto isSelected = [&](const Object &pod) { return kube::hasLabels(pod.labels(), selector); };
        if (kube::hasLabels(workload->podLabels(), selector) || anyOf(workload->pods, isSelected))
            selected.append(workload);
    }
    return selected;
}

QList<Object> Scene::servicesOf(const Workload &workload) const
{
    return filtered(all("Service", workload.ns()), [&](const Object &service) {
        const Json selector = service.spec()["selector"];
        return !selector.isEmpty() && kube::hasLabels(workload.podLabels(), selector);
    });
}

QStringList Scene::namespaces() const
{
    if (!m_request.ns.isEmpty())
        return {m_request.ns};
    QSet<QString> found;
    for (const QString &type : typesAlwaysRead()) {
        for (const Object &object : all(type))
            found.insert(object.ns());
    }
    QStringList sorted(found.begin(), found.end());
    sorted.sort();
    return sorted;
}

QList<Read> Scene::wanted() const
{
    // When the scope is the whole cluster, one list of everything beats one for each of many namespaces.
    constexpr int maxSeparateLists = 5;
    const auto isCoveredByList = [](const Read &read) {
        return read.kind == Read::Kind::List || (read.kind == Read::Kind::Get && read.ns.isEmpty());
    };
    QHash<QString, int> lists;
    for (const Read &read : m_wanted)
        lists[read.type] += isCoveredByList(read) ? 1 : 0;
    QList<Read> reads;
    for (const Read &read : m_wanted) {
        const Read wide = Read::list(read.type, {});
        const bool widen = isCoveredByList(read) && m_request.ns.isEmpty() && lists[read.type] > maxSeparateLists
                           && !m_snapshot.hasTried(wide);
        appendNew(reads, widen ? wide : read);
    }
    return reads;
}

bool Scene::enter(const ObjectRef &ref) const
{
    const bool isNew = !m_following.contains(ref);
    m_following.insert(ref);
    return isNew;
}

} // namespace podwright::diagnosis
