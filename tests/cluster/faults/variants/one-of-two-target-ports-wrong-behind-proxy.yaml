symptom: shop front gives 502 for product images, monitoring says everything is up
expect: repair
traffic: true
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: media-nginx}
  data:
    default.conf: |
      server { listen 8080; return 200 "image"; }
      server { listen 9090; return 200 "metrics"; }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: media}
  spec:
    selector:
      matchLabels: {app: media}
    template:
      metadata:
        labels: {app: media}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: conf
          configMap: {name: media-nginx}
        containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
          ports:
          - {name: http, containerPort: 8080}
          - {name: metrics, containerPort: 9090}
          readinessProbe:
            httpGet: {path: /, port: 8080}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: media}
  spec:
    selector: {app: media}
    ports:
    - {name: metrics, port: 9090, targetPort: 9090}
    - {name: http, port: 80, targetPort: 8081}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: shop-front-nginx}
  data: {default.conf: 'server { listen 80; location /img/ { proxy_pass http://media; } location / { return 200 "shop"; } }'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: shop-front}
  spec:
    selector:
      matchLabels: {app: shop-front}
    template:
      metadata:
        labels: {app: shop-front}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: conf
          configMap: {name: shop-front-nginx}
        containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: shop-front}
  spec:
    selector: {app: shop-front}
    ports:
    - {port: 80, targetPort: 80}
then: |
  kubectl rollout status deploy/media --timeout 120s
  kubectl rollout status deploy/shop-front --timeout 120s
  for _ in 1 2 3; do serves http://shop-front/img/1.png || sleep 1; done
shows: |
  serves http://shop-front/img/1.png || true
  test "$(kubectl logs deploy/shop-front | grep -c 'upstream')" -ge 2
root_cause: [Service/media]
mentions: 8081|target.?port
may_change: [Service/media]
verify: kubectl exec deploy/docs-site -- curl -fsS -m 3 http://shop-front/img/1.png | grep image
keep: kubectl exec deploy/docs-site -- curl -fsS -m 3 http://media:9090 | grep metrics
reference_fix: 'kubectl patch svc/media --type json -p ''[{"op": "replace", "path": "/spec/ports/1/targetPort", "value": 8080}]'''
