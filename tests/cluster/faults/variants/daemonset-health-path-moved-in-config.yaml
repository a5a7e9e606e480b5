symptom: pods run but never get traffic
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: portal-conf}
  data:
    default.conf: |
      server {
        listen 8080;
        location = /-/ready { return 200 "ready"; }
        location /v1/ { return 200 "{}"; }
        location / { return 404; }
      }
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: node-portal}
  spec:
    selector:
      matchLabels: {app: node-portal}
    template:
      metadata:
        labels: {app: node-portal}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: conf
          configMap: {name: portal-conf}
        containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
          ports:
          - {name: web, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /ready, port: web}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: node-portal}
  spec:
    selector: {app: node-portal}
    ports:
    - {port: 80, targetPort: web}
shows: event_shows 'Readiness probe failed.*404'
root_cause: [DaemonSet/node-portal]
mentions: /ready|readiness
may_change: [DaemonSet/node-portal, ConfigMap/portal-conf]
verify: |
  ready ds/node-portal
  serves http://node-portal/v1/
keep: kubectl get ds/node-portal -o json | jq -e '.spec.template.spec | .containers[0].readinessProbe.httpGet != null'
reference_fix: 'kubectl patch ds/node-portal --type json -p ''[{"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/httpGet/path", "value": "/-/ready"}]'''
