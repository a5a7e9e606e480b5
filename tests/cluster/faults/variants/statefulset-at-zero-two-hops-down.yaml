symptom: nobody can log in
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: otp-store}
  spec:
    serviceName: otp-store
    selector:
      matchLabels: {app: otp-store}
    template:
      metadata:
        labels: {app: otp-store}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          ports:
          - {containerPort: 6379}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: otp-store}
  spec:
    selector: {app: otp-store}
    ports:
    - {port: 6379, targetPort: 6379}
    clusterIP: None
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: load-test}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: load-test}
    template:
      metadata:
        labels: {app: load-test}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, exec sleep 86400]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: identity}
  spec:
    selector:
      matchLabels: {app: identity}
    template:
      metadata:
        labels: {app: identity}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: redis:7
          command:
          - sh
          - -c
          - |
            mkdir -p /tmp/www; httpd -p 80 -h /tmp/www
            while sleep 2; do
            if timeout 2 redis-cli -h $OTP_HOST ping 2>&1 | grep PONG >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            redis.clients.jedis.exceptions.JedisConnectionException: Failed to create socket.
            Caused by: java.net.UnknownHostException: $OTP_HOST: Name or service not known
            LOG
            fi
            done
          env:
          - {name: OTP_HOST, value: otp-store-0.otp-store}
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
  metadata: {name: identity}
  spec:
    selector: {app: identity}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: login}
  spec:
    selector:
      matchLabels: {app: login}
    template:
      metadata:
        labels: {app: login}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            mkdir -p /tmp/www; httpd -p 80 -h /tmp/www
            while sleep 2; do
            if curl -fsS -m 2 "$IDENTITY/ready" >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            {"level":50,"err":{"type":"AxiosError","code":"ECONNREFUSED","message":"connect ECONNREFUSED $IDENTITY_SERVICE_HOST:80"},"msg":"sign-in unavailable"}
            LOG
            fi
            done
          env:
          - {name: IDENTITY, value: 'http://identity'}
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
  metadata: {name: login}
  spec:
    selector: {app: login}
    ports:
    - {port: 80, targetPort: 80}
then: |
  kubectl rollout status sts/otp-store --timeout 120s
  kubectl rollout status deploy/identity --timeout 120s
  kubectl rollout status deploy/login --timeout 120s
  kubectl scale sts/otp-store --replicas 0
shows: |
  test -z "$(kubectl get pods -l app=otp-store -o name)"
  kubectl get deploy/identity -o json | jq -e '(.status.readyReplicas // 0) == 0'
  kubectl get deploy/login -o json | jq -e '(.status.readyReplicas // 0) == 0'
root_cause: [StatefulSet/otp-store]
mentions: scaled|(zero|\b0|\bno) (\w+ )?replicas|replicas.*(zero|\b0\b)
answers: {replica: '1'}
may_change: [StatefulSet/otp-store]
verify: serves http://login/ready
keep: kubectl get deploy/load-test -o json | jq -e '.spec.replicas == 0'
reference_fix: kubectl scale sts/otp-store --replicas 1
