symptom: previews take forever, no errors anywhere
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: previewer
  data:
    run.sh: |
      n=0
      while :; do
        n=$((n+1)); i=0
        while [ $i -lt 40000 ]; do i=$((i+1)); done
        echo "$(date -u +%FT%TZ) INFO preview $n written"
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: previewer
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: previewer
    template:
      metadata:
        labels:
          app: previewer
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: previewer
          image: busybox:1.36
          command:
          - sh
          - /app/run.sh
          volumeMounts:
          - name: files
            mountPath: /app
          resources:
            requests:
              cpu: 20m
            limits:
              cpu: 20m
        volumes:
        - name: files
          configMap:
            name: previewer
then: |
  kubectl rollout status deployment/previewer --timeout 110s
shows: |
  kubectl get --raw /api/v1/nodes/lab-node/proxy/metrics/cadvisor | grep '^container_cpu_cfs_throttled_periods_total' | grep 'namespace="${NS}"' | awk '$2 >= 120 {ok = 1} END {exit !ok}'
root_cause:
- Deployment/previewer
mentions: throttl|CPU limit
telling: throttl
may_change:
- Deployment/previewer
verify: |
  ready deploy/previewer && kubectl get deploy previewer -o json | jq -e '.spec.template.spec.containers[0].resources.limits.cpu | if endswith("m") then (rtrimstr("m") | tonumber) >= 40 else tonumber >= 1 end'
reference_fix: |
  kubectl set resources deploy/previewer --limits cpu=100m
answers:
  cpu|limit: 100m
