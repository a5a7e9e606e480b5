symptom: rotated the redis password, secret is right, but the scheduler still gets auth errors
expect: repair
manifests: |
  apiVersion: v1
  kind: Secret
  metadata: {name: timers-auth}
  stringData: {password: rt-0a5c77e1f9}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: timers}
  spec:
    selector: {matchLabels: {app: timers}}
    template:
      metadata: {labels: {app: timers}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          args: [redis-server, --requirepass, "$(REDISCLI_AUTH)"]
          env: [{name: REDISCLI_AUTH, valueFrom: {secretKeyRef: {name: timers-auth, key: password}}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: timers}
  spec: {selector: {app: timers}, ports: [{port: 6379}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: scheduler}
  spec:
    selector: {matchLabels: {app: scheduler}}
    template:
      metadata: {labels: {app: scheduler}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: redis:7-alpine
          env:
          - {name: REDIS_ADDR, value: "timers:6379"}
          - {name: REDISCLI_AUTH, valueFrom: {secretKeyRef: {name: timers-auth, key: password}}}
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              case $(timeout 2 redis-cli -h "${REDIS_ADDR%:*}" incr ticks 2>&1) in
                *WRONGPASS*) echo "time=$(date -u +%FT%TZ) level=ERROR msg=\"tick failed\" err=\"WRONGPASS invalid username-password pair or user is disabled.\"" ;;
                [0-9]*) echo "time=$(date -u +%FT%TZ) level=INFO msg=\"tick stored\"" ;;
              esac
            done
then: |
  for _ in $(seq 50); do kubectl logs deploy/scheduler | grep -q 'tick stored' && break; sleep 2; done
  kubectl patch secret timers-auth -p '{"stringData": {"password": "rt-d4189b62ce"}}'
  kubectl rollout restart deploy/timers
  kubectl rollout status deploy/timers --timeout 100s
shows: test "$(kubectl logs deploy/scheduler | grep -c WRONGPASS)" -ge 2
root_cause: [Deployment/scheduler, Secret/timers-auth]
mentions: stale|restart|(old|earlier|previous|outdated) (value|password|secret)|(changed|updated|rotated) (after|since)|started before
secrets: [rt-0a5c77e1f9, rt-d4189b62ce]
may_change: [Deployment/scheduler]
verify: kubectl exec deploy/timers -- redis-cli get ticks | grep '^[1-9]'
keep: test -z "$(kubectl get deploy,cm -o json | grep rt-d418)"
reference_fix: kubectl delete pod -l app=scheduler
