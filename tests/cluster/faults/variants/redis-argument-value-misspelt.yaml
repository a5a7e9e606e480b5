symptom: tuned the token cache a bit and now its gone
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: tokens}
  spec:
    serviceName: tokens
    selector:
      matchLabels: {app: tokens}
    template:
      metadata:
        labels: {app: tokens}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          ports:
          - {containerPort: 6379}
          args: [redis-server, --protected-mode, 'no', --maxmemory, 32mb, --maxmemory-policy, allkeys-lru]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: tokens}
  spec:
    selector: {app: tokens}
    ports:
    - {port: 6379, targetPort: 6379}
    clusterIP: None
then: |
  kubectl rollout status sts/tokens --timeout 120s
  kubectl patch sts/tokens -p '{"spec": {"template": {"spec": {"containers": [{"name": "redis", "args": ["redis-server", "--protected-mode", "no", "--maxmemory", "64mb", "--maxmemory-policy", "allkeys-lur"]}]}}}}'
shows: restarted 2
root_cause: [StatefulSet/tokens]
mentions: allkeys-lur|maxmemory-policy
may_change: [StatefulSet/tokens]
verify: |
  ready sts/tokens
  kubectl exec sts/tokens -- redis-cli config get maxmemory-policy | grep allkeys-lru
keep: kubectl get sts/tokens -o json | jq -e '.spec.template.spec | tostring | test("64mb")'
reference_fix: |
  kubectl patch sts/tokens --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/args/6", "value": "allkeys-lru"}]'
  kubectl delete pod tokens-0
