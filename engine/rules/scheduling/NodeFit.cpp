#include "rules/scheduling/NodeFit.h"

#include "kube/Quantity.h"
#include "kube/Selector.h"
#include "objects/Resources.h"

namespace podwright::rules {

namespace {

using MisfitKind = Misfit::Kind;

// Controllers set some taints to tell a node's state. No workload is meant to tolerate those.
MisfitKind kindOfTaint(const QString &key)
{
    if (key == "eks.amazonaws.com/compute-type")
        return MisfitKind::Fargate;
    if (matches(
            key,
            R"(^(karpenter\.sh/disrupt|ToBeDeletedBy|aws-node-termination-handler/)|/(shutdown|impending-node-termination)$)"))
        return MisfitKind::Leaving;
    if (matches(
            key,
            R"(^(readiness\.k8s\.io/|(startup|ignore|status)-taint\.)|/(uninitialized|unregistered|agent-not-ready)$)"))
        return MisfitKind::Arriving;
    return key.startsWith("node.kubernetes.io/") ? MisfitKind::NodeDown : MisfitKind::Taint;
}

void addTaints(QList<Misfit> &found, const Json &spec, const Object &node)
{
    const auto tolerated = [&](const Json &taint) {
        return anyOf(spec["tolerations"].items(), [&](const Json &toleration) { return tolerates(toleration, taint); });
    };
    const QString cordon = "node.kubernetes.io/unschedulable";
    if (node.spec()["unschedulable"].isTrue() && !tolerated(Json::object({{"key", cordon}, {"effect", "NoSchedule"}})))
        found.append({MisfitKind::Cordon});
    for (const Json &taint : node.spec()["taints"].items()) {
        const QString key = taint["key"].text();
        if (taint["effect"] != "PreferNoSchedule" && key != cordon && !tolerated(taint))
            found.append({kindOfTaint(key), key, taint});
    }
}

void addLabels(QList<Misfit> &found, const Json &spec, const Object &node)
{
    for (const auto &[key, value] : spec["nodeSelector"].members()) {
        if (node.labels()[key] != value)
            found.append({MisfitKind::Selector, key, value, FieldPath::of("nodeSelector").key(key)});
    }
    const FieldPath terms =
        FieldPath::of("affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms");
    std::optional<QList<Misfit>> nearest; // The terms are alternatives.
    for (qsizetype i = 0; i < terms.get(spec).size(); ++i) {
        const FieldPath expressions = terms.index(i).key("matchExpressions");
        QList<Misfit> failing;
        for (qsizetype j = 0; j < expressions.get(spec).size(); ++j) {
            if (const Json term = expressions.get(spec).at(j); !kube::meetsRequirement(node.labels(), term))
                failing.append({MisfitKind::Affinity, term["key"].text(), term, expressions.index(j)});
        }
        if (!nearest || failing.size() < nearest->size())
            nearest = failing;
    }
    found += nearest.value_or(QList<Misfit>());
}

void addVolumes(QList<Misfit> &found, const Scene &scene, const Pod &pod, const Object &node)
{
    for (const Json &source : pod.spec()["volumes"].items()) {
        const QString name = source["persistentVolumeClaim"]["claimName"].text();
        const Object claim = scene.find({"PersistentVolumeClaim", pod.ns(), name});
        const Object volume = scene.find({"PersistentVolume", {}, claim.spec()["volumeName"].text()});
        const Json terms = volume.spec()["nodeAffinity"]["required"]["nodeSelectorTerms"];
        if (terms && !anyOf(terms.items(), [&](const Json &term) { return kube::selects(term, node.labels()); }))
            found.append({.kind = MisfitKind::Volume, .key = name, .rival = volume});
    }
}

QList<Pod> podsInReach(const Scene &scene, const Json &term, const QString &ownNamespace)
{
    if (!term["namespaceSelector"] && term["namespaces"].isEmpty())
        return scene.pods(ownNamespace);
    return filtered(scene.pods(), [&](const Pod &pod) {
        return term["namespaces"].texts().contains(pod.ns())
               || kube::selects(
                   term["namespaceSelector"],
                   scene.find({"Namespace", {}, pod.ns()}).labels().with("kubernetes.io/metadata.name", pod.ns()));
    });
}

void addPodTerms(QList<Misfit> &found, const Scene &scene, const Pod &pod, const Object &node)
{
    for (const QString &side : QStringList{"podAntiAffinity", "podAffinity"}) {
        const FieldPath terms =
            FieldPath::of("affinity").key(side).key("requiredDuringSchedulingIgnoredDuringExecution");
        for (qsizetype i = 0; i < terms.get(pod.spec()).size(); ++i) {
            const Json term = terms.get(pod.spec()).at(i);
            const QString zone = term["topologyKey"].text();
            const Object near = filtered(podsInReach(scene, term, pod.ns()), [&](const Object &other) {
                                    return other.spec()["nodeName"] && !Pod(other).hasEnded()
                                           && kube::selects(term["labelSelector"], other.labels())
                                           && node.labels()[zone]
                                           && scene.find({"Node", {}, other.spec()["nodeName"].text()}).labels()[zone]
                                                  == node.labels()[zone];
                                }).value(0);
            if (side == "podAntiAffinity" && near && !near.isTerminating())
                found.append({MisfitKind::AntiAffinity, zone, term, terms.index(i), near});
            else if (side == "podAffinity" && !near
                     && (!node.labels()[zone] || !kube::selects(term["labelSelector"], pod.labels())))
                found.append({MisfitKind::PodAffinity, zone, term, terms.index(i)});
        }
    }
}

void addHostPorts(QList<Misfit> &found, const Json &spec, const QList<Pod> &neighbours)
{
    for (const Json &container : spec["containers"].items()) {
        for (qsizetype i = 0; i < container["ports"].size(); ++i) {
            const Json port = container["ports"].at(i);
            const auto holdsPort = [&](const Object &other) {
                return !other.isTerminating() && anyOf(other.spec()["containers"].items(), [&](const Json &theirs) {
                    return theirs["ports"].find("hostPort", port["hostPort"].text())["protocol"] == port["protocol"];
                });
            };
            if (const Object rival = port["hostPort"] ? filtered(neighbours, holdsPort).value(0) : Object())
                found.append({MisfitKind::HostPort, port["hostPort"].text(), port,
                              FieldPath::of("containers")
                                  .item("name", container["name"].text())
                                  .key("ports")
                                  .index(i)
                                  .key("hostPort"),
                              rival});
        }
    }
}

void addResources(QList<Misfit> &found, const Json &spec, const Object &node, const QList<Pod> &neighbours)
{
    QStringList resources = spec["resources"]["requests"].keys() + spec["overhead"].keys();
    for (const Json &container : spec["containers"].items() + spec["initContainers"].items())
        resources += container["resources"]["requests"].keys();
    resources.removeDuplicates();
    const Json room = node.status()["allocatable"] ? node.status()["allocatable"] : node.status()["capacity"];
    if (room["pods"] && double(neighbours.size()) >= kube::quantityOf(room["pods"]))
        found.append({MisfitKind::Resource, "pods"});
    for (const QString &resource : resources) {
        double free = kube::quantityOf(room[resource]);
        for (const Object &other : neighbours)
            free -= podTotal(other.spec(), "requests", resource);
        if (podTotal(spec, "requests", resource) > std::max(0.0, free))
            found.append({.kind = MisfitKind::Resource, .key = resource, .available = std::max(0.0, free)});
    }
}

// The skew is not recomputed, so it is blamed only on the scheduler's word, and when nothing else is in the way.
void addSpread(QList<Misfit> &found, const Json &spec, const Object &node, bool reported)
{
    const Json spreads = spec["topologySpreadConstraints"];
    QList<Misfit> binding;
    for (qsizetype i = 0; i < spreads.size(); ++i) {
        if (spreads.at(i)["whenUnsatisfiable"] == "DoNotSchedule")
            binding.append({MisfitKind::Spread, spreads.at(i)["topologyKey"].text(), spreads.at(i),
                            FieldPath::of("topologySpreadConstraints").index(i)});
    }
    found += filtered(binding, [&](const Misfit &spread) { return !node.labels()[spread.key]; });
    if (found.isEmpty() && reported)
        found = binding;
}

} // namespace

bool tolerates(const Json &toleration, const Json &taint)
{
    const bool sameKey =
        toleration["key"] == taint["key"] || (!toleration["key"] && toleration["operator"] == "Exists");
    return sameKey && (!toleration["effect"] || toleration["effect"] == taint["effect"])
           && (toleration["operator"] == "Exists" || toleration["value"].text() == taint["value"].text());
}

QList<Misfit> misfits(const Scene &scene, const Pod &pod, const Object &node, const QString &message)
{
    const Json spec = pod.spec();
    QList<Misfit> found;
    addTaints(found, spec, node);
    addLabels(found, spec, node);
    if (matches(message, "PersistentVolume's node affinity|volume node affinity conflict"))
        addVolumes(found, scene, pod, node);
    addPodTerms(found, scene, pod, node);
    const bool crowded = matches(message, "Insufficient|free ports|Too many pods");
    const QList<Pod> everyone = crowded && scene.knows("Pod") ? scene.pods() : scene.pods(pod.ns());
    const QList<Pod> neighbours = filtered(crowded ? everyone : QList<Pod>(), [&](const Pod &other) {
        return other.nodeName() == node.name() && !other.hasEnded();
    });
    addHostPorts(found, spec, neighbours);
    addResources(found, spec, node, neighbours);
    addSpread(found, spec, node, message.contains("topology spread"));
    std::ranges::stable_sort(found, {}, &Misfit::kind);
    return found;
}

} // namespace podwright::rules
