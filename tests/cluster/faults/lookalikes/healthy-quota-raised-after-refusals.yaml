symptom: FailedCreate all over the events for carts, do we need more capacity
expect: healthy
manifests: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: pods}
  spec:
    hard: {pods: '2'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: carts}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: carts}
    template:
      metadata:
        labels: {app: carts}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: carts}
  spec:
    selector: {app: carts}
    ports:
    - {port: 80}
then: |
  for i in $(seq 20); do event_shows 'exceeded quota' && break; sleep 0.5; done
  kubectl patch quota pods -p '{"spec":{"hard":{"pods":"8"}}}'
shows: serves http://carts && steady deploy/carts
verify: ready deploy/carts && serves http://carts
