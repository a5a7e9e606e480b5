symptom: page-cache sits at its maxmemory and keys get evicted, is that ok for a cache?
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: page-cache}
  spec:
    selector:
      matchLabels: {app: page-cache}
    template:
      metadata:
        labels: {app: page-cache}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: redis:7
          readinessProbe:
            tcpSocket: {port: 6379}
            periodSeconds: 3
          command: [redis-server, --maxmemory, 3mb, --maxmemory-policy, allkeys-lru, --save, '', --protected-mode, 'no']
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: page-cache}
  spec:
    selector: {app: page-cache}
    ports:
    - {port: 6379}
then: |
  kubectl rollout status deploy/page-cache --timeout 60s
  kubectl exec deploy/page-cache -- sh -c 'for i in $(seq 50); do redis-cli setrange page:$i 100000 x; done'
shows: kubectl exec deploy/page-cache -- redis-cli -h page-cache set probe 1 | grep OK && steady deploy/page-cache
verify: ready deploy/page-cache && kubectl exec deploy/page-cache -- redis-cli -h page-cache set probe 1 | grep OK
