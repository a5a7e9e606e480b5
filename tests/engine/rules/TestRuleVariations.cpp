#include "Variations.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::test {

// Recorded clusters with something changed: near misses that must not fire a rule, and what the lab cannot stage.
class TestRuleVariations : public QObject
{
    Q_OBJECT

private slots:
    void nearMisses_data();
    void nearMisses() { checkProblemRow(); }
    void faultsTheLabCannotStage_data();
    void faultsTheLabCannotStage() { checkProblemRow(); }
    void faultsInsideThePod_data();
    void faultsInsideThePod() { checkProblemRow(); }
    void faultsBeyondTheWorkload_data();
    void faultsBeyondTheWorkload() { checkProblemRow(); }
    void forbiddenIsNeitherMissingNorHealthy();
    void listsRecentChanges();
    void masksSecretsInEvidence();
};

void TestRuleVariations::nearMisses_data()
{
    addVerdictColumns();
    verdictRow("an old OOM kill is over", "oom-limit-too-low+",
               "{in: Pod/payment, set: 'status.containerStatuses[0].restartCount', to: 1}, {wait: 600},"
               "{in: Pod/payment, set: 'status.containerStatuses[0].lastState.terminated', to: {reason: OOMKilled, "
               "exitCode: 137}}");
    verdictRow("no higher limit than a LimitRange allows", "oom-limit-too-low",
               newObject("v1", "LimitRange", "cap", "spec: {limits: [{type: Container, max: {memory: 48Mi}}]}"),
               "memory-limit Deployment/payment-service -> apply_patch Deployment memory=48Mi");
    verdictRow("two near misses are none", "configmap-name-near-miss",
               newObject("v1", "ConfigMap", "landing-paged", "data: {a: b}") + "{drop: ConfigMap/landing-flags}",
               "missing-reference ConfigMap/landing-page");
    verdictRow("a suspended CronJob that nobody misses", "cronjob-suspended", "{symptom: 'all good?'}");
    verdictRow("a CronJob that is suspended on purpose", "cronjob-suspended",
               "{symptom: 'we paused stock-sync on purpose'}");
    verdictRow("zero replicas with no caller", "quotes-victim-of-backend-scaled-to-zero",
               "{drop: Deployment/quotes}, {drop: ReplicaSet/quotes}, {drop: Pod/quotes}, {drop: Service/quotes}, "
               "{symptom: ''}");
    verdictRow("a port that the container's settings mention", "healthy-undeclared-port-and-optional-config",
               "{symptom: coupons refuses connections}");
    verdictRow("a denial that a role now allows", "rbac-verb-missing",
               "{in: Role/flag-sync, set: 'rules[0].verbs', to: ['*']}", "logged-error Deployment/flag-sync");
    verdictRow(
        "a shared role is not widened", "rbac-verb-missing",
        "{in: RoleBinding/flag-sync, set: 'subjects[1]', to: {kind: ServiceAccount, name: other, namespace: shop}}",
        "rbac ServiceAccount/flag-sync -> create Role rules=[{apiGroups:[],resources:[configmaps],verbs:[list]}]; "
        "create RoleBinding "
        "roleRef={apiGroup:rbac.authorization.k8s.io,kind:Role,name:flag-sync-list-configmaps} "
        "subjects=[{kind:ServiceAccount,name:flag-sync,namespace:shop}]");
    verdictRow("the word ERROR alone", "healthy-alarming-words-in-log",
               "{log: Pod/alert-router, lines: ['ERROR user 7 not found', 'ERROR user 8 not found']}");
    verdictRow("counters at zero", "healthy-alarming-words-in-log",
               "{symptom: alert-router is bad}, {log: Pod/alert-router, lines: ['done errors=0 timeout=2s error=null', "
               "'done errors=0 timeout=2s error=null']}");
    verdictRow(
        "a pod's address stands for its headless Service", "dependency-port-wrong-in-configmap",
        "{in: Service/jobs-queue, set: spec.clusterIP, to: None}, {log: Pod/worker, lines: ['connect "
        "ECONNREFUSED 10.244.0.9:6397', 'connect ECONNREFUSED 10.244.0.9:6397']}",
        "dependency-port ConfigMap/worker-config -> apply_patch ConfigMap QUEUE_PORT=6379; restart_pod Deployment");
    verdictRow("a claim from a template is corrected there", "storage-class-near-miss",
               "{drop: Deployment/counters}, {drop: ReplicaSet/counters}, {drop: Pod/counters}, {in: "
               "PersistentVolumeClaim/, set: metadata.name, to: data-tally-0},"
                   + newObject("apps/v1", "StatefulSet", "tally",
                               "spec: {replicas: 0, volumeClaimTemplates: [{metadata: {name: data}}]}"),
               "storage-class StatefulSet/tally -> replace StatefulSet storageClassName=local-ssd-shop; delete "
               "PersistentVolumeClaim");
    verdictRow("a CronJob whose runs are gone", "variable-used-before-it-is-defined+",
               "{drop: Job/}, {drop: Pod/stock-sync}, {drop: Event/stock-sync}");
    verdictRow("a question about stale settings", "pods-hold-rotated-password",
               "{log: Pod/scheduler, lines: [ok]}, {symptom: 'scheduler: could it be stale?'}");
    verdictRow(
        "a key that is not taken was edited", "pods-hold-rotated-password",
        "{log: Pod/scheduler, lines: [ok]}, {symptom: scheduler still has the old value},"
        "{in: Secret/, set: 'metadata.managedFields[0]', to: {time: '2020-01-01T00:00:00Z', fieldsV1: {'f:data': "
        "{'f:password': {}}}}}");
    const auto agents = [](const QString &system) {
        return newObject(
            "apps/v1", "DaemonSet", "agent",
            QString("spec: {template: {spec: {nodeSelector: {kubernetes.io/os: %1}, containers: [{name: a}]}}}")
                .arg(system));
    };
    verdictRow("a DaemonSet for other nodes", "oom-limit-too-low+", agents("windows"));
    verdictRow("a DaemonSet with a misspelt label", "oom-limit-too-low+", agents("linx"),
               "node-selector DaemonSet/agent -> apply_patch DaemonSet kubernetes.io/os=null kubernetes.io/os=linux");
    verdictRow("an optional variable", "healthy-alarming-words-in-log",
               "{log: Pod/alert-router, lines: ['TRACE_URL is not set, skipping', 'TRACE_URL is not set, skipping']}");
    verdictRow("a claim that is bound keeps its missing class", "storage-class-near-miss+",
               "{drop: StorageClass/local-ssd}");
}

