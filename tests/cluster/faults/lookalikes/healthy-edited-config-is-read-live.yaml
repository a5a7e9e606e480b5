symptom: I edited the banner configmap and nobody restarted the pods. do I have to?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: banner}
  data: {index.html: Spring sale}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: banner}
  spec:
    selector:
      matchLabels: {app: banner}
    template:
      metadata:
        labels: {app: banner}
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
          - {name: html, mountPath: /usr/share/nginx/html}
        volumes:
        - name: html
          configMap: {name: banner}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: banner}
  spec:
    selector: {app: banner}
    ports:
    - {port: 80}
then: |
  kubectl rollout status deploy/banner --timeout 60s
  sleep 3
  kubectl patch cm banner -p '{"data":{"index.html":"Summer sale"}}'
  kubectl annotate pods -l app=banner synced=1
shows: kubectl exec deploy/docs-site -- curl -fsS -m 3 http://banner | grep Summer && steady deploy/banner
verify: ready deploy/banner && kubectl exec deploy/docs-site -- curl -fsS -m 3 http://banner | grep Summer
