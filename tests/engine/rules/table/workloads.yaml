- recording: advice-application-bug
  fires: "application-error Deployment/payouts"
- recording: hpa-target-missing
  fires: "autoscaler-target HorizontalPodAutoscaler/ticket-api -> apply_patch HorizontalPodAutoscaler scaleTargetRef={apiVersion:apps/v1,kind:Deployment,name:ticket-api}"
  nearMiss: {repaired: true}
- recording: bad-release-with-innocent-change
  fires: "bad-release Deployment/checkout -> apply_patch Deployment value=copy"
  nearMiss: {repaired: true}
- recording: job-held-open-by-sidecar
  fires: "job-never-ends Job/ledger-export -> replace Job cache-sidecar=copy restartPolicy=Always cache-sidecar=null"
  nearMiss: {repaired: true}
- recording: configmap-name-near-miss
  fires: "missing-reference Deployment/landing -> apply_patch Deployment name=landing-pages"
  nearMiss: {repaired: true}
- recording: secret-missing
  fires: "missing-reference Secret/gateway-credentials -> create Secret api-key=ask"
  nearMiss: {repaired: true}
- recording: rollout-paused
  fires: "rollout-paused Deployment/menu -> apply_patch Deployment paused=null"
  nearMiss: {repaired: true}
- recording: quotes-victim-of-backend-scaled-to-zero
  fires: "scaled-to-zero Deployment/pricing -> apply_patch Deployment replicas=ask"
  nearMiss: {repaired: true}
- recording: pods-hold-rotated-password
  fires: "stale-settings Deployment/scheduler -> restart_pod Deployment"
  nearMiss: {repaired: true}
- recording: statefulset-stuck-on-bad-revision
  fires: "stuck-revision StatefulSet/leaderboard -> restart_pod StatefulSet"
  nearMiss: {repaired: true}
- recording: cronjob-suspended
  fires: "suspended CronJob/stock-sync -> apply_patch CronJob suspend=false"
  nearMiss: {repaired: true}
