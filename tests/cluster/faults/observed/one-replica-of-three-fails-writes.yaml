symptom: uploads fail now and then, retrying usually works
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: blobs
  data:
    run.sh: |
      i=0; me=$(hostname)
      while :; do
        i=$((i+1)); t=$(date -u +%FT%T).$((100000+i*7919%899999))Z
        if [ "${me##*-}" = 1 ] && [ $i -gt 2 ]; then
          echo "$t ERROR blobs::store: put failed key=u/$((7000+i)) error=Os { code: 30, kind: ReadOnlyFilesystem, message: \"Read-only file system\" }"
        else
          echo "$t  INFO blobs::store: put ok key=u/$((7000+i)) bytes=$((20000+i*311%9000))"
        fi
        sleep 1
      done
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: blobs
  spec:
    clusterIP: None
    selector:
      app: blobs
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: blobs
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: blobs
    template:
      metadata:
        labels:
          app: blobs
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: blobs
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
            name: blobs
    serviceName: blobs
    podManagementPolicy: Parallel
then: |
  kubectl rollout status statefulset/blobs --timeout 110s
shows: (($(kubectl logs -l app=blobs --tail -1 | grep -cE Read-only) >= 14))
root_cause:
- StatefulSet/blobs
- Pod/blobs-1
mentions: blobs-1|(one|1) of (its |the )?(3|three)
telling: Read-only file system|ReadOnlyFilesystem
may_change:
- StatefulSet/blobs
- ConfigMap/blobs
verify: ready sts/blobs && logged blobs-1 4 "put ok" && (($(kubectl logs -l app=blobs --tail -1 | grep -cE Read-only) == 0))
reference_fix: |
  # Stands in for replacing the disk.
  kubectl get cm blobs -o json | jq --arg a '= 1 ]' --arg b '= none ]' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart sts/blobs
