symptom: the replica never syncs from scores-0, reads are stale
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: scores}
  spec:
    replicas: 2
    serviceName: scores-peers
    podManagementPolicy: Parallel
    selector: {matchLabels: {app: scores}}
    template:
      metadata: {labels: {app: scores}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          env: [{name: PRIMARY, value: scores-0.scores-peers}]
          ports: [{containerPort: 6379}]
          command:
          - sh
          - -c
          - |
            [ "$(hostname)" = scores-0 ] && exec redis-server --protected-mode no --repl-diskless-sync-delay 0
            exec redis-server --protected-mode no --replicaof "$PRIMARY" 6379
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: scores}
  spec: {selector: {app: scores}, ports: [{port: 6379}]}
shows: ready sts/scores && test "$(kubectl logs scores-1 | grep -c 'Unable to connect to MASTER')" -ge 3
root_cause: [Service/scores-peers, StatefulSet/scores]
mentions: scores-peers
verify: kubectl exec scores-1 -- redis-cli info replication | grep master_link_status:up
keep: kubectl get service scores-peers --ignore-not-found -o json | jq -s -e 'all(.spec.clusterIP == "None")'
reference_fix: kubectl expose service scores --name scores-peers --cluster-ip None
