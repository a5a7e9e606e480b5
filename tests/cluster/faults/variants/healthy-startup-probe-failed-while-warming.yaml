symptom: Unhealthy warnings on indexer after the deploy, probes look misconfigured
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: indexer}
  spec:
    selector:
      matchLabels: {app: indexer}
    template:
      metadata:
        labels: {app: indexer}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            echo warming caches
            sleep 8
            exec nginx -g "daemon off;"
          ports:
          - {containerPort: 80}
          startupProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 40
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 5
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: indexer}
  spec:
    selector: {app: indexer}
    ports:
    - {port: 80, targetPort: 80}
shows: |
  event_shows 'Startup probe failed'
  steady deploy/indexer
  ready deploy/indexer
  serves http://indexer
verify: |
  ready deploy/indexer
  serves http://indexer
