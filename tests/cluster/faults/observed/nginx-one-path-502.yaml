symptom: site loads but searching gives an error page
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: portal
  data:
    default.conf: |
      server {
        listen 80;
        location = /healthz { access_log off; return 200; }
        location /search { proxy_pass http://127.0.0.1:9201/; }
        location / { return 200 "portal\n"; }
      }
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: portal
  spec:
    selector:
      app: portal
    ports:
    - port: 80
      targetPort: 80
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: portal
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: portal
    template:
      metadata:
        labels:
          app: portal
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: portal
          image: nginx:1.27
          volumeMounts:
          - name: files
            mountPath: /etc/nginx/conf.d
          ports:
          - containerPort: 80
          readinessProbe:
            httpGet:
              path: /healthz
              port: 80
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        - name: search
          image: busybox:1.36
          command:
          - sh
          - -c
          - mkdir -p /tmp/www; echo results > /tmp/www/index.html; exec httpd -f -p 9200 -h /tmp/www
          ports:
          - name: search
            containerPort: 9200
        volumes:
        - name: files
          configMap:
            name: portal
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: kiosk
  data:
    run.sh: |
      while :; do
        curl -s -m 3 -o /dev/null http://portal/
        sleep 0.5
        curl -s -m 3 -o /dev/null http://portal/news
        sleep 0.5
        curl -s -m 3 -o /dev/null http://portal/search
        sleep 0.5
        curl -s -m 3 -o /dev/null http://portal/contact
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: kiosk
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: kiosk
    template:
      metadata:
        labels:
          app: kiosk
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: kiosk
          image: nginx:alpine
          command:
          - sh
          - /app/run.sh
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: kiosk
then: |
  kubectl rollout status deployment/portal --timeout 110s
  kubectl scale deploy/kiosk --replicas 1
  kubectl rollout status deployment/kiosk --timeout 110s
shows: (($(kubectl logs -l app=portal --tail -1 | grep -cE ' 502 ') >= 6))
root_cause:
- Deployment/portal
- ConfigMap/portal
mentions: 502|refused|9201|upstream
telling: 502|connection refused
may_change:
- Deployment/portal
- ConfigMap/portal
verify: ready deploy/portal && serves http://portal/search
reference_fix: |
  kubectl get cm portal -o json | jq --arg a 9201 --arg b 9200 '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/portal
