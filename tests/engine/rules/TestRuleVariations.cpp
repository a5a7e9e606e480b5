#include "Recording.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::test {

// Recorded clusters with something changed: near misses that must not fire a rule, and what the lab cannot stage.
class TestRuleVariations : public QObject
{
    Q_OBJECT

private slots:
    void nearMisses_data();
    void nearMisses() { check(); }
    void faultsTheLabCannotStage_data();
    void faultsTheLabCannotStage() { check(); }
    void faultsInsideThePod_data();
    void faultsInsideThePod() { check(); }
    void faultsAroundThePod_data();
    void faultsAroundThePod() { check(); }
    void faultsBeyondTheWorkload_data();
    void faultsBeyondTheWorkload() { check(); }
    void forbiddenIsNeitherMissingNorHealthy();
    void listsRecentChanges();
    void masksSecretsInEvidence();

private:
    static void check();
};

namespace {

// The recording is `name` for the staged state and `name+` for the repaired one.
void variation(const char *behaviour, const QString &recording, const QString &changes, const QString &verdict = {})
{
    QTest::newRow(behaviour) << recording << changes << verdict;
}

void addVariationColumns()
{
    QTest::addColumn<QString>("recording");
    QTest::addColumn<QString>("changes");
    QTest::addColumn<QString>("verdict");
}

QString adding(const QString &apiVersion, const QString &kind, const QString &name, const QString &body)
{
    return QString("{add: {apiVersion: %1, kind: %2, metadata: {name: %3}, %4}},").arg(apiVersion, kind, name, body);
}

} // namespace

void TestRuleVariations::check()
{
    QFETCH(QString, recording);
    QFETCH(QString, changes);
    QFETCH(QString, verdict);
    const QString state = recording.endsWith(u'+') ? QString("repaired") : QString("staged");
    QCOMPARE(verdictOf(Recording(recording.remove(u'+'), state).change(changes).diagnose()), verdict);
}

