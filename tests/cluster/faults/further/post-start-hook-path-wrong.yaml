symptom: banner keeps getting killed right after start, nginx log is clean
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: banner-hooks}
  data:
    publish.sh: echo "spring sale" >/usr/share/nginx/html/banner.txt
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: banner}
  spec:
    selector: {matchLabels: {app: banner}}
    template:
      metadata: {labels: {app: banner}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: web
          image: nginx:1.27
          lifecycle: {postStart: {exec: {command: [sh, /hooks/pubish.sh]}}}
          volumeMounts: [{name: hooks, mountPath: /hooks}]
        volumes: [{name: hooks, configMap: {name: banner-hooks}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: banner}
  spec: {selector: {app: banner}, ports: [{port: 80}]}
shows: event_shows FailedPostStartHook && restarted 1
root_cause: [Deployment/banner]
mentions: post.?start|hook
may_change: [Deployment/banner]
verify: ready deploy/banner && kubectl exec deploy/docs-site -- curl -fsS -m 3 http://banner/banner.txt | grep 'spring sale'
reference_fix: |
  kubectl patch deploy/banner --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/lifecycle/postStart/exec/command/1", "value": "/hooks/publish.sh"}]'
