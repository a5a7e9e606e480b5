- recording: init-waits-on-misspelt-service
  fires: "dependency-host Deployment/fulfilment -> apply_patch Deployment command=orders-queue"
  nearMiss: {repaired: true}
- recording: dependency-port-wrong-in-configmap
  fires: "dependency-port ConfigMap/worker-config -> apply_patch ConfigMap QUEUE_PORT=6379; restart_pod Deployment"
  nearMiss: {repaired: true}
- recording: daemonset-dns-policy-default
  fires: "dns-policy DaemonSet/log-agent -> apply_patch DaemonSet dnsPolicy=ClusterFirst"
  nearMiss: {repaired: true}
- recording: app-bound-to-loopback
  fires: "loopback-only ConfigMap/recommendations-env -> apply_patch ConfigMap HOST=0.0.0.0; restart_pod Deployment"
  nearMiss: {repaired: true}
- recording: advice-outside-host-does-not-resolve
  fires: "outside-dependency Deployment/fx-rates"
- recording: advice-partner-certificate-expired
  fires: "outside-dependency StatefulSet/payouts"
- recording: sidecar-takes-the-same-port
  fires: "port-clash Deployment/profile -> apply_patch Deployment value=9102"
  nearMiss: {repaired: true}
- recording: ingress-backend-near-miss
  fires: "route-backend Ingress/shop -> apply_patch Ingress name=shop-api"
  nearMiss: {repaired: true}
- recording: service-deleted-under-statefulset-caller
  fires: "service-missing Service/tax-rates -> create Service selector={app:tax-rates} ports=[{port:8080,targetPort:8080}]"
  nearMiss: {repaired: true}
- recording: frontend-victim-of-redis-selector
  fires: "service-selector Service/redis -> apply_patch Service role=primary; restart_pod Deployment"
  nearMiss: {repaired: true}
- recording: selector-also-matches-cache
  fires: "service-selector-broad Service/accounts -> apply_patch Service component=api"
  nearMiss: {repaired: true}
- recording: service-target-port-beside-other-pull-failure
  fires: "service-target-port Service/reviews -> apply_patch Service targetPort=80"
  nearMiss: {repaired: true, gives: "image-not-found Deployment/thumbnailer -> apply_patch Deployment image=ask"}
