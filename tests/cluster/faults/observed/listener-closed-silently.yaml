symptom: cant reach the reports page. pods green, logs say nothing
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: reports
  data:
    server.js: |
      const http = require('http');
      const api = http.createServer((req, res) => res.end('report')).listen(8080, () => console.log('api listening on :8080'));
      http.createServer((req, res) => res.end('ok')).listen(9090, () => console.log('admin listening on :9090'));
      setTimeout(() => api.close(), 1000);
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: reports
  spec:
    selector:
      app: reports
    ports:
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: reports
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: reports
    template:
      metadata:
        labels:
          app: reports
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: reports
          image: node:20
          command:
          - node
          - /app/server.js
          volumeMounts:
          - name: files
            mountPath: /app
          ports:
          - containerPort: 8080
          readinessProbe:
            httpGet:
              path: /healthz
              port: 9090
            initialDelaySeconds: 4
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: reports
then: |
  kubectl rollout status deployment/reports --timeout 110s
shows: ready deploy/reports && ! serves http://reports/
root_cause:
- Deployment/reports
- ConfigMap/reports
- Service/reports
mentions: refus|not listen|nothing listens|8080
telling: refused
may_change:
- Deployment/reports
- ConfigMap/reports
verify: ready deploy/reports && serves http://reports/
reference_fix: |
  # Stands in for a fixed release.
  kubectl get cm reports -o json | jq --arg a 'api.close()' --arg b '{}' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/reports
