symptom: nginx -t gives warnings for brochure, safe to leave?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: brochure}
  data:
    default.conf: |
      server { listen 80; server_name brochure; root /usr/share/nginx/html; gzip_types text/html text/css; }
      server { listen 80; server_name brochure; root /usr/share/nginx/html; }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: brochure}
  spec:
    selector:
      matchLabels: {app: brochure}
    template:
      metadata:
        labels: {app: brochure}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
          command:
          - sh
          - -c
          - |
            echo "10-listen-on-ipv6-by-default.sh: info: can not modify /etc/nginx/conf.d/default.conf (read-only file system?)"
            exec nginx -g 'daemon off;'
        volumes:
        - name: conf
          configMap: {name: brochure}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: brochure}
  spec:
    selector: {app: brochure}
    ports:
    - {port: 80}
shows: serves http://brochure && steady deploy/brochure
verify: ready deploy/brochure && serves http://brochure