void TestRuleVariations::nearMisses_data()
{
    addVariationColumns();
    variation("an old OOM kill is over", "oom-limit-too-low+",
              "{in: Pod/payment, set: 'status.containerStatuses[0].restartCount', to: 1}, {wait: 600},"
              "{in: Pod/payment, set: 'status.containerStatuses[0].lastState.terminated', to: {reason: OOMKilled, "
              "exitCode: 137}}");
    variation("no higher limit than a LimitRange allows", "oom-limit-too-low",
              adding("v1", "LimitRange", "cap", "spec: {limits: [{type: Container, max: {memory: 48Mi}}]}"),
              "memory-limit Deployment/payment-service -> apply_patch Deployment memory=48Mi");
    variation("two near misses are none", "configmap-name-near-miss",
              adding("v1", "ConfigMap", "landing-paged", "data: {a: b}") + "{drop: ConfigMap/landing-flags}",
              "missing-reference ConfigMap/landing-page");
    variation("a suspended CronJob that nobody misses", "cronjob-suspended", "{symptom: 'all good?'}");
    variation("a CronJob that is suspended on purpose", "cronjob-suspended",
              "{symptom: 'we paused stock-sync on purpose'}");
    variation("zero replicas with no caller", "quotes-victim-of-backend-scaled-to-zero",
              "{drop: Deployment/quotes}, {drop: ReplicaSet/quotes}, {drop: Pod/quotes}, {drop: Service/quotes}, "
              "{symptom: ''}");
    variation("a port that the container's settings mention", "healthy-undeclared-port-and-optional-config",
              "{symptom: coupons refuses connections}");
    variation("a denial that a role now allows", "rbac-verb-missing",
              "{in: Role/flag-sync, set: 'rules[0].verbs', to: ['*']}");
    variation(
        "a shared role is not widened", "rbac-verb-missing",
        "{in: RoleBinding/flag-sync, set: 'subjects[1]', to: {kind: ServiceAccount, name: other, namespace: shop}}",
        "rbac ServiceAccount/flag-sync -> create Role rules=[{apiGroups:[],resources:[configmaps],verbs:[list]}]; "
        "create RoleBinding "
        "roleRef={apiGroup:rbac.authorization.k8s.io,kind:Role,name:flag-sync-list-configmaps} "
        "subjects=[{kind:ServiceAccount,name:flag-sync,namespace:shop}]");
    variation("the word ERROR alone", "healthy-alarming-words-in-log",
              "{log: Pod/alert-router, lines: ['ERROR user 7 not found', 'ERROR user 8 not found']}");
    variation("counters at zero", "healthy-alarming-words-in-log",
              "{symptom: alert-router is bad}, {log: Pod/alert-router, lines: ['done errors=0 timeout=2s error=null', "
              "'done errors=0 timeout=2s error=null']}");
    variation(
        "a pod's address stands for its headless Service", "dependency-port-wrong-in-configmap",
        "{in: Service/jobs-queue, set: spec.clusterIP, to: None}, {log: Pod/worker, lines: ['connect "
        "ECONNREFUSED 10.244.0.9:6397', 'connect ECONNREFUSED 10.244.0.9:6397']}",
        "dependency-port ConfigMap/worker-config -> apply_patch ConfigMap QUEUE_PORT=6379; restart_pod Deployment");
    variation("a claim from a template is corrected there", "storage-class-near-miss",
              "{drop: Deployment/counters}, {drop: ReplicaSet/counters}, {drop: Pod/counters}, {in: "
              "PersistentVolumeClaim/, set: metadata.name, to: data-tally-0},"
                  + adding("apps/v1", "StatefulSet", "tally",
                           "spec: {replicas: 0, volumeClaimTemplates: [{metadata: {name: data}}]}"),
              "storage-class StatefulSet/tally -> replace StatefulSet storageClassName=local-ssd-shop; delete "
              "PersistentVolumeClaim");
    variation("a CronJob whose runs are gone", "variable-used-before-it-is-defined+",
              "{drop: Job/}, {drop: Pod/stock-sync}, {drop: Event/stock-sync}");
    variation("a question about stale settings", "pods-hold-rotated-password",
              "{log: Pod/scheduler, lines: [ok]}, {symptom: 'scheduler: could it be stale?'}");
    variation("a key that is not taken was edited", "pods-hold-rotated-password",
              "{log: Pod/scheduler, lines: [ok]}, {symptom: scheduler still has the old value},"
              "{in: Secret/, set: 'metadata.managedFields[0]', to: {time: '2020-01-01T00:00:00Z', fieldsV1: {'f:data': "
              "{'f:password': {}}}}}");
    const auto agents = [](const QString &system) {
        return adding(
            "apps/v1", "DaemonSet", "agent",
            QString("spec: {template: {spec: {nodeSelector: {kubernetes.io/os: %1}, containers: [{name: a}]}}}")
                .arg(system));
    };
    variation("a DaemonSet for other nodes", "oom-limit-too-low+", agents("windows"));
    variation("a DaemonSet with a misspelt label", "oom-limit-too-low+", agents("linx"),
              "node-selector DaemonSet/agent -> apply_patch DaemonSet kubernetes.io/os=null kubernetes.io/os=linux");
    variation("an optional variable", "healthy-alarming-words-in-log",
              "{log: Pod/alert-router, lines: ['TRACE_URL is not set, skipping', 'TRACE_URL is not set, skipping']}");
    variation("a claim that is bound keeps its missing class", "storage-class-near-miss+",
              "{drop: StorageClass/local-ssd}");
}

