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
    variation("a pod's address stands for its headless Service", "dependency-port-wrong-in-configmap",
              "{in: Service/jobs-queue, set: spec.clusterIP, to: None}, {log: Pod/worker, lines: ['connect "
              "ECONNREFUSED 10.244.0.9:6397', 'connect ECONNREFUSED 10.244.0.9:6397']}",
              "dependency-port ConfigMap/worker-config -> apply_patch ConfigMap QUEUE_PORT=6379; restart_pod Pod");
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
    variation(
        "a policy blocks DNS", calls,
        policy("{policyTypes: [Egress], podSelector: {matchLabels: {app: worker}}}")
            + "{log: Pod/worker, lines: ['getaddrinfo EAI_AGAIN jobs-queue', 'getaddrinfo EAI_AGAIN jobs-queue']}",
        "network-policy-dns NetworkPolicy/guard -> apply_patch NetworkPolicy "
        "egress={ports:[{port:53,protocol:UDP},{port:53,protocol:TCP}],"
        "to:[{namespaceSelector:{matchLabels:{kubernetes.io/metadata.name:kube-system}}}]}");

    const QString pending = "stacked-node-selector-then-readiness-path";
    const QString fits = "{in: Pod/tracking, set: spec.nodeSelector},";
    const QString cordon = fits + "{in: Node/, set: spec.unschedulable, to: true},";
    variation("a cordoned node", pending, cordon, "node-cordoned Node/lab-node -> apply_patch Node unschedulable=null");
    variation("a draining node stays cordoned", pending,
              cordon + "{in: Node/, set: spec.taints, to: [{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}]}",
              "node-cordoned Node/lab-node");
    variation("an untolerated taint", pending,
              fits + "{in: Node/, set: spec.taints, to: [{key: team, value: maps, effect: NoSchedule}]}",
              "taint Deployment/tracking -> apply_patch Deployment "
              "tolerations={effect:NoSchedule,key:team,operator:Equal,value:maps}");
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
