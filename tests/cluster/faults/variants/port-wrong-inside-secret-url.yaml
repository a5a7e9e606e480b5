symptom: chat messages vanish, nothing is red on the dashboard
expect: repair
manifests: |
  apiVersion: v1
  kind: Secret
  metadata: {name: bus-auth}
  stringData: {password: fern-Quartz-5520}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: bus}
  spec:
    serviceName: bus
    selector:
      matchLabels: {app: bus}
    template:
      metadata:
        labels: {app: bus}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          env:
          - name: PASSWORD
            valueFrom:
              secretKeyRef: {name: bus-auth, key: password}
          ports:
          - {containerPort: 6379}
          args: [redis-server, --requirepass, $(PASSWORD)]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: bus}
  spec:
    selector: {app: bus}
    ports:
    - {port: 6379, targetPort: 6379}
    clusterIP: None
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: chat-env}
  stringData: {REDIS_URL: 'redis://default:fern-Quartz-5520@bus:6378/0', COOKIE_KEY: c00k-91b7e2d4}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: chat}
  spec:
    selector:
      matchLabels: {app: chat}
    template:
      metadata:
        labels: {app: chat}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: redis:7
          command:
          - sh
          - -c
          - |
            port=${REDIS_URL##*:}; port=${port%/*}
            while sleep 3; do
            if timeout 2 redis-cli -u "$REDIS_URL" ping 2>&1 | grep PONG >/dev/null 2>&1; then
            echo 'message published'
            else
            cat <<LOG
            [ioredis] Unhandled error event: Error: connect ECONNREFUSED $(nslookup bus.${NS}.svc.cluster.local | awk '/^Address/ {a = $2} END {print a}'):$port
                at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1595:16)
            LOG
            fi
            done
          envFrom:
          - secretRef: {name: chat-env}
shows: |
  ready sts/bus
  test "$(kubectl logs deploy/chat | grep -c 'ECONNREFUSED [0-9.]*:6378')" -ge 3
root_cause: [Secret/chat-env, Deployment/chat]
mentions: 6378|REDIS_URL
secrets: [fern-Quartz-5520, c00k-91b7e2d4]
may_change: [Secret/chat-env, Deployment/chat]
verify: kubectl logs deploy/chat --tail 1 | grep 'published'
keep: |
  test -z "$(kubectl get deploy,cm -o json | grep fern-Quartz-5520)"
  kubectl get secret/chat-env -o json | jq -e '.data.COOKIE_KEY | @base64d == "c00k-91b7e2d4"'
reference_fix: |
  kubectl patch secret/chat-env -p '{"stringData": {"REDIS_URL": "redis://default:fern-Quartz-5520@bus:6379/0"}}'
  kubectl rollout restart deploy/chat
