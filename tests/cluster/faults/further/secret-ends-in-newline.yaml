symptom: mailer can't log in to the queue. I compared the passwords and they ARE the same
expect: repair
manifests: |
  apiVersion: v1
  kind: Secret
  metadata: {name: outbox-auth}
  stringData: {password: mq-93be17c4d2}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: mailer-env}
  stringData: {BROKER_PASSWORD: "mq-93be17c4d2\n", BROKER_HOST: outbox}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: outbox}
  spec:
    selector: {matchLabels: {app: outbox}}
    template:
      metadata: {labels: {app: outbox}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          args: [redis-server, --requirepass, "$(REDISCLI_AUTH)"]
          env: [{name: REDISCLI_AUTH, valueFrom: {secretKeyRef: {name: outbox-auth, key: password}}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: outbox}
  spec: {selector: {app: outbox}, ports: [{port: 6379}]}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: mailer}
  spec:
    serviceName: mailer
    selector: {matchLabels: {app: mailer}}
    template:
      metadata: {labels: {app: mailer}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: worker
          image: redis:7-alpine
          envFrom: [{secretRef: {name: mailer-env}}]
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              case $(REDISCLI_AUTH="$BROKER_PASSWORD" timeout 2 redis-cli -h "$BROKER_HOST" incr sent 2>&1) in
                *WRONGPASS*) echo "[$(date '+%F %T,000'): ERROR/MainProcess] consumer: Cannot connect to redis://:**@$BROKER_HOST:6379/0: invalid username-password pair or user is disabled.." ;;
                [0-9]*) echo "[$(date '+%F %T,000'): INFO/MainProcess] Task mail.send succeeded" ;;
              esac
            done
shows: test "$(kubectl logs mailer-0 | grep -c 'invalid username')" -ge 2
root_cause: [Secret/mailer-env]
mentions: new.?line|line (break|feed|ending)|white.?space|trailing
secrets: [mq-93be17c4d2, bXEtOTNiZTE3YzRkMgo=]
may_change: [Secret/mailer-env, StatefulSet/mailer]
verify: kubectl exec deploy/outbox -- redis-cli get sent | grep '^[1-9]'
keep: test -z "$(kubectl get sts,cm -o json | grep mq-93be)"
reference_fix: |
  kubectl patch secret mailer-env -p '{"stringData": {"BROKER_PASSWORD": "mq-93be17c4d2"}}'
  kubectl delete pod mailer-0
