symptom: cart-api won't add anything to carts
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cart-store
  data:
    redis.conf: |
      save ""
      protected-mode no
      maxmemory 3mb
      maxmemory-policy noeviction
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: cart-store
  spec:
    selector:
      app: cart-store
    ports:
    - port: 6379
      targetPort: 6379
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cart-store
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cart-store
    template:
      metadata:
        labels:
          app: cart-store
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: cart-store
          image: redis:7
          command:
          - redis-server
          - /app/redis.conf
          volumeMounts:
          - name: files
            mountPath: /app
          ports:
          - containerPort: 6379
          readinessProbe:
            tcpSocket:
              port: 6379
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: cart-store
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cart-api
  data:
    main.py: |
      import json, os, time, redis
      r = redis.Redis.from_url(os.environ["REDIS_URL"], socket_timeout=3)
      def log(severity, message, **more):
          print(json.dumps({"timestamp": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()), "severity": severity, "message": message, **more}))
      n = 0
      while True:
          n += 1
          try:
              r.set(f"cart:{n % 60}", "x" * 20000)
              for k in range(12):
                  r.set(f"cart:{n % 60}:line:{k}", "x" * 20000)
              log("INFO", "cart saved", cart=n)
          except redis.RedisError as e:
              log("ERROR", "cart not saved", cart=n, exception=f"{type(e).__name__}: {e}")
          time.sleep(0.6)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cart-api
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: cart-api
    template:
      metadata:
        labels:
          app: cart-api
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: cart-api
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
          env:
          - name: REDIS_URL
            value: redis://cart-store:6379/0
        volumes:
        - name: files
          configMap:
            name: cart-api
then: |
  kubectl rollout status deployment/cart-store --timeout 110s
  kubectl scale deploy/cart-api --replicas 1
  kubectl rollout status deployment/cart-api --timeout 110s
shows: (($(kubectl logs -l app=cart-api --tail -1 | grep -cE maxmemory) >= 10))
root_cause:
- Deployment/cart-store
- ConfigMap/cart-store
mentions: maxmemory|OOM|memory
telling: OOM command not allowed|used memory > .?maxmemory
may_change:
- Deployment/cart-store
- ConfigMap/cart-store
verify: |
  ready deploy/cart-store && kubectl exec deploy/cart-store -- sh -c 'redis-cli setrange pad 4000000 x >/dev/null; redis-cli set check 1; redis-cli del pad check >/dev/null' | grep -x OK
reference_fix: |
  kubectl get cm cart-store -o json | jq --arg a 3mb --arg b 64mb '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/cart-store
