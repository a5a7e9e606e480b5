symptom: status page won't come up, and kubectl logs just says PodInitializing
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: status-pages}
  data: {index.html: all systems go}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: status}
  spec:
    serviceName: status
    selector: {matchLabels: {app: status}}
    template:
      metadata: {labels: {app: status}}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: seed
          image: busybox:1.36
          command: [cp, -L, /seeds/index.html, /site/index.html]
          volumeMounts: [{name: pages, mountPath: /seed}, {name: site, mountPath: /site}]
        containers: [{name: web, image: "nginx:1.27", volumeMounts: [{name: site, mountPath: /usr/share/nginx/html}]}]
        volumes: [{name: pages, configMap: {name: status-pages}}, {name: site, emptyDir: {}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: status}
  spec: {selector: {app: status}, ports: [{port: 80}]}
shows: restarted 1
root_cause: [StatefulSet/status]
mentions: /seeds?\b
may_change: [StatefulSet/status]
verify: ready sts/status && kubectl exec deploy/docs-site -- curl -fsS -m 3 http://status | grep 'all systems go'
reference_fix: |
  kubectl patch sts/status --type json -p '[{"op": "replace", "path": "/spec/template/spec/initContainers/0/command/2", "value": "/seed/index.html"}]'
  sleep 2
  kubectl delete pod status-0
