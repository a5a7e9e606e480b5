symptom: ''
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: coupon-api
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t=$(date -u '+%Y/%m/%d %H:%M:%S')
        echo "$t redeemed coupon campaign=winter basket=$((5100+i))"
        if [ $((i%5)) = 0 ]; then
          printf '%b\n' "$t http: panic serving 10.244.0.1:$((41000+i)): assignment to entry in nil map" "goroutine $((300+i*3)) [running]:" \
            'net/http.(*conn).serve.func1()' '\t/usr/local/go/src/net/http/server.go:1898 +0xbe' 'panic({0x7c1e40?, 0x91d2b0?})' '\t/usr/local/go/src/runtime/panic.go:770 +0x132' \
            'example.com/coupon/internal/stack.(*Basket).Apply(0xc0001a4f00, {0xc00029e0a8, 0x8})' '\t/src/internal/stack/basket.go:57 +0x1c5' \
            'created by net/http.(*Server).Serve in goroutine 1' '\t/usr/local/go/src/net/http/server.go:3285 +0x4b4' >&2
        fi
        sleep 0.6
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: coupon-api
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: coupon-api
    template:
      metadata:
        labels:
          app: coupon-api
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: coupon-api
          image: busybox:1.36
          command:
          - sh
          - /app/run.sh
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: coupon-api
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: landing
  data:
    default.conf: |
      server {
        listen 80;
        location / { return 200 "ok\n"; }
      }
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: landing
  spec:
    selector:
      app: landing
    ports:
    - port: 80
      targetPort: 80
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: landing
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: landing
    template:
      metadata:
        labels:
          app: landing
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: landing
          image: nginx:1.27
          volumeMounts:
          - name: files
            mountPath: /etc/nginx/conf.d
          ports:
          - containerPort: 80
          readinessProbe:
            httpGet:
              path: /
              port: 80
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: landing
then: |
  kubectl rollout status deployment/coupon-api --timeout 110s
  kubectl rollout status deployment/landing --timeout 110s
shows: (($(kubectl logs -l app=coupon-api --tail -1 | grep -cE 'panic serving') >= 5))
root_cause:
- Deployment/coupon-api
mentions: panic|nil map
telling: assignment to entry in nil map
may_change:
- Deployment/coupon-api
- ConfigMap/coupon-api
verify: ready deploy/coupon-api && (($(kubectl logs -l app=coupon-api --tail -1 | grep -cE redeemed) >= 7)) && (($(kubectl logs -l app=coupon-api --tail -1 | grep -cE panic) == 0))
reference_fix: |
  # Stands in for a fixed release.
  kubectl get cm coupon-api -o json | jq --arg a '$((i%5)) = 0' --arg b '$i = 0' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/coupon-api
