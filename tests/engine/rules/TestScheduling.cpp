#include "Variations.h"
#include "support/Suite.h"

#include <QTest>

namespace podwright::test {

// Pods that find no node, on clusters with pools, zones and autoscalers.
class TestScheduling : public QObject
{
    Q_OBJECT

private slots:
    void taints_data();
    void taints() { checkVerdictRow(); }
    void labels_data();
    void labels() { checkVerdictRow(); }
    void arithmetic_data();
    void arithmetic() { checkVerdictRow(); }
    void podRules_data();
    void podRules() { checkVerdictRow(); }
    void otherSchedulers_data();
    void otherSchedulers() { checkVerdictRow(); }
};

namespace {

void pendingRow(const char *behaviour, const QString &refusal, const QString &changes, const QString &verdict)
{
    verdictRow(
        behaviour, "stacked-node-selector-then-readiness-path",
        inPodSpec("tracking", "nodeSelector")
            + setting("Pod/tracking", "status.conditions[0].message", inQuotes("0/1 nodes are available: 1 " + refusal))
            + changes,
        verdict);
}

QString secondNode(const QString &spec, const QString &labels = {})
{
    return newObject("v1", "Node", "other",
                     QString("spec: {%1}, status: {allocatable: {cpu: '2', memory: 4Gi}}").arg(spec),
                     QString("labels: {%1}").arg(labels));
}

QString trackingPatch(const QString &rule, const QString &edits)
{
    return rule + " Deployment/tracking -> apply_patch Deployment " + edits;
}

} // namespace

void TestScheduling::taints_data()
{
    addVerdictColumns();
    const QString refusal = "node(s) had untolerated taint(s).";
    const auto tainted = [](const QString &taint) {
        return setting("Node/lab", "spec.taints", QString("[{%1, effect: NoSchedule}]").arg(taint));
    };
    for (const char *key :
         {"karpenter.sh/disrupted", "ToBeDeletedByClusterAutoscaler", "node.cloudprovider.kubernetes.io/shutdown",
          "node.cloudprovider.kubernetes.io/uninitialized", "karpenter.sh/unregistered", "readiness.k8s.io/network",
          "node.cilium.io/agent-not-ready", "eks.amazonaws.com/compute-type"})
        pendingRow(key, refusal, tainted("key: " + QString::fromLatin1(key)), "awaiting-node Deployment/tracking");
    pendingRow("judged by the node that stays", refusal,
               tainted("key: karpenter.sh/disrupted") + secondNode("unschedulable: true"),
               "node-cordoned Node/other -> apply_patch Node unschedulable=null");
    pendingRow("a selector is kept for the node that arrives", refusal,
               secondNode("taints: [{key: karpenter.sh/unregistered, effect: NoExecute}]", "pool: maps")
                   + inPodSpec("tracking", "nodeSelector", "{pool: maps}"),
               "awaiting-node Deployment/tracking");
    const QString pool = tainted("key: dedicated, value: maps");
    const QString tolerates =
        trackingPatch("taint", "tolerations={effect:NoSchedule,key:dedicated,operator:Equal,value:maps}");
    pendingRow("it tolerates another pool", refusal,
               pool + inPodSpec("tracking", "tolerations", "[{key: dedicated, value: billing}]"),
               "taint Deployment/tracking");
    pendingRow("its toleration is misspelt", refusal,
               pool + inPodSpec("tracking", "tolerations", "[{key: dedicatd, value: maps}]"), tolerates);
    pendingRow("it asks for that pool", refusal,
               pool + setting("Node/lab", "metadata.labels.pool", "maps")
                   + inPodSpec("tracking", "nodeSelector", "{pool: maps}"),
               tolerates);
    pendingRow("a release lost the toleration", refusal,
               pool + earlierRevision("tracking", "tolerations: [{key: dedicated, operator: Exists}]"), tolerates);
}

void TestScheduling::labels_data()
{
    addVerdictColumns();
    const auto row = [](const char *behaviour, const QString &selector, const QString &verdict,
                        const QString &more = {}) {
        pendingRow(behaviour, "node(s) didn't match Pod's node affinity/selector.",
                   setting("Node/lab", "metadata.labels.pool", "general-spot")
                       + setting("Node/lab", "metadata.labels[\"topology.kubernetes.io/zone\"]", "eu-west-1a")
                       + inPodSpec("tracking", "nodeSelector", u'{' + selector + u'}') + more,
                   verdict);
    };
    const QString advice = "node-selector Deployment/tracking";
    row("another processor", "kubernetes.io/arch: arm64", advice);
    row("another processor since the release", "kubernetes.io/arch: arm64", advice,
        earlierRevision("tracking", "nodeSelector: {kubernetes.io/arch: amd64}"));
    row("another system", "kubernetes.io/os: windows", advice);
    row("another zone", "topology.kubernetes.io/zone: eu-west-1b",
        trackingPatch("node-selector", "topology.kubernetes.io/zone=ask ?label"));
    row("another tier", "pool: general", trackingPatch("node-selector", "pool=ask ?label"));
    row("a slip", "pool: genral-spot", trackingPatch("node-selector", "pool=null pool=general-spot"));
    row("a label of another cluster", "disktype: ssd", trackingPatch("node-selector", "disktype=null"));
    row("a pool that is set apart", "team: maps", advice,
        inPodSpec("tracking", "tolerations", "[{key: team, value: maps}]"));
    row("a pool that is empty for now", "team: maps", advice, setting("Event/tracking", "reason", "NotTriggerScaleUp"));
    row("a node that is gone", "kubernetes.io/hostname: worker-7",
        trackingPatch("node-selector", "kubernetes.io/hostname=null"));
    row("and held its data", "kubernetes.io/hostname: worker-7", advice,
        inPodSpec("tracking", "volumes", "[{name: conf, hostPath: {path: /srv/maps}}]"));
}

void TestScheduling::arithmetic_data()
{
    addVerdictColumns();
    const QString cpu = "Insufficient cpu.";
    const QString asks = trackingPatch("insufficient-resource", "cpu=ask ?cpu");
    const auto requests = [](const QString &amount) {
        return inPodSpec("tracking", "containers[0].resources", QString("{requests: {cpu: %1}}").arg(amount));
    };
    const QString sidecar = "{name: mesh, restartPolicy: Always, resources: {requests: {cpu: 800m}}}";
    const QString step = "{name: load, resources: {requests: {cpu: 1500m}}}";
    pendingRow("a request of the pod", cpu,
               requests("10m") + inPodSpec("tracking", "resources", "{requests: {cpu: '3'}}"), asks);
    pendingRow("overhead", cpu, requests("1900m") + setting("Pod/tracking", "spec.overhead", "{cpu: 250m}"), asks);
    pendingRow("a step after a sidecar", cpu,
               inPodSpec("tracking", "initContainers", QString("[%1, %2]").arg(sidecar, step)), asks);
    pendingRow("a step before it", cpu, inPodSpec("tracking", "initContainers", QString("[%1, %2]").arg(step, sidecar)),
               "unexplained Deployment/tracking");
    pendingRow("a lost unit", cpu, requests("'500'"), asks + "=500m");
    pendingRow("too many pods", "Too many pods.",
               setting("Node/lab", "status.allocatable.pods", "'1'") + neighbourPod("hostname", "x"),
               "insufficient-resource Deployment/tracking");
    pendingRow("a release is not blamed against the scheduler's word", "Too many pods.",
               requests("20m")
                   + earlierRevision("tracking", "containers: [{name: api, resources: {requests: {cpu: 10m}}}]"),
               "unexplained Deployment/tracking");
    const auto oldTakes = [](const QString &amount) {
        return earlierPod("tracking",
                          QString("containers: [{name: old, resources: {requests: {cpu: %1}}}]").arg(amount));
    };
    pendingRow("the old pod is in the way", cpu, requests("1500m") + oldTakes("1500m"),
               trackingPatch("insufficient-resource", "rollingUpdate={maxSurge:0,maxUnavailable:1}"));
    pendingRow("stopping it would free too little", cpu,
               requests("1500m") + oldTakes("100m") + neighbourPod("containers[0].resources", "{requests: {cpu: '1'}}"),
               asks);

    const QString zoned =
        inPodSpec("tracking", "volumes[1]", "{name: data, persistentVolumeClaim: {claimName: data}}")
        + newObject("v1", "PersistentVolumeClaim", "data", "spec: {volumeName: disk}, status: {phase: Bound}")
        + newObject("v1", "PersistentVolume", "disk",
                    "spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: "
                    "In, values: [b]}]}]}}}");
    pendingRow("in older words", "node(s) had volume node affinity conflict.", zoned,
               "volume-node PersistentVolume/disk");
    pendingRow("the node beside the volume is cordoned", "node(s) had volume node affinity conflict.",
               zoned + secondNode("unschedulable: true", "zone: b"),
               "node-cordoned Node/other -> apply_patch Node unschedulable=null");
}

void TestScheduling::podRules_data()
{
    addVerdictColumns();
    verdictRow(
        "anti-affinity outlasts a node that leaves", "anti-affinity-on-one-node",
        secondNode("taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]", "kubernetes.io/hostname: other"),
        "awaiting-node Deployment/basket");
    const QString spread = "node(s) didn't match pod topology spread constraints.";
    const QString overHosts = "{topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}";
    pendingRow("a spread that can be met is kept", spread,
               inPodSpec("tracking", "topologySpreadConstraints", u'[' + overHosts + u']'),
               "topology-spread Deployment/tracking");
    pendingRow("the one that cannot is found behind it", spread,
               inPodSpec("tracking", "topologySpreadConstraints",
                         u'[' + overHosts + ", {topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]"),
               trackingPatch("topology-spread", "whenUnsatisfiable=ScheduleAnyway"));
    pendingRow("the partner is only down", "node(s) didn't match pod affinity rules.",
               inPodSpec("tracking", "affinity",
                         "{podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "
                         "kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]}}")
                   + newObject("apps/v1", "Deployment", "cache",
                               "spec: {replicas: 0, template: {metadata: {labels: {app: cache}}}}"),
               "pod-affinity Deployment/tracking");
    const QString port = "[{containerPort: 80, hostPort: 8080, protocol: TCP}]";
    pendingRow("a hostPort is the only way in", "node(s) didn't have free ports for the requested pod ports.",
               inPodSpec("tracking", "containers[0].ports", port) + neighbourPod("containers[0].ports", port)
                   + "{drop: Service/tracking}",
               "host-port Deployment/tracking");
}

void TestScheduling::otherSchedulers_data()
{
    addVerdictColumns();
    const QString unseen = setting("Pod/tracking", "status.conditions") + "{wait: 45},";
    const QString fargate = unseen + setting("Pod/tracking", "spec.schedulerName", "fargate-scheduler");
    pendingRow("Fargate provisions", "", fargate, "(in-progress)");
    pendingRow("Fargate never does", "", fargate + "{wait: 600}", "scheduler-down Deployment/tracking");
}

PODWRIGHT_TEST(TestScheduling)

} // namespace podwright::test

#include "TestScheduling.moc"
