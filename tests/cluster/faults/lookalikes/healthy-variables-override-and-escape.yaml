symptom: are the env vars on notifier ok? one has $(...) in it and DOCS_URL is set twice
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: shared-defaults}
  data: {DOCS_URL: 'http://localhost:8000', DOCS_HOST: docs-site}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: notifier}
  spec:
    selector:
      matchLabels: {app: notifier}
    template:
      metadata:
        labels: {app: notifier}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          envFrom:
          - configMapRef: {name: shared-defaults}
          env:
          - name: DOCS_URL
            value: "http://$(DOCS_HOST).${NS}.svc:80"
          - {name: SUBJECT_TEMPLATE, value: Order $$(ORDER_ID) has shipped}
          - {name: HTTP_PROXY, value: ''}
          - {name: NO_PROXY, value: 'localhost,.svc,.cluster.local'}
          - {name: BIND_ADDR, value: '0.0.0.0:80'}
          command:
          - sh
          - -c
          - |
            curl -fsS -m 3 -o /dev/null "$DOCS_URL" && echo "INFO fetched templates from $DOCS_URL"
            exec nginx -g 'daemon off;'
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: notifier}
  spec:
    selector: {app: notifier}
    ports:
    - {port: 80}
shows: serves http://notifier && kubectl exec deploy/notifier -- sh -c 'curl -fsS -m 3 -o /dev/null "$DOCS_URL"' && steady deploy/notifier
verify: ready deploy/notifier && serves http://notifier && kubectl exec deploy/notifier -- sh -c 'curl -fsS -m 3 -o /dev/null "$DOCS_URL"'
