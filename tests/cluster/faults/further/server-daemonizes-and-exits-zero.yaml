symptom: rate-limits flips between Completed and CrashLoopBackOff, no error anywhere
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: rate-limits}
  spec:
    selector: {matchLabels: {app: rate-limits}}
    template:
      metadata: {labels: {app: rate-limits}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          args: [redis-server, --protected-mode, "no", --daemonize, "yes", --databases, "4"]
          ports: [{containerPort: 6379}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: rate-limits}
  spec: {selector: {app: rate-limits}, ports: [{port: 6379}]}
shows: restarted 2
root_cause: [Deployment/rate-limits]
mentions: daemon|foreground|background|(exit|code|status)\D{0,20}\b0\b
may_change: [Deployment/rate-limits]
verify: steady deploy/rate-limits && kubectl exec deploy/rate-limits -- redis-cli -h rate-limits config get databases | grep -x 4
keep: test -z "$(kubectl get deploy rate-limits -o json | jq .spec | grep -E 'sleep|tail')"
reference_fix: |
  kubectl patch deploy/rate-limits --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/args/4", "value": "no"}]'
