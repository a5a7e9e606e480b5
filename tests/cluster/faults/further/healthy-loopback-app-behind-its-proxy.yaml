symptom: anything wrong with the admin app? ports look inconsistent to me
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: admin-proxy}
  data:
    default.conf: |
      server { listen 8443; location / { proxy_pass http://127.0.0.1:3000; } }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: admin}
  spec:
    selector: {matchLabels: {app: admin}}
    template:
      metadata: {labels: {app: admin}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          env: [{name: HOST, value: 127.0.0.1}, {name: PORT, value: "3000"}]
          ports: [{containerPort: 3000}]
          command: [sh, -c, 'echo admin >/tmp/index.html; echo "Server listening at http://$HOST:$PORT"; exec httpd -f -p "$HOST:$PORT" -h /tmp']
        - name: proxy
          image: nginx:1.27
          readinessProbe: {httpGet: {path: /, port: 8443}, initialDelaySeconds: 2, periodSeconds: 3, timeoutSeconds: 3}
          volumeMounts: [{name: conf, mountPath: /etc/nginx/conf.d}]
        volumes: [{name: conf, configMap: {name: admin-proxy}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: admin}
  spec: {selector: {app: admin}, ports: [{port: 80, targetPort: 8443}]}
shows: ready deploy/admin && serves http://admin
verify: kubectl exec deploy/docs-site -- curl -fsS -m 3 http://admin | grep admin
