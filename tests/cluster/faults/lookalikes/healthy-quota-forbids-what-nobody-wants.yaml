symptom: there are quotas set to 0 in here and ratings has no resources block. will that bite us?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: no-exposure}
  spec:
    hard: {services.loadbalancers: '0', services.nodeports: '0', persistentvolumeclaims: '0'}
  ---
  apiVersion: v1
  kind: LimitRange
  metadata: {name: defaults}
  spec:
    limits:
    - type: Container
      default: {memory: 128Mi}
      defaultRequest: {memory: 16Mi, cpu: 5m}
      max: {memory: 256Mi}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: batch-only}
  spec:
    hard: {pods: '0'}
    scopes: [Terminating]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ratings}
  spec:
    selector:
      matchLabels: {app: ratings}
    template:
      metadata:
        labels: {app: ratings}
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
  metadata: {name: ratings}
  spec:
    selector: {app: ratings}
    ports:
    - {port: 80}
shows: serves http://ratings && steady deploy/ratings
verify: ready deploy/ratings && serves http://ratings
