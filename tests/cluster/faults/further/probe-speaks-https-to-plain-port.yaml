symptom: node-info never goes ready, curl to the pod ip works fine
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: node-info}
  spec:
    selector: {matchLabels: {app: node-info}}
    template:
      metadata: {labels: {app: node-info}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: web
          image: nginx:1.27
          ports: [{name: web, containerPort: 80}]
          readinessProbe: {httpGet: {path: /, port: web, scheme: HTTPS}, periodSeconds: 3, timeoutSeconds: 3}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: node-info}
  spec: {selector: {app: node-info}, ports: [{port: 80, targetPort: web}]}
shows: event_shows 'HTTP response to HTTPS client'
root_cause: [DaemonSet/node-info]
mentions: https|scheme|tls
may_change: [DaemonSet/node-info]
verify: ready ds/node-info && serves http://node-info
keep: |
  kubectl get ds/node-info -o json | jq -e '.spec.template.spec | .containers[0].readinessProbe.httpGet != null'
reference_fix: |
  kubectl patch ds/node-info --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/httpGet/scheme", "value": "HTTP"}]'
