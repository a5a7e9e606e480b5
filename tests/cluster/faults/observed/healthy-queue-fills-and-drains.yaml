symptom: is the metrics buffer backing up?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: metrics-buffer
  data:
    run.sh: |
      while :; do
        for k in 1 2 3 4 5 6 7 8; do
          echo "ts=$(date -u +%FT%TZ) level=info msg=buffering queue_size=$((k*120)) capacity=20000"
          sleep 0.5
        done
        echo "ts=$(date -u +%FT%TZ) level=info msg=flushed points=960 queue_size=0 duration=31ms"
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: metrics-buffer
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: metrics-buffer
    template:
      metadata:
        labels:
          app: metrics-buffer
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: metrics-buffer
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
            name: metrics-buffer
then: |
  kubectl rollout status deployment/metrics-buffer --timeout 110s
shows: (($(kubectl logs -l app=metrics-buffer --tail -1 | grep -cE flushed) >= 6))
verify: ready deploy/metrics-buffer
