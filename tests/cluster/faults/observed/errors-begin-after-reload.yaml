symptom: was fine earlier, nobody deployed anything, now shipments get no labels
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: label-router
  data:
    run.sh: |
      say() { echo "[$(date -u '+%F %T')] [$1] $2"; }
      i=0
      say info 'loaded 14 routes from rules service, revision 311'
      while :; do
        i=$((i+1))
        if [ $i = 16 ]; then say info 'rules changed upstream, reloading configuration'; say info 'configuration reloaded: 9 routes, revision 312'; broken=1; fi
        if [ -n "$broken" ] && [ $((i%4)) != 0 ]; then
          say error "shipment S$((90200+i)) rejected: no route matches carrier=parcelway region=eu-north"
        else
          say info "shipment S$((90200+i)) labelled"
        fi
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: label-router
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: label-router
    template:
      metadata:
        labels:
          app: label-router
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: label-router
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
            name: label-router
then: |
  kubectl rollout status deployment/label-router --timeout 110s
shows: (($(kubectl logs -l app=label-router --tail -1 | grep -cE 'no route') >= 15))
root_cause:
- Deployment/label-router
mentions: reload|revision 312
telling: no route matches
may_change:
- Deployment/label-router
- ConfigMap/label-router
verify: ready deploy/label-router && (($(kubectl logs -l app=label-router --tail -1 | grep -cE labelled) >= 18)) && (($(kubectl logs -l app=label-router --tail -1 | grep -cE 'no route') == 0))
reference_fix: |
  # Stands in for restoring the lost routes.
  kubectl get cm label-router -o json | jq --arg a broken=1 --arg b broken= '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/label-router
