symptom: operator log has red lines, everything seems to work though
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: backup-operator
  data:
    run.sh: |
      say() { echo "$1$(date -u '+%m%d %H:%M:%S').$((100000+i*7919%899999))       1 $2" >&2; }
      i=0
      while :; do
        i=$((i+1)); o="schedule=\"nightly-$((i%4))\""
        if [ $((i%11)) = 0 ]; then
          say E "reconcile.go:97] \"Status update conflicted, requeuing\" $o err=\"Operation cannot be fulfilled on schedules.backup.example: the object has been modified; please apply your changes to the latest version and try again\""
        fi
        say I "reconcile.go:120] \"Reconciled successfully\" $o"
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: backup-operator
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: backup-operator
    template:
      metadata:
        labels:
          app: backup-operator
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: backup-operator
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
            name: backup-operator
then: |
  kubectl rollout status deployment/backup-operator --timeout 110s
shows: (($(kubectl logs -l app=backup-operator --tail -1 | grep -cE '^E') >= 4))
verify: ready deploy/backup-operator
