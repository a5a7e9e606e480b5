symptom: enricher points at a jaeger host that doesnt exist. that has to be bad
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: lookup}
  spec:
    selector:
      matchLabels: {app: lookup}
    template:
      metadata:
        labels: {app: lookup}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: lookup}
  spec:
    selector: {app: lookup}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: enricher-env}
  data: {LOOKUP_URL: 'http://lookup', TRACING_ENABLED: 'false', TRACING_ENDPOINT: 'http://jaeger-collector:14268/api/traces'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: enricher}
  spec:
    selector:
      matchLabels: {app: enricher}
    template:
      metadata:
        labels: {app: enricher}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            echo 'level=info msg="tracing disabled"'
            while sleep 3; do
            curl -fsS -m 2 "$LOOKUP_URL" >/dev/null 2>&1 && echo 'level=info msg="batch done" errors=0 failed=0 timeout=2s error=null'
            done
          envFrom:
          - configMapRef: {name: enricher-env}
shows: |
  ready deploy/lookup
  kubectl logs deploy/enricher --tail 1 | grep 'batch done'
verify: |
  ready deploy/lookup
  kubectl logs deploy/enricher --tail 1 | grep 'batch done'
