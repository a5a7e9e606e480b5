symptom: seeing timeouts in the archiver log. are we losing files?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: archiver
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); a=1
        if [ $((i%7)) = 0 ]; then
          echo "ts=$(date -u +%FT%TZ) level=warn msg=\"upload attempt failed, will retry\" object=seg-$i attempt=1 max_attempts=5 err=\"i/o timeout\""
          a=2; sleep 0.5
        fi
        echo "ts=$(date -u +%FT%TZ) level=info msg=\"upload succeeded\" object=seg-$i attempt=$a"
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: archiver
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: archiver
    template:
      metadata:
        labels:
          app: archiver
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: archiver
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
            name: archiver
then: |
  kubectl rollout status deployment/archiver --timeout 110s
shows: (($(kubectl logs -l app=archiver --tail -1 | grep -cE attempt=2) >= 5))
verify: ready deploy/archiver