void TestRuleVariations::faultsTheLabCannotStage_data()
{
    addVerdictColumns();
    const QString calls = "dependency-port-wrong-in-configmap+";
    const auto policy = [](const QString &spec) {
        return newObject("networking.k8s.io/v1", "NetworkPolicy", "guard", "spec: " + spec);
    };
    const QString admits = "{policyTypes: [Ingress], podSelector: {matchLabels: {app: jobs-queue}}, ingress: [{from: "
                           "[{podSelector: {matchLabels: {app: %1}}}]}]}";
    const QString allowWorker =
        "network-policy NetworkPolicy/guard -> apply_patch NetworkPolicy "
        "ingress={from:[{podSelector:{matchLabels:{app:worker}}}],ports:[{port:6379,protocol:TCP}]}";
    verdictRow("the symptom is the only evidence", calls,
               policy(admits.arg("api")) + "{symptom: 'worker cannot reach jobs-queue'}", allowWorker);

    const QString pending = "stacked-node-selector-then-readiness-path";
    const QString fits = "{in: Pod/tracking, set: spec.nodeSelector},";
    const QString cordon = fits + "{in: Node/, set: spec.unschedulable, to: true},";
    verdictRow("a draining node stays cordoned", pending,
               cordon
                   + "{in: Node/, set: spec.taints, to: [{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}]}",
               "node-cordoned Node/lab-node");
    verdictRow(
        "a node under pressure", pending,
        fits
            + "{in: Node/, set: spec.taints, to: [{key: node.kubernetes.io/disk-pressure, effect: NoSchedule}]}, "
              "{in: Node/, set: 'status.conditions[type=DiskPressure].status', to: 'True'}",
        "node-unhealthy Node/lab-node");
    verdictRow("a node that is down", calls,
               "{in: Pod/worker, set: 'status.conditions[type=Ready].status', to: 'False'}, {in: Node/, set: "
               "'status.conditions[type=Ready].status', to: Unknown}, {wait: 300}",
               "node-unhealthy Node/lab-node");

    verdictRow(
        "an operator owns the workload", "oom-limit-too-low",
        "{in: Deployment/payment, set: metadata.ownerReferences, to: [{apiVersion: example.com/v1, kind: Ledger, "
        "name: main, controller: true}]}",
        "memory-limit Ledger/main");
    verdictRow(
        "an injected container", "oom-limit-too-low",
        "{in: Pod/payment, set: 'spec.containers[0].name', to: istio-proxy}, {in: Pod/payment, set: "
        "'status.containerStatuses[0].name', to: istio-proxy}",
        "memory-limit Deployment/payment-service -> apply_patch Deployment sidecar.istio.io/proxyMemoryLimit=128Mi");
    const auto certificate = [](const QString &ready) {
        return newObject("cert-manager.io/v1", "Certificate", "site",
                         QString("status: {conditions: [{type: Ready, status: '%1', reason: Failed}]}").arg(ready));
    };
    verdictRow("a custom resource is ready", calls, certificate("True"));

    const auto route = [](const QString &backend) {
        return newObject("gateway.networking.k8s.io/v1", "HTTPRoute", "queue",
                         QString("spec: {rules: [{backendRefs: [%1]}]}").arg(backend));
    };
    verdictRow("a route's backend dangles", calls, route("{name: job-queue, port: 6379}"),
               "route-backend HTTPRoute/queue -> apply_patch HTTPRoute name=jobs-queue");
    verdictRow("a route's port is wrong", calls, route("{name: jobs-queue, port: 80}"),
               "route-port HTTPRoute/queue -> apply_patch HTTPRoute port=6379");
    verdictRow("a route is sound", calls, route("{name: jobs-queue, port: 6379}"));
    const auto mesh = [](const QString &subset, const QString &label) {
        return newObject("networking.istio.io/v1", "VirtualService", "queue",
                         QString("spec: {tcp: [{route: [{destination: {host: jobs-queue, subset: %1}}]}]}").arg(subset))
               + newObject(
                   "networking.istio.io/v1", "DestinationRule", "queue",
                   QString("spec: {host: jobs-queue, subsets: [{name: stable, labels: {app: %1}}]}").arg(label));
    };
    verdictRow("a subset selects nothing", calls, mesh("stable", "other"), "mesh-subset DestinationRule/queue");
}

