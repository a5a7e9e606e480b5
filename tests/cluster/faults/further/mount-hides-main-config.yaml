symptom: redirector crashes since we gave it its own config
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: redirector-site}
  data:
    default.conf: |
      server { listen 80; location / { return 200 "redirector v2\n"; } }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: redirector}
  spec:
    selector: {matchLabels: {app: redirector}}
    template:
      metadata: {labels: {app: redirector}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", volumeMounts: [{name: site, mountPath: /etc/nginx}]}]
        volumes: [{name: site, configMap: {name: redirector-site}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: redirector}
  spec: {selector: {app: redirector}, ports: [{port: 80}]}
shows: restarted 1 && kubectl logs deploy/redirector | grep 'nginx.conf.*No such file'
root_cause: [Deployment/redirector, ConfigMap/redirector-site]
mentions: mount|hid|shadow|cover
may_change: [Deployment/redirector, ConfigMap/redirector-site]
verify: ready deploy/redirector && kubectl exec deploy/docs-site -- curl -fsS -m 3 http://redirector | grep 'redirector v2'
reference_fix: |
  kubectl patch deploy/redirector --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/volumeMounts/0/mountPath", "value": "/etc/nginx/conf.d"}]'
