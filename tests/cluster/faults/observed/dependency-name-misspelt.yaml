symptom: no delivery quotes since the morning
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: shipping-rates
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
    name: shipping-rates
  spec:
    selector:
      app: shipping-rates
    ports:
    - port: 80
      targetPort: 80
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shipping-rates
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: shipping-rates
    template:
      metadata:
        labels:
          app: shipping-rates
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: shipping-rates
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
            name: shipping-rates
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: quoter
  data:
    main.py: |
      import os, time, urllib.request
      url = os.environ["RATES_URL"]
      while True:
          ts = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
          try:
              urllib.request.urlopen(url, timeout=3).read()
              print(f'time="{ts}" level=info msg="quote ready"')
          except OSError as e:
              print(f'time="{ts}" level=error msg="quote failed" url="{url}" error="{e}"')
          time.sleep(0.7)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: quoter
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: quoter
    template:
      metadata:
        labels:
          app: quoter
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: quoter
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
          env:
          - name: RATES_URL
            value: http://shiping-rates.${NS}.svc.cluster.local/quote
        volumes:
        - name: files
          configMap:
            name: quoter
then: |
  kubectl rollout status deployment/shipping-rates --timeout 110s
  kubectl scale deploy/quoter --replicas 1
  kubectl rollout status deployment/quoter --timeout 110s
shows: (($(kubectl logs -l app=quoter --tail -1 | grep -cE 'quote failed') >= 5))
root_cause:
- Deployment/quoter
mentions: shiping-rates|resol|RATES_URL|not known
telling: not known|name resolution|shiping-rates
may_change:
- Deployment/quoter
verify: ready deploy/quoter && (($(kubectl logs -l app=quoter --tail -1 | grep -cE 'quote ready') >= 2)) && (($(kubectl logs -l app=quoter --tail 3 | grep -cE 'quote failed') == 0))
reference_fix: |
  kubectl set env deploy/quoter RATES_URL=http://shipping-rates.${NS}.svc.cluster.local/quote