void TestRuleVariations::faultsTheLabCannotStage_data()
{
    addVariationColumns();
    const QString calls = "dependency-port-wrong-in-configmap+";
    const QString timesOut = "{log: Pod/worker, lines: ['dial tcp jobs-queue:6379: i/o timeout', 'dial tcp "
                             "jobs-queue:6379: i/o timeout']}, {symptom: ''},";
    const auto policy = [](const QString &spec) {
        return adding("networking.k8s.io/v1", "NetworkPolicy", "guard", "spec: " + spec);
    };
    const QString admits = "{policyTypes: [Ingress], podSelector: {matchLabels: {app: jobs-queue}}, ingress: [{from: "
                           "[{podSelector: {matchLabels: {app: %1}}}]}]}";
    const QString allowWorker =
        "network-policy NetworkPolicy/guard -> apply_patch NetworkPolicy "
        "ingress={from:[{podSelector:{matchLabels:{app:worker}}}],ports:[{port:6379,protocol:TCP}]}";
    variation("a policy blocks the caller", calls, timesOut + policy(admits.arg("api")), allowWorker);
    variation("a policy admits the caller", calls, timesOut + policy(admits.arg("worker")));
    variation("the symptom is the only evidence", calls,
              policy(admits.arg("api")) + "{symptom: 'worker cannot reach jobs-queue'}", allowWorker);

    const QString pending = "stacked-node-selector-then-readiness-path";
    const QString fits = "{in: Pod/tracking, set: spec.nodeSelector},";
    const QString cordon = fits + "{in: Node/, set: spec.unschedulable, to: true},";
    variation("a cordoned node", pending, cordon, "node-cordoned Node/lab-node -> apply_patch Node unschedulable=null");
    variation("a draining node stays cordoned", pending,
              cordon + "{in: Node/, set: spec.taints, to: [{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}]}",
              "node-cordoned Node/lab-node");
    variation("an untolerated taint", pending,
              fits + "{in: Node/, set: spec.taints, to: [{key: team, value: maps, effect: NoSchedule}]}",
              "taint Deployment/tracking");
    variation("a node under pressure", pending,
              fits
                  + "{in: Node/, set: spec.taints, to: [{key: node.kubernetes.io/disk-pressure, effect: NoSchedule}]}, "
                    "{in: Node/, set: 'status.conditions[type=DiskPressure].status', to: 'True'}",
              "node-unhealthy Node/lab-node");
    variation("the autoscaler is adding a node", pending, "{in: Event/tracking, set: reason, to: TriggeredScaleUp}",
              "awaiting-node Deployment/tracking");
    variation("a node that is down", calls,
              "{in: Pod/worker, set: 'status.conditions[type=Ready].status', to: 'False'}, {in: Node/, set: "
              "'status.conditions[type=Ready].status', to: Unknown}, {wait: 300}",
              "node-unhealthy Node/lab-node");
    variation("an autoscaler without requests", "hpa-target-missing+",
              "{in: Pod/ticket-api, set: 'spec.containers[0].resources'}",
              "autoscaler-requests Deployment/ticket-api -> apply_patch Deployment cpu=ask");

    variation("an operator owns the workload", "oom-limit-too-low",
              "{in: Deployment/payment, set: metadata.ownerReferences, to: [{apiVersion: example.com/v1, kind: Ledger, "
              "name: main, controller: true}]}",
              "memory-limit Ledger/main");
    variation(
        "an injected container", "oom-limit-too-low",
        "{in: Pod/payment, set: 'spec.containers[0].name', to: istio-proxy}, {in: Pod/payment, set: "
        "'status.containerStatuses[0].name', to: istio-proxy}",
        "memory-limit Deployment/payment-service -> apply_patch Deployment sidecar.istio.io/proxyMemoryLimit=128Mi");
    const auto certificate = [](const QString &ready) {
        return adding("cert-manager.io/v1", "Certificate", "site",
                      QString("status: {conditions: [{type: Ready, status: '%1', reason: Failed}]}").arg(ready));
    };
    variation("a custom resource fails", calls, certificate("False"), "custom-condition Certificate/site");
    variation("a custom resource is ready", calls, certificate("True"));

    const auto route = [](const QString &backend) {
        return adding("gateway.networking.k8s.io/v1", "HTTPRoute", "queue",
                      QString("spec: {rules: [{backendRefs: [%1]}]}").arg(backend));
    };
    variation("a route's backend dangles", calls, route("{name: job-queue, port: 6379}"),
              "route-backend HTTPRoute/queue -> apply_patch HTTPRoute name=jobs-queue");
    variation("a route's port is wrong", calls, route("{name: jobs-queue, port: 80}"),
              "route-port HTTPRoute/queue -> apply_patch HTTPRoute port=6379");
    variation("a route is sound", calls, route("{name: jobs-queue, port: 6379}"));
    const auto mesh = [](const QString &subset, const QString &label) {
        return adding("networking.istio.io/v1", "VirtualService", "queue",
                      QString("spec: {tcp: [{route: [{destination: {host: jobs-queue, subset: %1}}]}]}").arg(subset))
               + adding("networking.istio.io/v1", "DestinationRule", "queue",
                        QString("spec: {host: jobs-queue, subsets: [{name: stable, labels: {app: %1}}]}").arg(label));
    };
    variation("a subset is not defined", calls, mesh("stabel", "jobs-queue"),
              "mesh-subset VirtualService/queue -> apply_patch VirtualService subset=stable");
    variation("a subset selects nothing", calls, mesh("stable", "other"), "mesh-subset DestinationRule/queue");
    variation("a subset is sound", calls, mesh("stable", "jobs-queue"));
}

