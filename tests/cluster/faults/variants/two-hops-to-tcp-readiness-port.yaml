symptom: customers see an error page on the seat map
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: holds}
  spec:
    selector:
      matchLabels: {app: holds}
    template:
      metadata:
        labels: {app: holds}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          ports:
          - {containerPort: 6379}
          readinessProbe:
            tcpSocket: {port: 6380}
            periodSeconds: 2
            timeoutSeconds: 3
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: holds}
  spec:
    selector: {app: holds}
    ports:
    - {port: 6379, targetPort: 6379}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: seating}
  spec:
    selector:
      matchLabels: {app: seating}
    template:
      metadata:
        labels: {app: seating}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: api
          image: redis:7
          command:
          - sh
          - -c
          - |
            mkdir -p /tmp/www; httpd -p 80 -h /tmp/www
            while sleep 2; do
            if timeout 2 redis-cli -u $HOLDS_URL ping 2>&1 | grep PONG >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            {"level":"error","ts":"$(date -u +%FT%TZ)","msg":"load holds","addr":"holds:6379","error":"dial tcp: connect: connection refused"}
            LOG
            fi
            done
          env:
          - {name: HOLDS_URL, value: 'redis://holds:6379'}
          ports:
          - {containerPort: 80}
          readinessProbe:
            httpGet: {path: /ready, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: seating}
  spec:
    selector: {app: seating}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: seat-map}
  spec:
    selector:
      matchLabels: {app: seat-map}
    template:
      metadata:
        labels: {app: seat-map}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: web
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            mkdir -p /tmp/www; httpd -p 80 -h /tmp/www
            while sleep 2; do
            if curl -fsS -m 2 "$API/ready" >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            FetchError: request to $API/ready failed, reason: connect ECONNREFUSED $SEATING_SERVICE_HOST:80
            LOG
            fi
            done
          env:
          - {name: API, value: 'http://seating'}
          ports:
          - {containerPort: 80}
          readinessProbe:
            httpGet: {path: /ready, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: seat-map}
  spec:
    selector: {app: seat-map}
    ports:
    - {port: 80, targetPort: 80}
shows: |
  event_shows 'Readiness probe failed.*6380'
  test "$(kubectl logs deploy/seat-map | grep -c 'FetchError')" -ge 2
  test "$(kubectl logs deploy/seating | grep -c 'refused')" -ge 2
root_cause: [Deployment/holds]
mentions: 6380|readiness
may_change: [Deployment/holds]
verify: |
  ready deploy/holds
  serves http://seat-map/ready
reference_fix: 'kubectl patch deploy/holds --type json -p ''[{"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/tcpSocket/port", "value": 6379}]'''
