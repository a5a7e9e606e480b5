symptom: audit-tail daemonset shows desired 0 / no pods at all
expect: repair
manifests: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: "node-agents-${NS}"}
  value: 0
  preemptionPolicy: Never
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: audit-tail}
  spec:
    selector: {matchLabels: {app: audit-tail}}
    template:
      metadata: {labels: {app: audit-tail}}
      spec:
        terminationGracePeriodSeconds: 2
        priorityClassName: node-agent-${NS}
        containers: [{name: tail, image: "busybox:1.36", command: [sleep, "86400"]}]
shows: event_shows 'no PriorityClass'
root_cause: [DaemonSet/audit-tail, "PriorityClass/node-agent-${NS}"]
mentions: priority.?class
may_change: [DaemonSet/audit-tail]
verify: ready ds/audit-tail
keep: |
  kubectl get ds/audit-tail -o json | jq -e '.spec.template.spec | .priorityClassName // "" | IN("node-agent-${NS}", "node-agents-${NS}")'
  test -z "$(kubectl get priorityclass node-agent-$NS --ignore-not-found -o name)"
reference_fix: |
  kubectl patch ds/audit-tail -p 'spec: {template: {spec: {priorityClassName: node-agents-${NS}}}}'
cleanup: kubectl delete priorityclass node-agents-$NS node-agent-$NS --ignore-not-found
