symptom: storefront says ENOENT when it boots. did we forget a file?
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: storefront}
  spec:
    selector:
      matchLabels: {app: storefront}
    template:
      metadata:
        labels: {app: storefront}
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
          - {name: NODE_ENV, value: production}
          command:
          - sh
          - -c
          - |
            cat <<LOG
            > storefront@3.2.0 start
            > node server.js
            [dotenv@16.4.5][DEBUG] Failed to load /app/.env ENOENT: no such file or directory, open '/app/.env'
            info: configuration read from the environment
            (node:18) [DEP0040] DeprecationWarning: The punycode module is deprecated. Please use a userland alternative instead.
            info: SENTRY_DSN is not set, error reporting is disabled
            info: server listening on 0.0.0.0:80
            GET / 200 3.112 ms - 615
            LOG
            exec nginx -g 'daemon off;'
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: storefront}
  spec:
    selector: {app: storefront}
    ports:
    - {port: 80}
shows: serves http://storefront && steady deploy/storefront
verify: ready deploy/storefront && serves http://storefront
