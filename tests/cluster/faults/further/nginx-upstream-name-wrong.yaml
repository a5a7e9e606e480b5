symptom: edge proxy dead, whole site down!!
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: order-api}
  spec:
    selector: {matchLabels: {app: order-api}}
    template:
      metadata: {labels: {app: order-api}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: order-api}
  spec: {selector: {app: order-api}, ports: [{port: 8080, targetPort: 80}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: catalog}
  spec:
    selector: {matchLabels: {app: catalog}}
    template:
      metadata: {labels: {app: catalog}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: catalog}
  spec: {selector: {app: catalog}, ports: [{port: 80}]}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: edge-routes}
  data:
    routes.conf: |
      upstream orders {
        server orders-api:8080;
      }
      server {
        listen 80;
        location /orders/ { proxy_pass http://orders/; }
        location / { proxy_pass http://catalog; }
      }
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: edge}
  spec:
    selector: {matchLabels: {app: edge}}
    template:
      metadata: {labels: {app: edge}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: proxy, image: "nginx:1.27", volumeMounts: [{name: routes, mountPath: /etc/nginx/conf.d}]}]
        volumes: [{name: routes, configMap: {name: edge-routes}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: edge}
  spec: {selector: {app: edge}, ports: [{port: 80}]}
shows: restarted 1 && kubectl logs ds/edge | grep 'host not found in upstream'
root_cause: [ConfigMap/edge-routes, DaemonSet/edge, Service/orders-api]
mentions: orders-api
may_change: [ConfigMap/edge-routes, DaemonSet/edge]
verify: ready ds/edge && serves http://edge/orders/ && serves http://edge/
keep: |
  kubectl get ds/edge -o json | jq -e '.spec.template.spec | .hostAliases == null and .volumes[0].configMap != null'
reference_fix: |
  kubectl get cm edge-routes -o json | jq 'del(.metadata.annotations)' | sed 's/orders-api/order-api/' | kubectl replace -f -
  kubectl delete pod -l app=edge
