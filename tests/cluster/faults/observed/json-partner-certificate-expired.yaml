symptom: a partner says they got no callbacks from us since last night
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: hook-dispatch
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t=$(date +%s)
        if [ $((i%3)) = 0 ]; then
          echo '{"level":"error","ts":'$t'.418,"caller":"deliver/send.go:142","msg":"delivery abandoned","delivery":"dl_'$((88100+i))'","error":"Post \"https://hooks.freight.example/v2/events\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid"}'
        else
          echo '{"level":"info","ts":'$t'.107,"caller":"deliver/send.go:151","msg":"delivered","delivery":"dl_'$((88100+i))'","host":"in.parcels.example","status":204}'
        fi
        sleep 0.6
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: hook-dispatch
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hook-dispatch
    template:
      metadata:
        labels:
          app: hook-dispatch
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: hook-dispatch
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
            name: hook-dispatch
then: |
  kubectl rollout status deployment/hook-dispatch --timeout 110s
shows: (($(kubectl logs -l app=hook-dispatch --tail -1 | grep -cE x509) >= 8))
root_cause:
- Deployment/hook-dispatch
mentions: certificate|x509|tls
telling: certificate has expired
may_change:
- Deployment/hook-dispatch
- ConfigMap/hook-dispatch
verify: ready deploy/hook-dispatch && (($(kubectl logs -l app=hook-dispatch --tail -1 | grep -cE delivered) >= 5)) && (($(kubectl logs -l app=hook-dispatch --tail -1 | grep -cE x509) == 0))
reference_fix: |
  # Stands in for the partner renewing its certificate.
  kubectl get cm hook-dispatch -o json | jq --arg a '$((i%3)) = 0' --arg b '$i = 0' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/hook-dispatch
