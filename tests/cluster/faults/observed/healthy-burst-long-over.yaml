symptom: got paged for stock-sync a bit ago, is it still broken?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: stock-sync
  data:
    run.sh: |
      say() { echo '{"@timestamp":"'$(date -u +%FT%TZ)'","log.level":"'$1'","message":"'"$2"'"}'; }
      for i in 1 2 3; do say info "synced 40 items"; sleep 0.5; done
      for i in 1 2 3 4; do for k in 1 2 3; do say error "sync of shard $k failed: read tcp 192.0.2.40:5671: connection reset by peer"; done; sleep 0.5; done
      say info 'connection to broker re-established, 12 batches replayed'
      while :; do i=$((i+1)); for k in 1 2 3; do say info "synced $((35+(i+k)*7%11)) items of shard $k"; done; sleep 0.5; done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: stock-sync
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: stock-sync
    template:
      metadata:
        labels:
          app: stock-sync
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: stock-sync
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
            name: stock-sync
then: |
  kubectl rollout status deployment/stock-sync --timeout 110s
shows: (($(kubectl logs -l app=stock-sync --tail -1 | grep -cE synced) >= 195))
verify: ready deploy/stock-sync
