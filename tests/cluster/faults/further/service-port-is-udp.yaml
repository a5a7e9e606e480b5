symptom: nothing can reach geoip through its service, pod is ready and endpoints are there
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: geoip}
  spec:
    selector: {matchLabels: {app: geoip}}
    template:
      metadata: {labels: {app: geoip}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}], readinessProbe: {httpGet: {path: /, port: 80}, periodSeconds: 3, timeoutSeconds: 3}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: geoip}
  spec: {selector: {app: geoip}, ports: [{name: http, port: 8053, targetPort: 80, protocol: UDP}]}
shows: ready deploy/geoip
root_cause: [Service/geoip]
mentions: udp|protocol
may_change: [Service/geoip]
verify: serves http://geoip:8053
reference_fix: |
  kubectl patch service geoip --type json -p '[{"op": "replace", "path": "/spec/ports/0/protocol", "value": "TCP"}]'
