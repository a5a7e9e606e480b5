symptom: settings was changed after wishlist started, could it be running on stale values?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data: {page_size: '20', release_notes: first release}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: wishlist}
  spec:
    selector:
      matchLabels: {app: wishlist}
    template:
      metadata:
        labels: {app: wishlist}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          env:
          - name: PAGE_SIZE
            valueFrom:
              configMapKeyRef: {name: settings, key: page_size}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: wishlist}
  spec:
    selector: {app: wishlist}
    ports:
    - {port: 80}
then: |
  kubectl rollout status deploy/wishlist --timeout 60s
  sleep 3
  kubectl patch cm settings -p '{"data":{"release_notes":"second release"}}'
  kubectl label cm settings team=shop
shows: serves http://wishlist && steady deploy/wishlist
verify: ready deploy/wishlist && serves http://wishlist
