# What the rules make of each recording as it was staged: `rule Kind/name -> steps`, or nothing for a healthy one.
# Once repaired it must give nothing, or `afterRepair` when an unrelated fault was staged beside it.
advice-application-bug:
  staged: "application-error Deployment/payouts"
advice-outside-host-does-not-resolve:
  staged: "outside-dependency Deployment/fx-rates"
advice-partner-certificate-expired:
  staged: "outside-dependency StatefulSet/payouts"
all-capabilities-dropped:
  staged: "dropped-capability Deployment/brochure -> apply_patch Deployment add=[NET_BIND_SERVICE,CHOWN,SETGID,SETUID]"
anti-affinity-on-one-node:
  staged: "pod-affinity Deployment/basket -> apply_patch Deployment requiredDuringSchedulingIgnoredDuringExecution=null preferredDuringSchedulingIgnoredDuringExecution={podAffinityTerm:{labelSelector:{matchLabels:{app:basket}},topologyKey:kubernetes.io/hostname},weight:100}"
app-bound-to-loopback:
  staged: "loopback-only ConfigMap/recommendations-env -> apply_patch ConfigMap HOST=0.0.0.0; restart_pod Deployment"
bad-release-with-innocent-change:
  staged: "bad-release Deployment/checkout -> apply_patch Deployment value=copy"
client-reads-retired-redis-secret:
  staged: "credentials Deployment/login -> apply_patch Deployment REDIS_PASSWORD={name:REDIS_PASSWORD,valueFrom:{secretKeyRef:{key:password,name:session-store-auth}}}"
command-misspelt:
  staged: "command-not-found Deployment/assets -> apply_patch Deployment command=nginx"
config-line-lacks-semicolon:
  staged: "invalid-config ConfigMap/assets-nginx -> apply_patch ConfigMap site.conf=gzip on;; restart_pod StatefulSet"
configmap-name-near-miss:
  staged: "missing-reference Deployment/landing -> apply_patch Deployment name=landing-pages"
cronjob-suspended:
  staged: "suspended CronJob/stock-sync -> apply_patch CronJob suspend=false"
daemonset-dns-policy-default:
  staged: "dns-policy DaemonSet/log-agent -> apply_patch DaemonSet dnsPolicy=ClusterFirst"
dependency-port-wrong-in-configmap:
  staged: "dependency-port ConfigMap/worker-config -> apply_patch ConfigMap QUEUE_PORT=6379; restart_pod Deployment"
env-var-missing-beside-other-crash:
  staged: "missing-variable Deployment/mailer -> apply_patch Deployment SMTP_HOST={name:SMTP_HOST,valueFrom:{configMapKeyRef:{key:SMTP_HOST,name:mail-settings}}}"
  afterRepair: "application-error Deployment/archive-indexer"
exec-probe-is-one-string:
  staged: "probe-command StatefulSet/locks -> apply_patch StatefulSet command=[redis-cli,-p,6379,ping]; restart_pod StatefulSet"
frontend-victim-of-redis-selector:
  staged: "service-selector Service/redis -> apply_patch Service role=primary; restart_pod Deployment"
healthy-alarming-words-in-log:
  staged: ""
healthy-recovered-with-old-warnings:
  staged: ""
healthy-undeclared-port-and-optional-config:
  staged: ""
hpa-target-missing:
  staged: "autoscaler-target HorizontalPodAutoscaler/ticket-api -> apply_patch HorizontalPodAutoscaler scaleTargetRef={apiVersion:apps/v1,kind:Deployment,name:ticket-api}"
image-tag-typo:
  staged: "image-not-found Deployment/storefront -> apply_patch Deployment image=ask"
ingress-backend-near-miss:
  staged: "route-backend Ingress/shop -> apply_patch Ingress name=shop-api"
init-waits-on-misspelt-service:
  staged: "dependency-host Deployment/fulfilment -> apply_patch Deployment command=orders-queue"
job-held-open-by-sidecar:
  staged: "job-never-ends Job/ledger-export -> replace Job cache-sidecar=copy restartPolicy=Always cache-sidecar=null"
job-script-not-executable:
  staged: "script-mode Job/seed-products -> replace Job defaultMode=365"
liveness-path-not-served:
  staged: "probe-path Deployment/profiles -> apply_patch Deployment path=/healthz"
memory-limit-in-millibytes:
  staged: "memory-unit Deployment/thumbnails -> apply_patch Deployment memory=128Mi memory=64Mi"
mount-hides-main-config:
  staged: "mount-hides-files Deployment/redirector -> apply_patch Deployment mountPath=/etc/nginx/conf.d"
oom-limit-too-low:
  staged: "memory-limit Deployment/payment-service -> apply_patch Deployment memory=128Mi"
