symptom: locks-0 is Running but 0/1, redis log says ready to accept connections
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: locks}
  spec:
    serviceName: locks
    selector: {matchLabels: {app: locks}}
    template:
      metadata: {labels: {app: locks}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          ports: [{containerPort: 6379}]
          readinessProbe: {exec: {command: ["redis-cli -p 6379 ping"]}, periodSeconds: 3, timeoutSeconds: 3}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: locks}
  spec: {selector: {app: locks}, ports: [{port: 6379}]}
shows: event_shows 'probe errored|executable file not found'
root_cause: [StatefulSet/locks]
mentions: (probe|readiness).*(exec|command|redis-cli)|(exec|command|redis-cli).*(probe|readiness)
may_change: [StatefulSet/locks]
verify: ready sts/locks && kubectl exec locks-0 -- redis-cli -h locks ping | grep PONG
keep: |
  kubectl get sts/locks -o json | jq -e '.spec.template.spec | .containers[0].readinessProbe | tostring | test("redis-cli|tcpSocket")'
reference_fix: |
  kubectl patch sts/locks --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/exec/command", "value": ["redis-cli", "-p", "6379", "ping"]}]'
  sleep 2
  kubectl delete pod locks-0
