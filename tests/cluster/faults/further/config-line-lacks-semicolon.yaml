symptom: added gzip to the assets server and now it won't start
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: assets-nginx}
  data:
    site.conf: |
      server {
        listen 8080;
        root /usr/share/nginx/html;
        gzip on
        gzip_min_length 1024;
        add_header X-Tier assets;
      }
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: assets}
  spec:
    serviceName: assets
    selector: {matchLabels: {app: assets}}
    template:
      metadata: {labels: {app: assets}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 8080}], volumeMounts: [{name: conf, mountPath: /etc/nginx/conf.d}]}]
        volumes: [{name: conf, configMap: {name: assets-nginx}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: assets}
  spec: {selector: {app: assets}, ports: [{port: 80, targetPort: 8080}]}
shows: restarted 1 && kubectl logs assets-0 | grep emerg
root_cause: [ConfigMap/assets-nginx]
mentions: gzip|site\.conf|semicolon
may_change: [ConfigMap/assets-nginx]
verify: ready sts/assets && kubectl exec deploy/docs-site -- curl -fsS -m 3 -i http://assets | grep X-Tier
keep: kubectl get cm assets-nginx -o json | jq -e '.data["site.conf"] | test("gzip on") and test("gzip_min_length 1024")'
reference_fix: |
  kubectl get cm assets-nginx -o json | jq 'del(.metadata.annotations)' | sed 's/gzip on/gzip on;/' | kubectl replace -f -
  kubectl delete pod assets-0
