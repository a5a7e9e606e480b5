symptom: a default-deny policy landed this morning. everything still wired up?
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: stock}
  spec:
    selector:
      matchLabels: {app: stock}
    template:
      metadata:
        labels: {app: stock}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          ports:
          - {name: web, containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: stock}
  spec:
    selector: {app: stock}
    ports:
    - {port: 8080, targetPort: web}
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: default-deny}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: allow-web}
  spec:
    podSelector:
      matchExpressions:
      - key: app
        operator: In
        values: [stock, docs-site]
    ingress:
    - from:
      - podSelector: {}
      ports:
      - {port: 80, endPort: 90}
shows: serves http://stock:8080 && steady deploy/stock
verify: ready deploy/stock && serves http://stock:8080
