symptom: new hostnames never start resolving, old ones are fine
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: zone-controller
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t=$(date -u '+%m%d %H:%M:%S').$((100000+i*7919%899999))
        echo "I$t       1 controller.go:188] \"Starting sync\" zone=\"apps.example\" desired=214" >&2
        echo "E$t       1 controller.go:231] \"Failed to apply changes\" err=\"LimitExceeded: zone apps.example already holds its maximum of 200 record sets\" pending=14" >&2
        sleep 2
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: zone-controller
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: zone-controller
    template:
      metadata:
        labels:
          app: zone-controller
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: zone-controller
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
            name: zone-controller
then: |
  kubectl rollout status deployment/zone-controller --timeout 110s
shows: (($(kubectl logs -l app=zone-controller --tail -1 | grep -cE '^E') >= 7))
root_cause:
- Deployment/zone-controller
mentions: LimitExceeded|maximum|record sets|apply changes
telling: LimitExceeded|maximum of 200
may_change:
- Deployment/zone-controller
- ConfigMap/zone-controller
verify: ready deploy/zone-controller && (($(kubectl logs -l app=zone-controller --tail -1 | grep -cE 'Starting sync') >= 2)) && (($(kubectl logs -l app=zone-controller --tail -1 | grep -cE '^E') == 0))
reference_fix: |
  # Stands in for a higher quota at the provider.
  kubectl get cm zone-controller -o json | jq --arg a 'echo "E$t' --arg b ': "E$t' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/zone-controller
