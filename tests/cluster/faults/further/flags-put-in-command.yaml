symptom: only wanted to turn on appendonly and now events-log-0 won't start
expect: repair
manifests: |
  apiVersion: v1
  kind: Service
  metadata: {name: events-log}
  spec: {clusterIP: None, selector: {app: events-log}, ports: [{port: 6379}]}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: events-log}
  spec:
    serviceName: events-log
    selector: {matchLabels: {app: events-log}}
    template:
      metadata: {labels: {app: events-log}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: redis, image: "redis:7", command: [redis-server], args: [--protected-mode, "no"], ports: [{containerPort: 6379}]}]
then: |
  kubectl rollout status sts/events-log --timeout 100s
  kubectl patch sts/events-log --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/command", "value": ["--appendonly", "yes"]}]'
shows: pods_show 'executable file not found'
root_cause: [StatefulSet/events-log]
mentions: appendonly|flag
may_change: [StatefulSet/events-log]
verify: ready sts/events-log && kubectl exec events-log-0 -- redis-cli -h events-log ping | grep PONG
keep: kubectl get sts/events-log -o json | jq -e '.spec.template.spec.containers[0].image == "redis:7"'
reference_fix: |
  kubectl patch sts/events-log --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/command", "value": ["redis-server", "--appendonly", "yes"]}]'
  sleep 2
  kubectl delete pod events-log-0
