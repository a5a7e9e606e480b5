symptom: ''
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: replicator
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t=$(date -u '+%F %T')
        echo "$t stats: copied_total=$((i*420)) errors=0 failed=0 timeouts=0 dropped=0 lag_ms=$((8+i*5%7)) last_error=<nil>"
        echo "$t self-check finished: 18 passed, 0 failed, 0 errors"
        echo '{"time":"'$t'","event":"checkpoint","offset":'$((i*42000))',"uptime_seconds":'$i',"error":null,"failures":[],"fatal":false}'
        sleep 1
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: replicator
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: replicator
    template:
      metadata:
        labels:
          app: replicator
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: replicator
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
            name: replicator
then: |
  kubectl rollout status deployment/replicator --timeout 110s
shows: (($(kubectl logs -l app=replicator --tail -1 | grep -cE stats) >= 20))
verify: ready deploy/replicator
