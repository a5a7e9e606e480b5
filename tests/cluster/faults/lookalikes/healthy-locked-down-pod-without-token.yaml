symptom: 'we hardened receipts today: read-only root, no token, no capabilities. did we overdo it?'
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: receipts}
  data: {index.html: receipts}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: receipts}
  spec:
    selector:
      matchLabels: {app: receipts}
    template:
      metadata:
        labels: {app: receipts}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          readinessProbe:
            httpGet: {path: /, port: 8080}
            periodSeconds: 3
          command: [busybox, httpd, -f, -p, '8080', -h, /www]
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          resources:
            limits: {memory: 32Mi, cpu: 100m}
          volumeMounts:
          - {name: www, mountPath: /www}
        automountServiceAccountToken: false
        securityContext: {runAsNonRoot: true, runAsUser: 10001}
        volumes:
        - name: www
          configMap: {name: receipts}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: receipts}
  spec:
    selector: {app: receipts}
    ports:
    - {port: 80, targetPort: 8080}
shows: serves http://receipts && steady deploy/receipts
verify: ready deploy/receipts && serves http://receipts