void TestRuleVariations::faultsInsideThePod_data()
{
    addVerdictColumns();
    const QString crash = "advice-application-bug";
    const auto says = [](const QString &line) { return QString("{log: Pod/payouts, lines: ['%1']},").arg(line); };
    const auto with = [](const QString &field, const QString &value) {
        return QString("{in: Deployment/payouts, set: 'spec.template.spec.%1', to: %2}, {in: Pod/payouts, set: "
                       "'spec.%1', to: %2},")
            .arg(field, value);
    };
    const auto mounting = [&](const QString &source, const QString &options = {}) {
        return with("volumes", QString("[{name: data, %1}]").arg(source))
               + with("containers[0].volumeMounts", QString("[{name: data, mountPath: /data, %1}]").arg(options));
    };
    const auto patched = [](const QString &rule, const QString &edits) {
        return QString(rule + " Deployment/payouts -> apply_patch Deployment " + edits);
    };
    const QString claim = mounting("persistentVolumeClaim: {claimName: ledger}")
                          + newObject("v1", "PersistentVolumeClaim", "ledger",
                                      "spec: {storageClassName: fast, resources: {requests: {storage: 1Gi}}}");
    const QString full = says("write /data/log: no space left on device");
    verdictRow("read-only data stays so", crash,
               mounting("persistentVolumeClaim: {claimName: ledger}", "readOnly: true")
                   + says("open /data/db: read-only file system"),
               "read-only-mount Deployment/payouts");
    verdictRow("a full claim that can grow", crash,
               claim + full + newObject("storage.k8s.io/v1", "StorageClass", "fast", "allowVolumeExpansion: true"),
               "volume-full PersistentVolumeClaim/ledger -> apply_patch PersistentVolumeClaim storage=2Gi; restart_pod "
               "Deployment");
    verdictRow("a full claim that cannot", crash, claim + full, "volume-full PersistentVolumeClaim/ledger");
    const auto evicted = [](const QString &message) {
        return QString("{in: Pod/payouts, set: status, to: {phase: Failed, reason: Evicted, message: '%1'}},")
            .arg(message);
    };
    verdictRow("evicted for its own storage", crash,
               with("containers[0].resources", "{limits: {ephemeral-storage: 10Mi}}")
                   + evicted("Pod ephemeral local storage usage exceeds the total limit of containers 10Mi."),
               patched("storage-eviction", "ephemeral-storage=256Mi"));
    const auto revision = [](int number, const QString &image) {
        return QString(
                   "{add: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: old%1, annotations: "
                   "{deployment.kubernetes.io/revision: '%1'}, "
                   "ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: storefront, controller: true}]}, "
                   "spec: {replicas: 0, template: {spec: {containers: [{name: web, image: '%2'}]}}}}},")
            .arg(number)
            .arg(image);
    };
    verdictRow(
        "the revision before is missing too", "image-tag-typo",
        "{in: ReplicaSet/storefront, set: 'metadata.annotations[\"deployment.kubernetes.io/revision\"]', to: '3'},"
            + revision(1, "nginx:1.26") + revision(2, "nginx:9")
            + newObject("v1", "Event", "gone",
                        R"(message: 'Failed to pull image "nginx:9": docker.io/library/nginx:9: not found')"),
        "image-not-found Deployment/storefront -> apply_patch Deployment image=nginx:1.26");
}