void TestRuleVariations::faultsInsideThePod_data()
{
    addVariationColumns();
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
    const QString nonRoot = with("securityContext", "{runAsUser: 1000}");
    const QString claim = mounting("persistentVolumeClaim: {claimName: ledger}")
                          + adding("v1", "PersistentVolumeClaim", "ledger",
                                   "spec: {storageClassName: fast, resources: {requests: {storage: 1Gi}}}");
    const QString full = says("write /data/log: no space left on device");
    variation("a volume of another user", crash, claim + nonRoot + says("open /data/db: permission denied"),
              patched("volume-permissions", "fsGroup=1000"));
    variation("root is not short of ownership", crash, claim + says("open /data/db: permission denied"),
              "application-error Deployment/payouts");
    variation("a read-only mount", crash,
              mounting("emptyDir: {}", "readOnly: true") + says("open /data/db: read-only file system"),
              patched("read-only-mount", "readOnly=null"));
    variation("read-only data stays so", crash,
              mounting("persistentVolumeClaim: {claimName: ledger}", "readOnly: true")
                  + says("open /data/db: read-only file system"),
              "read-only-mount Deployment/payouts");
    variation("a low port", crash, nonRoot + says("listen tcp :80: bind: permission denied"),
              patched("privileged-port",
                      "net.ipv4.ip_unprivileged_port_start={name:net.ipv4.ip_unprivileged_port_start,value:80}"));
    variation("a full emptyDir", crash, mounting("emptyDir: {sizeLimit: 1Mi}") + full,
              patched("volume-full", "sizeLimit=64Mi"));
    variation("a full claim that can grow", crash,
              claim + full + adding("storage.k8s.io/v1", "StorageClass", "fast", "allowVolumeExpansion: true"),
              "volume-full PersistentVolumeClaim/ledger -> apply_patch PersistentVolumeClaim storage=2Gi; restart_pod "
              "Deployment");
    variation("a full claim that cannot", crash, claim + full, "volume-full PersistentVolumeClaim/ledger");
    variation("a rejected value", crash,
              with("containers[0].env", "[{name: MODE, value: prodution}]")
                  + says("invalid MODE prodution: expected one of production, test"),
              patched("rejected-value", "value=ask"));
    variation("a dependency that is nowhere", crash,
              with("containers[0].env", "[{name: TAX_HOST, value: tax}]") + says("getaddrinfo ENOTFOUND tax"),
              "dependency-missing Deployment/payouts");
    variation("a silent death", crash, "{log: Pod/payouts, lines: []}", "unexplained Deployment/payouts");
    const auto evicted = [](const QString &message) {
        return QString("{in: Pod/payouts, set: status, to: {phase: Failed, reason: Evicted, message: '%1'}},")
            .arg(message);
    };
    variation("evicted for its own storage", crash,
              with("containers[0].resources", "{limits: {ephemeral-storage: 10Mi}}")
                  + evicted("Pod ephemeral local storage usage exceeds the total limit of containers 10Mi."),
              patched("storage-eviction", "ephemeral-storage=256Mi"));
    variation("evicted for the node's", crash, evicted("The node was low on resource: ephemeral-storage."),
              "node-pressure Node/lab-node");
    variation("never pulled", "image-tag-typo",
              "{in: Pod/storefront, set: 'status.containerStatuses[0].state.waiting.reason', to: ErrImageNeverPull}",
              "pull-policy Deployment/storefront -> apply_patch Deployment imagePullPolicy=IfNotPresent");
    const auto revision = [](int number, const QString &image) {
        return QString(
                   "{add: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: old%1, annotations: "
                   "{deployment.kubernetes.io/revision: '%1'}, "
                   "ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: storefront, controller: true}]}, "
                   "spec: {replicas: 0, template: {spec: {containers: [{name: web, image: '%2'}]}}}}},")
            .arg(number)
            .arg(image);
    };
    variation(
        "the revision before is missing too", "image-tag-typo",
        "{in: ReplicaSet/storefront, set: 'metadata.annotations[\"deployment.kubernetes.io/revision\"]', to: '3'},"
            + revision(1, "nginx:1.26") + revision(2, "nginx:9")
            + adding("v1", "Event", "gone",
                     R"(message: 'Failed to pull image "nginx:9": docker.io/library/nginx:9: not found')"),
        "image-not-found Deployment/storefront -> apply_patch Deployment image=nginx:1.26");
}

