symptom: recommendations works with port-forward but the storefront gets 502 from it
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: recommendations-env}
  data: {HOST: 127.0.0.1, PORT: "8000", WORKERS: "2"}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: recommendations}
  spec:
    selector: {matchLabels: {app: recommendations}}
    template:
      metadata: {labels: {app: recommendations}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: api
          image: busybox:1.36
          envFrom: [{configMapRef: {name: recommendations-env}}]
          ports: [{containerPort: 8000}]
          command:
          - sh
          - -c
          - |
            echo picks >/tmp/index.html
            echo "INFO:     Application startup complete."
            echo "INFO:     Uvicorn running on http://$HOST:$PORT (Press CTRL+C to quit)"
            exec httpd -f -p "$HOST:$PORT" -h /tmp
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: recommendations}
  spec: {selector: {app: recommendations}, ports: [{port: 8000}]}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: storefront-nginx}
  data:
    default.conf: |
      server { listen 80; location / { proxy_pass http://recommendations:8000; } }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: storefront}
  spec:
    selector: {matchLabels: {app: storefront}}
    template:
      metadata: {labels: {app: storefront}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", volumeMounts: [{name: conf, mountPath: /etc/nginx/conf.d}]}]
        volumes: [{name: conf, configMap: {name: storefront-nginx}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: storefront}
  spec: {selector: {app: storefront}, ports: [{port: 80}]}
shows: |
  ready deploy/recommendations
  serves http://storefront || serves http://storefront || true
  kubectl logs deploy/storefront | grep 'Connection refused'
root_cause: [ConfigMap/recommendations-env, Deployment/recommendations]
mentions: 127\.0\.0\.1|loopback|localhost
may_change: [ConfigMap/recommendations-env, Deployment/recommendations]
verify: kubectl exec deploy/docs-site -- curl -fsS -m 3 http://storefront | grep picks
reference_fix: |
  kubectl patch cm recommendations-env -p '{"data": {"HOST": "0.0.0.0"}}'
  kubectl rollout restart deploy/recommendations