pod-security-refuses-pods:
  staged: "pod-security Deployment/status-page -> apply_patch Deployment allowPrivilegeEscalation=false drop=[ALL] type=RuntimeDefault runAsNonRoot=true"
pods-hold-rotated-password:
  staged: "stale-settings Deployment/scheduler -> restart_pod Deployment"
pull-secret-not-referenced:
  staged: "pull-secret Deployment/portal -> apply_patch Deployment imagePullSecrets={name:team-registry}"
quota-demands-memory-settings:
  staged: "quota-unspecified Deployment/notifications -> apply_patch Deployment memory=ask memory=ask"
quota-pod-count-used-up:
  staged: "quota-exceeded ResourceQuota/team-cap -> apply_patch ResourceQuota pods=4"
quotes-victim-of-backend-scaled-to-zero:
  staged: "scaled-to-zero Deployment/pricing -> apply_patch Deployment replicas=ask"
rbac-verb-missing:
  staged: "rbac Role/flag-sync -> apply_patch Role verbs=[get,list]"
read-only-root-without-scratch:
  staged: "no-scratch-space Deployment/help-center -> apply_patch Deployment scratch-var-cache-nginx={emptyDir:{},name:scratch-var-cache-nginx} volumeMounts={mountPath:/var/cache/nginx,name:scratch-var-cache-nginx} scratch-var-run={emptyDir:{},name:scratch-var-run} volumeMounts={mountPath:/var/run,name:scratch-var-run}"
readiness-port-in-helm-release:
  staged: "probe-port Deployment/wiki -> apply_patch Deployment port=http"
released-volume-keeps-old-claim:
  staged: "volume-released PersistentVolume/wiki-shop -> apply_patch PersistentVolume uid=null resourceVersion=null name=wiki-data"
request-beyond-the-node:
  staged: "insufficient-resource Deployment/recommendations -> apply_patch Deployment memory=ask memory=ask"
rollout-paused:
  staged: "rollout-paused Deployment/menu -> apply_patch Deployment paused=null"
run-as-non-root-with-root-image:
  staged: "non-root Deployment/redirector -> apply_patch Deployment runAsUser=ask"
secret-ends-in-newline:
  staged: "secret-newline Secret/mailer-env -> apply_patch Secret BROKER_PASSWORD=trim; restart_pod StatefulSet"
secret-missing:
  staged: "missing-reference Secret/gateway-credentials -> create Secret api-key=ask"
selector-also-matches-cache:
  staged: "service-selector-broad Service/accounts -> apply_patch Service component=api"
server-daemonizes-and-exits-zero:
  staged: "exits-at-once Deployment/rate-limits -> apply_patch Deployment args=no"
service-deleted-under-statefulset-caller:
  staged: "service-missing Service/tax-rates -> create Service selector={app:tax-rates} ports=[{port:8080,targetPort:8080}]"
service-link-overrides-port:
  staged: "service-link Deployment/notifier -> apply_patch Deployment enableServiceLinks=false"
service-target-port-beside-other-pull-failure:
  staged: "service-target-port Service/reviews -> apply_patch Service targetPort=80"
  afterRepair: "image-not-found Deployment/thumbnailer -> apply_patch Deployment image=ask"
sidecar-limit-above-limit-range:
  staged: "limit-range StatefulSet/search-index -> apply_patch StatefulSet memory=512Mi"
sidecar-takes-the-same-port:
  staged: "port-clash Deployment/profile -> apply_patch Deployment value=9102"
slow-start-killed-by-liveness:
  staged: "slow-start Deployment/search -> apply_patch Deployment startupProbe=copy periodSeconds=5 failureThreshold=60"
stacked-node-selector-then-readiness-path:
  staged: "node-selector Deployment/tracking -> apply_patch Deployment kubernetes.io/os=null kubernetes.io/os=linux"
statefulset-stuck-on-bad-revision:
  staged: "stuck-revision StatefulSet/leaderboard -> restart_pod StatefulSet"
storage-class-near-miss:
  staged: "storage-class PersistentVolumeClaim/counters-data -> replace PersistentVolumeClaim storageClassName=local-ssd-shop"
sub-path-is-not-a-key:
  staged: "sub-path Deployment/pricing -> apply_patch Deployment subPath=settings.yaml"
token-turned-off-on-account:
  staged: "token-not-mounted Deployment/backup-operator -> apply_patch Deployment automountServiceAccountToken=true"
variable-used-before-it-is-defined:
  staged: "unexpanded-variable CronJob/stock-sync -> apply_patch CronJob INVENTORY_URL=null INVENTORY_URL=copy; create Job spec=copy ownerReferences=[{apiVersion:batch/v1,controller:true,kind:CronJob,name:stock-sync,uid:bb3da796-73cd-43eb-8d74-773487de3098}] INVENTORY_URL=null INVENTORY_URL=copy"