void TestRuleVariations::faultsAroundThePod_data()
{
    addVariationColumns();
    const auto slow = [](const QString &limit) {
        return QString("{symptom: payment-service is slow}, {in: Deployment/payment, set: "
                       "'spec.template.spec.containers[0].resources.limits.cpu', to: %1}")
            .arg(limit);
    };
    variation("starved of CPU", "oom-limit-too-low+", slow("10m"),
              "cpu-limit Deployment/payment-service -> apply_patch Deployment cpu=500m");
    variation("slow with CPU to spare", "oom-limit-too-low+", slow("'1'"));
    variation("an Ingress of no class", "ingress-backend-near-miss+",
              "{in: Ingress/, set: status}, {in: Ingress/, set: spec.ingressClassName, to: egde-shop}",
              "ingress-class Ingress/shop -> apply_patch Ingress ingressClassName=ask");
    variation("an Ingress that is served all the same", "ingress-backend-near-miss+", "{drop: IngressClass/}");
    variation("an Ingress without its certificate", "ingress-backend-near-miss+",
              "{in: Ingress/, set: spec.tls, to: [{secretName: site}]}", "ingress-tls Ingress/shop");
    variation("a rule in the Corefile", "dependency-port-wrong-in-configmap+",
              "{add: {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system}, data: "
              "{Corefile: 'template ANY ANY svc.cluster.local {'}}},"
              "{log: Pod/worker, lines: ['lookup jobs-queue: no such host', 'lookup jobs-queue: no such host']}",
              "cluster-dns-config ConfigMap/coredns");

    const QString pending = "stacked-node-selector-then-readiness-path";
    const auto placed = [](const QString &field, const QString &value, const QString &refusal) {
        return QString("{in: Pod/tracking, set: spec.nodeSelector}, {in: Pod/tracking, set: 'spec.%1', to: %2}, {in: "
                       "Deployment/tracking, set: 'spec.template.spec.%1', to: %2},"
                       "{in: Pod/tracking, set: 'status.conditions[0].message', to: '%3'},")
            .arg(field, value, refusal);
    };
    const auto rival = [](const QString &container) {
        return adding("v1", "Pod", "rival",
                      QString("spec: {nodeName: lab-node, priority: 9, containers: [{name: a, %1}]}").arg(container));
    };
    const QString port = "[{containerPort: 80, hostPort: 8080, protocol: TCP}]";
    variation("a hostPort is taken", pending,
              placed("containers[0].ports", port, "no free ports") + rival("ports: " + port),
              "host-port Deployment/tracking -> apply_patch Deployment hostPort=null");
    variation("a spread over zones that there are not", pending,
              placed("topologySpreadConstraints", "[{topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]",
                     "topology spread"),
              "topology-spread Deployment/tracking -> apply_patch Deployment whenUnsatisfiable=ScheduleAnyway");
    variation(
        "preempted", pending,
        placed("containers[0].resources", "{requests: {cpu: 500m}}", "Insufficient cpu")
            + rival("resources: {requests: {cpu: 1900m}}")
            + "{in: Node/, set: status.allocatable.cpu, to: '2'}, {in: Event/tracking, set: reason, to: Preempted}",
        "preemption Pod/rival -> replace Pod cpu=ask");
}

