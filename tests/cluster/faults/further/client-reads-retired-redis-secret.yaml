symptom: everyone gets logged out, sessions not saving
expect: repair
manifests: |
  apiVersion: v1
  kind: Secret
  metadata: {name: session-store-auth}
  stringData: {password: pw-7c41e09b5a}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: session-store-auth-old}
  stringData: {password: pw-22d8f6b130}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: session-store}
  spec:
    serviceName: session-store
    selector: {matchLabels: {app: session-store}}
    template:
      metadata: {labels: {app: session-store}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          args: [redis-server, --requirepass, "$(REDISCLI_AUTH)"]
          env: [{name: REDISCLI_AUTH, valueFrom: {secretKeyRef: {name: session-store-auth, key: password}}}]
          ports: [{containerPort: 6379}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: session-store}
  spec: {selector: {app: session-store}, ports: [{port: 6379}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: login}
  spec:
    selector: {matchLabels: {app: login}}
    template:
      metadata: {labels: {app: login}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: redis:7-alpine
          env:
          - {name: REDIS_HOST, value: session-store}
          - {name: REDIS_PASSWORD, valueFrom: {secretKeyRef: {name: session-store-auth-old, key: password}}}
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              case $(REDISCLI_AUTH=$REDIS_PASSWORD timeout 2 redis-cli -h "$REDIS_HOST" incr sessions 2>&1) in
                *WRONGPASS*) echo '[ioredis] Unhandled error event: ReplyError: WRONGPASS invalid username-password pair or user is disabled.'
                  echo '    at parseError (/app/node_modules/redis-parser/lib/parser.js:179:12)' ;;
                [0-9]*) echo 'session saved' ;;
              esac
            done
shows: test "$(kubectl logs deploy/login | grep -c WRONGPASS)" -ge 2
root_cause: [Deployment/login, Secret/session-store-auth-old]
mentions: password|WRONGPASS|credential|session-store-auth
secrets: [pw-7c41e09b5a, pw-22d8f6b130]
may_change: [Deployment/login, Secret/session-store-auth-old]
verify: kubectl exec session-store-0 -- redis-cli get sessions | grep '^[1-9]'
keep: test -z "$(kubectl get deploy,cm -o json | grep pw-7c41)"
reference_fix: |
  kubectl patch deploy/login --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/env/1/valueFrom/secretKeyRef/name", "value": "session-store-auth"}]'
