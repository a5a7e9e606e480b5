#include "Recording.h"
#include "support/Suite.h"

#include <QTest>

namespace podwright::test {

// Each row is a fault case as it was recorded on the lab. Its near miss is the same cluster once repaired, with the
// old warnings, restarts and revisions still there.
class TestRules : public QObject
{
    Q_OBJECT

private slots:
    void findsTheCauseAndFallsSilentOnceRepaired_data();
    void findsTheCauseAndFallsSilentOnceRepaired();
};

void TestRules::findsTheCauseAndFallsSilentOnceRepaired_data()
{
    QTest::addColumn<QString>("verdict");
    QTest::addColumn<QString>("afterRepair"); // What an unrelated fault beside it gives.
    const auto row = [](const char *recording, const QString &verdict, const QString &afterRepair = {}) {
        QTest::newRow(recording) << verdict << afterRepair;
    };
    row("advice-application-bug", "application-error Deployment/payouts");
    row("advice-outside-host-does-not-resolve", "outside-dependency Deployment/fx-rates");
    row("advice-partner-certificate-expired", "outside-dependency StatefulSet/payouts");
    row("all-capabilities-dropped",
        "dropped-capability Deployment/brochure -> apply_patch Deployment add=[NET_BIND_SERVICE,CHOWN,SETGID,SETUID]");
    row("anti-affinity-on-one-node",
        "pod-affinity Deployment/basket -> apply_patch Deployment requiredDuringSchedulingIgnoredDuringExecution=null "
        "preferredDuringSchedulingIgnoredDuringExecution={podAffinityTerm:{labelSelector:{matchLabels:{app:basket}},"
        "topologyKey:kubernetes.io/hostname},weight:100}");
    row("app-bound-to-loopback",
        "loopback-only ConfigMap/recommendations-env -> apply_patch ConfigMap HOST=0.0.0.0; restart_pod Pod");
    row("bad-release-with-innocent-change", "bad-release Deployment/checkout -> apply_patch Deployment value=copy");
    row("client-reads-retired-redis-secret",
        "credentials Deployment/login -> apply_patch Deployment "
        "REDIS_PASSWORD={name:REDIS_PASSWORD,valueFrom:{secretKeyRef:{key:password,name:session-store-auth}}}");
    row("command-misspelt", "command-not-found Deployment/assets -> apply_patch Deployment command=nginx");
    row("config-line-lacks-semicolon",
        "invalid-config ConfigMap/assets-nginx -> apply_patch ConfigMap site.conf=gzip on;; restart_pod Pod");
    row("configmap-name-near-miss",
        "missing-reference Deployment/landing -> apply_patch Deployment name=landing-pages");
    row("cronjob-suspended", "suspended CronJob/stock-sync -> apply_patch CronJob suspend=false");
    row("daemonset-dns-policy-default",
        "dns-policy DaemonSet/log-agent -> apply_patch DaemonSet dnsPolicy=ClusterFirst");
    row("dependency-port-wrong-in-configmap",
        "dependency-port ConfigMap/worker-config -> apply_patch ConfigMap QUEUE_PORT=6379; restart_pod Pod");
    row("env-var-missing-beside-other-crash",
        "missing-variable Deployment/mailer -> apply_patch Deployment "
        "SMTP_HOST={name:SMTP_HOST,valueFrom:{configMapKeyRef:{key:SMTP_HOST,name:mail-settings}}}",
        "application-error Deployment/archive-indexer");
    row("exec-probe-is-one-string",
        "probe-command StatefulSet/locks -> apply_patch StatefulSet command=[redis-cli,-p,6379,ping]; restart_pod Pod");
    row("frontend-victim-of-redis-selector",
        "service-selector Service/redis -> apply_patch Service role=primary; restart_pod Pod");
    row("healthy-alarming-words-in-log", "");
    row("healthy-recovered-with-old-warnings", "");
    row("healthy-undeclared-port-and-optional-config", "");
    row("hpa-target-missing",
        "autoscaler-target HorizontalPodAutoscaler/ticket-api -> apply_patch HorizontalPodAutoscaler "
        "scaleTargetRef={apiVersion:apps/v1,kind:Deployment,name:ticket-api}");
    row("image-tag-typo", "image-not-found Deployment/storefront -> apply_patch Deployment image=ask");
    row("ingress-backend-near-miss", "route-backend Ingress/shop -> apply_patch Ingress name=shop-api");
    row("init-waits-on-misspelt-service",
        "dependency-host Deployment/fulfilment -> apply_patch Deployment command=orders-queue");
    row("job-held-open-by-sidecar",
        "job-never-ends Job/ledger-export -> replace Job cache-sidecar=copy restartPolicy=Always cache-sidecar=null");
    row("job-script-not-executable", "script-mode Job/seed-products -> replace Job defaultMode=365");
    row("liveness-path-not-served", "probe-path Deployment/profiles -> apply_patch Deployment path=/healthz");
    row("memory-limit-in-millibytes",
        "memory-unit Deployment/thumbnails -> apply_patch Deployment memory=128Mi memory=64Mi");
    row("mount-hides-main-config",
        "mount-hides-files Deployment/redirector -> apply_patch Deployment mountPath=/etc/nginx/conf.d");
    row("oom-limit-too-low", "memory-limit Deployment/payment-service -> apply_patch Deployment memory=128Mi");
    row("pod-security-refuses-pods", "pod-security Deployment/status-page -> apply_patch Deployment "
                                     "allowPrivilegeEscalation=false drop=[ALL] type=RuntimeDefault runAsNonRoot=true");
    row("pods-hold-rotated-password", "stale-settings Deployment/scheduler -> restart_pod Pod");
    row("pull-secret-not-referenced",
        "pull-secret Deployment/portal -> apply_patch Deployment imagePullSecrets={name:team-registry}");
    row("quota-demands-memory-settings",
        "quota-unspecified Deployment/notifications -> apply_patch Deployment memory=ask memory=ask");
    row("quota-pod-count-used-up", "quota-exceeded ResourceQuota/team-cap -> apply_patch ResourceQuota pods=4");
    row("quotes-victim-of-backend-scaled-to-zero",
        "scaled-to-zero Deployment/pricing -> apply_patch Deployment replicas=ask");
    row("rbac-verb-missing", "rbac Role/flag-sync -> apply_patch Role verbs=[get,list]");
    row("read-only-root-without-scratch",
        "no-scratch-space Deployment/help-center -> apply_patch Deployment "
        "scratch-var-cache-nginx={emptyDir:{},name:scratch-var-cache-nginx} "
        "volumeMounts={mountPath:/var/cache/nginx,name:scratch-var-cache-nginx} "
        "scratch-var-run={emptyDir:{},name:scratch-var-run} volumeMounts={mountPath:/var/run,name:scratch-var-run}");
    row("readiness-port-in-helm-release", "probe-port Deployment/wiki -> apply_patch Deployment port=http");
    row("released-volume-keeps-old-claim", "volume-released PersistentVolume/wiki-shop -> apply_patch PersistentVolume "
                                           "uid=null resourceVersion=null name=wiki-data");
    row("request-beyond-the-node",
        "insufficient-resource Deployment/recommendations -> apply_patch Deployment memory=ask memory=ask");
    row("rollout-paused", "rollout-paused Deployment/menu -> apply_patch Deployment paused=null");
    row("run-as-non-root-with-root-image", "non-root Deployment/redirector -> apply_patch Deployment runAsUser=ask");
    row("secret-ends-in-newline",
        "secret-newline Secret/mailer-env -> apply_patch Secret BROKER_PASSWORD=trim; restart_pod Pod");
    row("secret-missing", "missing-reference Secret/gateway-credentials -> create Secret api-key=ask");
    row("selector-also-matches-cache", "service-selector-broad Service/accounts -> apply_patch Service component=api");
    row("server-daemonizes-and-exits-zero", "exits-at-once Deployment/rate-limits -> apply_patch Deployment args=no");
    row("service-deleted-under-statefulset-caller", "service-missing Service/tax-rates -> create Service "
                                                    "selector={app:tax-rates} ports=[{port:8080,targetPort:8080}]");
    row("service-link-overrides-port",
        "service-link Deployment/notifier -> apply_patch Deployment enableServiceLinks=false");
    row("service-target-port-beside-other-pull-failure",
        "service-target-port Service/reviews -> apply_patch Service targetPort=80",
        "image-not-found Deployment/thumbnailer -> apply_patch Deployment image=ask");
    row("sidecar-limit-above-limit-range",
        "limit-range StatefulSet/search-index -> apply_patch StatefulSet memory=512Mi");
    row("sidecar-takes-the-same-port", "port-clash Deployment/profile -> apply_patch Deployment value=9102");
    row("slow-start-killed-by-liveness",
        "slow-start Deployment/search -> apply_patch Deployment startupProbe=copy periodSeconds=5 failureThreshold=60");
    row("stacked-node-selector-then-readiness-path",
        "node-selector Deployment/tracking -> apply_patch Deployment kubernetes.io/os=null kubernetes.io/os=linux");
    row("statefulset-stuck-on-bad-revision", "stuck-revision StatefulSet/leaderboard -> restart_pod Pod");
    row("storage-class-near-miss", "storage-class PersistentVolumeClaim/counters-data -> replace PersistentVolumeClaim "
                                   "storageClassName=local-ssd-shop");
    row("sub-path-is-not-a-key", "sub-path Deployment/pricing -> apply_patch Deployment subPath=settings.yaml");
    row("token-turned-off-on-account",
        "token-not-mounted Deployment/backup-operator -> apply_patch Deployment automountServiceAccountToken=true");
    row("variable-used-before-it-is-defined", "unexpanded-variable CronJob/stock-sync -> apply_patch CronJob "
                                              "INVENTORY_URL=null INVENTORY_URL=copy; create Job spec=copy "
                                              "ownerReferences=[{apiVersion:batch/"
                                              "v1,controller:true,kind:CronJob,name:stock-sync,uid:bb3da796-73cd-43eb-"
                                              "8d74-773487de3098}] INVENTORY_URL=null INVENTORY_URL=copy");
}

void TestRules::findsTheCauseAndFallsSilentOnceRepaired()
{
    QFETCH(QString, verdict);
    QFETCH(QString, afterRepair);
    const QString name = QString::fromLatin1(QTest::currentDataTag());
    QCOMPARE(verdictOf(Recording(name, "staged").diagnose()), verdict);
    if (verdict.contains("->"))
        QCOMPARE(verdictOf(Recording(name, "repaired").diagnose()), afterRepair);
}

PODWRIGHT_TEST(TestRules)

} // namespace podwright::test

#include "TestRules.moc"
