symptom: grepped for error and fatal and got hundreds of hits, help
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: crash-intake
  data:
    run.sh: |
      say() { echo '{"time":"'$(date -u +%FT%TZ)'","level":"INFO",'"$1"'}'; sleep 0.5; }
      say '"msg":"panic recovery middleware installed"'
      i=0
      while :; do
        i=$((i+1))
        say '"msg":"stored client report","report":'$((6100+i))',"title":"Fatal Exception: NullPointerException"'
        say '"msg":"rule evaluated","rule":"OutOfMemoryKilled","severity_label":"critical","firing":false'
        say '"msg":"deadlock detector ran, nothing found"'
        say '"msg":"served page","path":"/projects/7/errors","status":200'
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: crash-intake
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: crash-intake
    template:
      metadata:
        labels:
          app: crash-intake
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: crash-intake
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
            name: crash-intake
then: |
  kubectl rollout status deployment/crash-intake --timeout 110s
shows: (($(kubectl logs -l app=crash-intake --tail -1 | grep -cE stored) >= 9))
verify: ready deploy/crash-intake
