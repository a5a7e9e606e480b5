symptom: add to basket fails for everybody, all pods green
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: baskets}
  spec:
    serviceName: baskets
    selector: {matchLabels: {app: baskets}}
    template:
      metadata: {labels: {app: baskets}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          args: [redis-server, --protected-mode, "no", --maxmemory, 256kb, --maxmemory-policy, noeviction]
          ports: [{containerPort: 6379}]
          resources: {limits: {memory: 320Mi}}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: baskets}
  spec: {selector: {app: baskets}, ports: [{port: 6379}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: basket-api}
  spec:
    selector: {matchLabels: {app: basket-api}}
    template:
      metadata: {labels: {app: basket-api}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: redis:7-alpine
          env: [{name: SPRING_DATA_REDIS_HOST, value: baskets}]
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              reply=$(timeout 2 redis-cli -h "$SPRING_DATA_REDIS_HOST" incr items 2>&1)
              case $reply in
                OOM*) echo "$(date -u +%FT%T.000Z) ERROR 1 --- [nio-8080-exec-3] c.e.basket.BasketController : Error in execution"
                  echo "Caused by: io.lettuce.core.RedisCommandExecutionException: $reply" ;;
                [0-9]*) echo "$(date -u +%FT%T.000Z)  INFO 1 --- [nio-8080-exec-3] c.e.basket.BasketController : item added" ;;
              esac
            done
shows: test "$(kubectl logs deploy/basket-api | grep -c maxmemory)" -ge 2
root_cause: [StatefulSet/baskets]
mentions: maxmemory|256kb
answers: {maxmemory: 256mb}
may_change: [StatefulSet/baskets]
verify: ready sts/baskets && kubectl exec baskets-0 -- redis-cli get items | grep '^[1-9]'
keep: |
  kubectl exec baskets-0 -- redis-cli config get maxmemory | grep '^[1-9]'
  kubectl exec baskets-0 -- redis-cli config get maxmemory-policy | grep noeviction
reference_fix: |
  kubectl patch sts/baskets --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/args/4", "value": "256mb"}]'
