symptom: everything feels slower and slower
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: catalog
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t=$(date -u +%FT%TZ); ms=$((35+i*7%11))
        [ $i -gt 12 ] && ms=$((ms+(i-12)*140))
        if [ $ms -ge 1000 ]; then d=$((ms/1000)).$((ms%1000/100))$((ms%100/10))s; else d=${ms}ms; fi
        echo "time=$t level=INFO msg=request method=GET route=/products status=200 duration=$d"
        echo "time=$t level=INFO msg=request method=GET route=/categories status=200 duration=$((4+i%5))ms"
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: catalog
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: catalog
    template:
      metadata:
        labels:
          app: catalog
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: catalog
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
            name: catalog
then: |
  kubectl rollout status deployment/catalog --timeout 110s
shows: (($(kubectl logs -l app=catalog --tail -1 | grep -cE /products) >= 50))
root_cause:
- Deployment/catalog
mentions: slow|latenc|duration|climb|grow|ris
telling: duration|latenc
may_change:
- Deployment/catalog
- ConfigMap/catalog
verify: ready deploy/catalog && (($(kubectl logs -l app=catalog --tail -1 | grep -cE /products) >= 22)) && (($(kubectl logs -l app=catalog --tail -1 | grep -cE 'duration=[0-9.]+s') == 0))
reference_fix: |
  # Stands in for a release with the missing index.
  kubectl get cm catalog -o json | jq --arg a '(i-12)*140' --arg b 0 '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/catalog
