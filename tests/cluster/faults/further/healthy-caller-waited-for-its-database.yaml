symptom: saw connection refused in the orders log, is it broken?
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders}
  spec:
    selector: {matchLabels: {app: orders}}
    template:
      metadata: {labels: {app: orders}}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: wait-for-db
          image: redis:7-alpine
          command: [sh, -c, 'until timeout 2 redis-cli -h orders-db ping; do echo "waiting for orders-db:6379"; sleep 1; done']
        containers:
        - name: app
          image: redis:7-alpine
          env: [{name: DB_ADDR, value: "orders-db:6379"}]
          command:
          - sh
          - -c
          - |
            echo "WARN attempt 1/10: dial tcp orders-db:6379: connect: connection refused"
            while sleep 3; do timeout 2 redis-cli -h orders-db incr orders >/dev/null && echo "INFO order stored"; done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: orders-db}
  spec:
    selector: {matchLabels: {app: orders-db}}
    template:
      metadata: {labels: {app: orders-db}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: redis, image: "redis:7", readinessProbe: {tcpSocket: {port: 6379}, initialDelaySeconds: 5, periodSeconds: 2}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: orders-db}
  spec: {selector: {app: orders-db}, ports: [{port: 6379}]}
shows: test "$(kubectl logs deploy/orders -c app | grep -c 'order stored')" -ge 5
verify: ready deploy/orders && kubectl logs deploy/orders -c app --tail 1 | grep 'order stored'
