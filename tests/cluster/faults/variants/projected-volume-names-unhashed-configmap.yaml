symptom: guides-0 just wont start since we moved to kustomize
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: guides-pages-7h2k9c5mfd}
  data: {index.html: travel guides}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: guides-robots}
  data: {robots.txt: 'User-agent: *'}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: guides}
  spec:
    serviceName: guides
    selector:
      matchLabels: {app: guides}
    template:
      metadata:
        labels: {app: guides}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: site
          projected:
            sources:
            - configMap: {name: guides-robots}
            - configMap: {name: guides-pages}
        containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
          - {name: site, mountPath: /usr/share/nginx/html}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: guides}
  spec:
    selector: {app: guides}
    ports:
    - {port: 80, targetPort: 80}
shows: event_shows FailedMount
root_cause: [StatefulSet/guides, ConfigMap/guides-pages]
mentions: guides-pages
may_change: [StatefulSet/guides]
verify: |
  kubectl exec deploy/docs-site -- curl -fsS -m 3 http://guides | grep travel
  serves http://guides/robots.txt
reference_fix: |
  kubectl patch sts/guides --type json -p '[{"op": "replace", "path": "/spec/template/spec/volumes/0/projected/sources/1/configMap/name", "value": "guides-pages-7h2k9c5mfd"}]'
  kubectl delete pod guides-0