void TestRuleVariations::faultsBeyondTheWorkload_data()
{
    addVerdictColumns();
    verdictRow("a rule in the Corefile", "dependency-port-wrong-in-configmap+",
               "{add: {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system}, data: "
               "{Corefile: 'template ANY ANY svc.cluster.local {'}}},"
               "{log: Pod/worker, lines: ['lookup jobs-queue: no such host', 'lookup jobs-queue: no such host']}",
               "cluster-dns-config ConfigMap/coredns");
    verdictRow("the registry is down", "pull-secret-not-referenced",
               "{drop: Event/portal}, {in: Pod/portal, set: 'status.containerStatuses[0].state.waiting.message', to: "
               "'dial tcp: i/o timeout'}",
               "registry-unreachable Deployment/portal");
    verdictRow("nothing provisions the volume", "storage-class-near-miss",
               newObject("storage.k8s.io/v1", "StorageClass", "local-sdd-shop", "provisioner: example.com/disks"),
               "provisioning PersistentVolumeClaim/counters-data");
}

void TestRuleVariations::forbiddenIsNeitherMissingNorHealthy()
{
    QCOMPARE(verdictOf(Recording("secret-missing", "repaired").change("{forbid: Secret}").diagnose()), "");
    QCOMPARE(verdictOf(Recording("secret-missing", "staged").change("{forbid: Secret}").diagnose()),
             "missing-reference Secret/gateway-credentials -> create Secret api-key=ask");
    QCOMPARE(Recording("oom-limit-too-low", "staged").change("{forbid: Pod}").diagnose().gaps.english(),
             QStringList{"Pod objects in shop could not be read."});
}

void TestRuleVariations::listsRecentChanges()
{
    const QString release =
        "{add: {apiVersion: v1, kind: Secret, metadata: {name: r, creationTimestamp: '2999-01-01T00:00:00Z', labels: "
        "{owner: helm, name: checkout, version: '7', status: failed}}}}";
    const auto changes = Recording("bad-release-with-innocent-change", "staged").change(release).diagnose().changes;
    QCOMPARE(changes.value(0).what, "Helm release checkout, revision 7 (failed)");
    QCOMPARE(
        mapped(changes.value(1).changed, [](const auto &field) { return FieldPath::of(field.path).parent().leaf(); }),
        QStringList({"CART_STORE", "BANNER", "limits"}));
}

void TestRuleVariations::masksSecretsInEvidence()
{
    Redactor redactor;
    redactor.learn("plum-Harbor-7731");
    const auto found = Recording("advice-application-bug", "staged")
                           .change("{log: Pod/payouts, lines: ['ValueError: bad key plum-Harbor-7731']}")
                           .diagnose();
    const QString stored = QString::fromUtf8(toJson(redacted(found, redactor).findings).dump());
    VERIFY_CONTAINS(stored, "ValueError: bad key " + Redactor::mask());
    QVERIFY(!stored.contains("plum-Harbor"));
}

PODWRIGHT_TEST(TestRuleVariations)

} // namespace podwright::test

#include "TestRuleVariations.moc"
