symptom: review the probes on portal for me, /login does not even return 200
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: portal}
  data:
    default.conf: |
      server { listen 80; root /usr/share/nginx/html; location = /login { return 302 /; } location /private { return 401; } }
      server { listen 8081; return 204; }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: portal}
  spec:
    selector:
      matchLabels: {app: portal}
    template:
      metadata:
        labels: {app: portal}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /login, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
          ports:
          - {containerPort: 80}
          livenessProbe:
            httpGet: {path: /alive, port: 8081}
            periodSeconds: 5
            timeoutSeconds: 3
        volumes:
        - name: conf
          configMap: {name: portal}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: portal}
  spec:
    selector: {app: portal}
    ports:
    - {port: 80}
shows: serves http://portal && steady deploy/portal
verify: ready deploy/portal && serves http://portal
