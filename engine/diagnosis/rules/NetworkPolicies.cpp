#include "diagnosis/rules/Rules.h"
#include "kube/Selector.h"

namespace podwright::diagnosis {

namespace {

struct Flow
{
    Json namespaceLabels; // Of the peer.
    QString ns;
    Json podLabels;
    int port = 0;
    QString portName;
    QString protocol;
    bool namespaceIsUnread = false; // Its name is then its only known label.
};

Json labelsOfNamespace(const Scene &scene, const QString &ns)
{
    return scene.fetch({"Namespace", {}, ns}).labels().with("kubernetes.io/metadata.name", ns);
}

bool admitsPeer(const Json &peer, const QString &policyNamespace, const Flow &flow)
{
    // Whether an address range covers a pod depends on the network plugin, so it gets the benefit of the doubt.
    if (peer["ipBlock"])
        return true;
    const Json selector = peer["namespaceSelector"];
    const QStringList keys =
        selector["matchLabels"].keys()
        + mapped(selector["matchExpressions"].items(), [](const Json &term) { return term["key"].text(); });
    const bool mayMatch =
        flow.namespaceIsUnread && anyOf(keys, [&](const QString &key) { return !flow.namespaceLabels[key]; });
    const bool inNamespace =
        selector ? mayMatch || kube::selects(selector, flow.namespaceLabels) : flow.ns == policyNamespace;
    return inNamespace && (!peer["podSelector"] || kube::selects(peer["podSelector"], flow.podLabels));
}

bool admitsPort(const Json &entry, const Flow &flow)
{
    if ((entry["protocol"] ? entry["protocol"].text() : QString("TCP")) != flow.protocol)
        return false;
    const qint64 first = entry["port"].integer();
    return !entry["port"] || flow.port == 0 || entry["port"] == flow.portName
           || (flow.port >= first && flow.port <= entry["endPort"].integer(first));
}

// A policy that isolates the workload in this direction, when none lets the flow through.
Object blockingPolicy(const Scene &scene, const Workload &workload, bool ingress, const Flow &flow)
{
    const QList<Object> isolating = filtered(scene.all("NetworkPolicy", workload.ns()), [&](const Object &policy) {
        return policy.spec()["policyTypes"].texts().contains(ingress ? QString("Ingress") : QString("Egress"))
               && kube::selects(policy.spec()["podSelector"], workload.podLabels());
    });
    const auto allows = [&](const Json &rule) {
        const Json peers = rule[ingress ? "from" : "to"];
        return (peers.isEmpty()
                || anyOf(peers.items(), [&](const Json &peer) { return admitsPeer(peer, workload.ns(), flow); }))
               && (rule["ports"].isEmpty()
                   || anyOf(rule["ports"].items(), [&](const Json &entry) { return admitsPort(entry, flow); }));
    };
    if (anyOf(isolating, [&](const Object &policy) {
            return anyOf(policy.spec()[ingress ? "ingress" : "egress"].items(), allows);
        }))
        return {};
    const QList<Object> specific =
        filtered(isolating, [](const Object &policy) { return !policy.spec()["podSelector"].isEmpty(); });
    return specific.value(0, isolating.value(0));
}

Json policyPeer(const QString &ns, const Json &labels, const QString &policyNamespace)
{
    const Json peer =
        labels ? Json::object({{"podSelector", Json::object({{"matchLabels", labels}})}}) : Json::object();
    const Json inNamespace = Json::object({{"matchLabels", Json::object({{"kubernetes.io/metadata.name", ns}})}});
    return ns == policyNamespace ? peer : peer.with("namespaceSelector", inNamespace);
}

// Adds the rule to the policy if that is about this workload alone; a shared policy would open the door for all.
PatchPlan allowRule(const Object &policy, const Workload &workload, bool ingress, const Json &rule,
                    const QString &peerName)
{
    const QString direction = ingress ? QString("ingress") : QString("egress");
    const FieldPath rules = FieldPath::of("spec").key(direction);
    const QString why = Tr::tr("Allow this one flow, and nothing else.");
    if (!policy.spec()["podSelector"].isEmpty())
        return patchObject(policy.ref(), {Edit::set(rules.index(rules.get(policy.json()).size()), rule)}, why);
    return createObject(
        {"NetworkPolicy", workload.ns(), QString("%1-%2-%3").arg(workload.name(), direction, peerName)},
        {Edit::set(FieldPath::of("spec.podSelector.matchLabels"), workload.ownLabels()),
         Edit::set(FieldPath::of("spec.policyTypes"), QStringList{ingress ? QString("Ingress") : QString("Egress")}),
         Edit::set(rules, Json::array({rule}))},
        why);
}

Json policyPort(int port, const QString &protocol)
{
    return Json::object({{"port", port}, {"protocol", protocol}});
}

} // namespace

Verdict explainBlockedCall(const Scene &scene, const Workload &caller, const Object &service, int port)
{
    const Workload *backend = scene.backends(service).value(0);
    if (!backend || backend == &caller
        || (scene.all("NetworkPolicy", caller.ns()).isEmpty() && scene.all("NetworkPolicy", service.ns()).isEmpty()))
        return {};
    const Json entry =
        port > 0 ? service.spec()["ports"].find("port", QString::number(port)) : service.spec()["ports"].at(0);
    int target = int(entry["targetPort"].integer(port));
    QString name;
    for (const Container &container : backend->containers()) {
        target = container.resolvePort(entry["targetPort"]) > 0 ? container.resolvePort(entry["targetPort"]) : target;
        name += container["ports"].find("containerPort", QString::number(target))["name"].text();
    }
    const QString protocol = entry["protocol"] ? entry["protocol"].text() : QString("TCP");
    for (const bool ingress : {true, false}) {
        const Workload &guarded = ingress ? *backend : caller;
        const Workload &peer = ingress ? caller : *backend;
        const Object policy = blockingPolicy(scene, guarded, ingress,
                                             {labelsOfNamespace(scene, peer.ns()), peer.ns(), peer.podLabels(), target,
                                              name, protocol, !scene.fetch({"Namespace", {}, peer.ns()})});
        if (!policy || target == 0)
            continue;
        const Json rule = Json::object({{ingress ? QString("from") : QString("to"),
                                         Json::array({policyPeer(peer.ns(), peer.ownLabels(), guarded.ns())})},
                                        {"ports", Json::array({policyPort(target, protocol)})}});
        const QString summary = ingress ? Tr::tr("%1 blocks ingress from %2 to %3 on port %4.")
                                        : Tr::tr("%1 blocks egress from %2 to %3 on port %4.");
        return blameField(
                   "network-policy", policy, FieldPath::of("spec"),
                   summary.arg(policy.ref().toString(), caller.ref().toString(), backend->ref().toString()).arg(target))
            .affects(caller.ref())
            .affects(service.ref())
            .rate(Severity::Critical, 0.8)
            .fix(allowRule(policy, guarded, ingress, rule, peer.name()));
    }
    return {};
}

Verdict explainBlockedLookup(const Patient &p)
{
    constexpr int dnsPort = 53;
    const QString system = "kube-system";
    const Flow lookup{Json::object({{"kubernetes.io/metadata.name", system}}),
                      system,
                      Json::object({{"k8s-app", "kube-dns"}}),
                      dnsPort,
                      "dns",
                      "UDP"};
    const Object policy = blockingPolicy(p.scene, p.workload, false, lookup);
    if (!policy)
        return {};
    const Json rule = Json::object({{"to", Json::array({policyPeer(system, {}, p.ns())})},
                                    {"ports", Json::array({policyPort(dnsPort, "UDP"), policyPort(dnsPort, "TCP")})}});
    return p.victimOf(
        blameField("network-policy-dns", policy, FieldPath::of("spec"),
                   Tr::tr("%1 blocks egress from %2 to the cluster's DNS on port 53, so its lookups time out.")
                       .arg(policy.ref().toString(), p.title()))
            .fix(allowRule(policy, p.workload, false, rule, "dns")));
}

QList<Finding> checkReportedCalls(const Scene &scene, const QString &ns)
{
    const auto claim = match(
        scene.symptom().text().toLower(),
        R"(([a-z][\w-]*)(?: \w+)? (?:can ?not|can'?t|is unable to|fails to|times? out) (?:reach|call|connect|talk|access|get|when calling|on)\w*(?: to)?(?: the)? ([a-z][\w-]*))");
    QList<Finding> findings;
    for (const Workload &caller : claim.hasMatch() ? scene.workloads(ns) : QList<Workload>()) {
        for (const Object &service :
             Symptom(claim.captured(1)).names(caller.name()) ? scene.all("Service", ns) : QList<Object>()) {
            if (Symptom(claim.captured(2)).names(service.name()))
                addVerdict(findings, explainBlockedCall(scene, caller, service, 0));
        }
    }
    return findings;
}

} // namespace podwright::diagnosis
