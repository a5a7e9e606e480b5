- recording: command-misspelt
  fires: "command-not-found Deployment/assets -> apply_patch Deployment command=nginx"
  nearMiss: {repaired: true}
- recording: server-daemonizes-and-exits-zero
  fires: "exits-at-once Deployment/rate-limits -> apply_patch Deployment args=no"
  nearMiss: {repaired: true}
- recording: image-tag-typo
  fires: "image-not-found Deployment/storefront -> apply_patch Deployment image=ask"
  nearMiss: {repaired: true}
- recording: oom-limit-too-low
  fires: "memory-limit Deployment/payment-service -> apply_patch Deployment memory=128Mi"
  nearMiss: {repaired: true}
- recording: memory-limit-in-millibytes
  fires: "memory-unit Deployment/thumbnails -> apply_patch Deployment memory=128Mi memory=64Mi"
  nearMiss: {repaired: true}
- recording: exec-probe-is-one-string
  fires: "probe-command StatefulSet/locks -> apply_patch StatefulSet command=[redis-cli,-p,6379,ping]; restart_pod StatefulSet"
  nearMiss: {repaired: true}
- recording: liveness-path-not-served
  fires: "probe-path Deployment/profiles -> apply_patch Deployment path=/healthz"
  nearMiss: {repaired: true}
- recording: readiness-port-in-helm-release
  fires: "probe-port Deployment/wiki -> apply_patch Deployment port=http"
  nearMiss: {repaired: true}
- recording: pull-secret-not-referenced
  fires: "pull-secret Deployment/portal -> apply_patch Deployment imagePullSecrets={name:team-registry}"
  nearMiss: {repaired: true}
- recording: job-script-not-executable
  fires: "script-mode Job/seed-products -> replace Job defaultMode=365"
  nearMiss: {repaired: true}
- recording: slow-start-killed-by-liveness
  fires: "slow-start Deployment/search -> apply_patch Deployment startupProbe=copy periodSeconds=5 failureThreshold=60"
  nearMiss: {repaired: true}
