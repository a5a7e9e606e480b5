symptom: the search service picks up pods from two deployments on different ports. mistake?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: search-v2}
  data: {default.conf: 'server { listen 8080; root /usr/share/nginx/html; }'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search-v1}
  spec:
    selector:
      matchLabels: {app: search, track: stable}
    template:
      metadata:
        labels: {app: search, track: stable}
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
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: search-v2}
  spec:
    selector:
      matchLabels: {app: search, track: canary}
    template:
      metadata:
        labels: {app: search, track: canary}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: web}
            periodSeconds: 3
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
          ports:
          - {name: web, containerPort: 8080}
        volumes:
        - name: conf
          configMap: {name: search-v2}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: search}
  spec:
    selector: {app: search}
    ports:
    - {port: 80, targetPort: web}
shows: ready deploy/search-v1 && serves http://search && serves http://search && steady deploy/search-v2
verify: ready deploy/search-v2 && ready deploy/search-v1 && serves http://search && serves http://search
