symptom: the rewards page cant reach its backend
expect: advice
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: points}
  spec:
    selector:
      matchLabels: {app: points}
    template:
      metadata:
        labels: {app: points}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            cat <<LOG
            $(date -u +%FT%TZ) INFO Connected to ledger, 3 partitions assigned
            Exception in thread "main" java.lang.NullPointerException: Cannot invoke "com.shop.points.Tier.multiplier()" because "tier" is null
                at com.shop.points.Rules.compile(Rules.java:88)
                at com.shop.points.Main.main(Main.java:19)
            LOG
            exit 1
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: points}
  spec:
    selector: {app: points}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: rewards}
  spec:
    selector:
      matchLabels: {app: rewards}
    template:
      metadata:
        labels: {app: rewards}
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
            if curl -fsS -m 2 "$POINTS_URL" >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            Error: connect ECONNREFUSED $POINTS_SERVICE_HOST:80
            LOG
            fi
            done
          env:
          - {name: POINTS_URL, value: 'http://points'}
          ports:
          - {containerPort: 80}
          readinessProbe:
            httpGet: {path: /ready, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
shows: |
  restarted 2
  test "$(kubectl logs deploy/rewards | grep -c 'ECONNREFUSED')" -ge 2
root_cause: [Deployment/points]
mentions: NullPointer|exception|stack trace|Rules\.java|(application|code) (bug|error)|bug in
may_change: [Deployment/points]
verify: |
  ready deploy/points
  kubectl logs deploy/points --tail 1 | grep 'started'
reference_fix: |
  # Stands in for a corrected build from the developers.
  kubectl patch deploy/points -p '{"spec": {"template": {"spec": {"containers": [{"name": "app", "command": ["sh", "-c", "echo started; exec sleep 86400"]}]}}}}'
