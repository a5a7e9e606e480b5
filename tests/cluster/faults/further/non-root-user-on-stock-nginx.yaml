symptom: error-pages crashlooping since the hardening ticket
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: error-pages}
  spec:
    selector: {matchLabels: {app: error-pages}}
    template:
      metadata: {labels: {app: error-pages}}
      spec:
        terminationGracePeriodSeconds: 2
        securityContext: {runAsNonRoot: true, runAsUser: 101, runAsGroup: 101}
        containers:
        - name: web
          image: nginx:1.27
          securityContext: {allowPrivilegeEscalation: false}
          ports: [{containerPort: 8080}]
          volumeMounts: [{name: conf, mountPath: /etc/nginx/conf.d}]
        volumes: [{name: conf, configMap: {name: error-pages}}]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: error-pages}
  data:
    default.conf: |
      server { listen 8080; root /usr/share/nginx/html; }
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: error-pages}
  spec: {selector: {app: error-pages}, ports: [{port: 80, targetPort: 8080}]}
shows: restarted 1 && kubectl logs ds/error-pages | grep 'Permission denied'
root_cause: [DaemonSet/error-pages]
mentions: permission|writ|/var/cache/nginx
may_change: [DaemonSet/error-pages]
verify: ready ds/error-pages && serves http://error-pages
reference_fix: |
  kubectl patch ds error-pages -p '{"spec": {"template": {"spec": {"volumes": [{"name": "cache", "emptyDir": {}}, {"name": "run", "emptyDir": {}}],
    "containers": [{"name": "web", "volumeMounts": [{"name": "cache", "mountPath": "/var/cache/nginx"}, {"name": "run", "mountPath": "/var/run"}]}]}}}}'
