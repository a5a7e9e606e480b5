symptom: maps are patchy, about half the tiles dont load. reload sometimes helps
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: tiles-east
  data:
    default.conf: |
      server {
        listen 80;
        location / { return 200 "ok\n"; }
      }
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: tiles-east
  spec:
    selector:
      app: tiles-east
    ports:
    - port: 80
      targetPort: 80
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: tiles-east
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tiles-east
    template:
      metadata:
        labels:
          app: tiles-east
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: tiles-east
          image: nginx:1.27
          volumeMounts:
          - name: files
            mountPath: /etc/nginx/conf.d
          ports:
          - containerPort: 80
          readinessProbe:
            tcpSocket:
              port: 80
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: tiles-east
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: tiles-west
  data:
    default.conf: |
      server {
        listen 80;
        access_log off;
        location = /healthz { return 200; }
        location / { return 503; }
      }
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: tiles-west
  spec:
    selector:
      app: tiles-west
    ports:
    - port: 80
      targetPort: 80
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: tiles-west
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tiles-west
    template:
      metadata:
        labels:
          app: tiles-west
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: tiles-west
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
        volumes:
        - name: files
          configMap:
            name: tiles-west
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: tiles-lb
  data:
    haproxy.cfg: |
      global
        log stdout format raw local0
        maxconn 100
        nbthread 1
      defaults
        mode http
        log global
        option httplog
        option dontlognull
        timeout connect 2s
        timeout client 10s
        timeout server 10s
      frontend public
        bind :8080
        default_backend tiles
      backend tiles
        balance roundrobin
        server tiles-east tiles-east:80
        server tiles-west tiles-west:80
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: tiles-lb
  spec:
    selector:
      app: tiles-lb
    ports:
    - port: 8080
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: tiles-lb
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: tiles-lb
    template:
      metadata:
        labels:
          app: tiles-lb
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: tiles-lb
          image: haproxy:2.8
          command:
          - haproxy
          - -db
          - -f
          - /app/haproxy.cfg
          volumeMounts:
          - name: files
            mountPath: /app
          ports:
          - containerPort: 8080
          readinessProbe:
            tcpSocket:
              port: 8080
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: tiles-lb
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: map-viewer
  data:
    run.sh: |
      while :; do
        curl -s -m 3 -o /dev/null http://tiles-lb:8080/t/12/2047/1362.png
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: map-viewer
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: map-viewer
    template:
      metadata:
        labels:
          app: map-viewer
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: map-viewer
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
            name: map-viewer
then: |
  kubectl rollout status deployment/tiles-east --timeout 110s
  kubectl rollout status deployment/tiles-west --timeout 110s
  kubectl scale deploy/tiles-lb --replicas 1
  kubectl rollout status deployment/tiles-lb --timeout 110s
  kubectl scale deploy/map-viewer --replicas 1
  kubectl rollout status deployment/map-viewer --timeout 110s
shows: (($(kubectl logs -l app=tiles-lb --tail -1 | grep -cE ' 503 ') >= 10))
root_cause:
- Deployment/tiles-west
- ConfigMap/tiles-west
mentions: 503|unavailable|5xx
telling: '503'
may_change:
- Deployment/tiles-west
- ConfigMap/tiles-west
verify: ready deploy/tiles-west && serves http://tiles-west/t/1.png && serves http://tiles-lb:8080/t/1.png
reference_fix: |
  kubectl get cm tiles-west -o json | jq --arg a 'return 503' --arg b 'return 200' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/tiles-west