void TestRuleVariations::faultsBeyondTheWorkload_data()
{
    addVariationColumns();
    const QString pending = "stacked-node-selector-then-readiness-path";
    const QString unseen = "{in: Pod/tracking, set: status.conditions}, {wait: 60},";
    variation("no scheduler looks", pending, unseen, "scheduler-down Deployment/tracking");
    variation("no scheduler has that name", pending,
              unseen
                  + "{in: Deployment/tracking, set: spec.template.spec.schedulerName, to: other}, {in: Pod/tracking, "
                    "set: spec.schedulerName, to: other}",
              "unknown-scheduler Deployment/tracking -> apply_patch Deployment schedulerName=default-scheduler");
    variation("a scheduling gate", pending,
              "{in: Pod/tracking, set: 'status.conditions[0].reason', to: SchedulingGated}",
              "scheduling-gate Deployment/tracking");
    variation("a policy denies the pod", "pod-security-refuses-pods",
              "{in: Event/status-page, set: message, to: 'admission webhook denied the request: no owner'}",
              "admission-denied Deployment/status-page");
    variation("the registry is down", "pull-secret-not-referenced",
              "{drop: Event/portal}, {in: Pod/portal, set: 'status.containerStatuses[0].state.waiting.message', to: "
              "'dial tcp: i/o timeout'}",
              "registry-unreachable Deployment/portal");
    variation("nothing provisions the volume", "storage-class-near-miss",
              adding("storage.k8s.io/v1", "StorageClass", "local-sdd-shop", "provisioner: example.com/disks"),
              "provisioning PersistentVolumeClaim/counters-data");
    variation("a Job ran out of time", "job-script-not-executable",
              "{drop: Pod/seed-products}, {in: Job/seed-products, set: status.conditions, to: [{type: Failed, status: "
              "'True', reason: DeadlineExceeded}]}",
              "job-deadline Job/seed-products");
    variation("the dependency is back", "frontend-victim-of-redis-selector",
              "{in: Service/redis, set: spec.selector.role, to: primary}, {in: Service/redis, set: "
              "'metadata.managedFields[0].time', to: '2999-01-01T00:00:00Z'},"
              "{in: Pod/frontend, set: 'status.containerStatuses[0].state', to: {waiting: {reason: CrashLoopBackOff}}}",
              "back-off Deployment/frontend -> restart_pod Deployment");
    variation("a route's Gateway dangles", "oom-limit-too-low+",
              adding("gateway.networking.k8s.io/v1", "Gateway", "public", "spec: {}")
                  + adding("gateway.networking.k8s.io/v1", "HTTPRoute", "pay", "spec: {parentRefs: [{name: pubilc}]}"),
              "route-parent HTTPRoute/pay -> apply_patch HTTPRoute name=public");

    const QString set = "statefulset-stuck-on-bad-revision+";
    const QString held = "{in: StatefulSet/, set: spec.updateStrategy.rollingUpdate.partition, to: 1}, {in: "
                         "StatefulSet/, set: status.updateRevision, to: next},";
    variation("a partition that is complained of", set, held + "{symptom: leaderboard still runs the old version}",
              "rollout-partition StatefulSet/leaderboard -> apply_patch StatefulSet partition=0");
    variation("a partition that is not", set, held + "{symptom: ''}");
    variation("a pod name under the wrong Service", set,
              "{in: StatefulSet/, set: spec.serviceName, to: peers}, {log: Pod/leaderboard, lines: ['lookup "
              "leaderboard-0.leaderboard: no such host']}",
              "pod-dns StatefulSet/leaderboard");
}

void TestRuleVariations::forbiddenIsNeitherMissingNorHealthy()
{
    QCOMPARE(verdictOf(Recording("secret-missing", "repaired").change("{forbid: Secret}").diagnose()), "");
    QCOMPARE(verdictOf(Recording("secret-missing", "staged").change("{forbid: Secret}").diagnose()),
             "missing-reference Secret/gateway-credentials -> create Secret api-key=ask");
    QCOMPARE(Recording("oom-limit-too-low", "staged").change("{forbid: Pod}").diagnose().gaps,
             QStringList{"Pod objects in shop could not be read."});
}

void TestRuleVariations::listsRecentChanges()
{
    const QString release =
        "{add: {apiVersion: v1, kind: Secret, metadata: {name: r, creationTimestamp: '2999-01-01T00:00:00Z', labels: "
        "{owner: helm, name: checkout, version: '7', status: failed}}}}";
    const auto changes = Recording("bad-release-with-innocent-change", "staged").change(release).diagnose().changes;
    QCOMPARE(changes.value(0).what, "Helm release checkout, revision 7: failed");
    QCOMPARE(changes.value(1).what, "rolled out a change to CART_STORE, BANNER, memory");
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
