symptom: is everything ok?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: exporter
  data:
    main.py: |
      import time, warnings
      warnings.simplefilter("always")
      def export(n):
          warnings.warn("Frame.append is deprecated and will raise an error in version 3.0; use concat instead", FutureWarning, stacklevel=2)
          warnings.warn("the 'fail_on_timeout' argument is deprecated and will be removed", DeprecationWarning, stacklevel=2)
          print(time.strftime("%Y-%m-%d %H:%M:%S"), f"INFO export {n} complete, 250 rows")
      n = 0
      while True:
          n += 1
          export(n)
          time.sleep(1)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: exporter
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: exporter
    template:
      metadata:
        labels:
          app: exporter
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: exporter
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: exporter
then: |
  kubectl rollout status deployment/exporter --timeout 110s
shows: (($(kubectl logs -l app=exporter --tail -1 | grep -cE complete) >= 15))
verify: ready deploy/exporter
