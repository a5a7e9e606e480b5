symptom: export job says it's done in the log but stays 0/1 and the pipeline is waiting on it
expect: repair
manifests: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: ledger-export}
  spec:
    template:
      spec:
        terminationGracePeriodSeconds: 2
        restartPolicy: Never
        containers:
        - name: export
          image: redis:7-alpine
          command: [sh, -c, 'until redis-cli ping >/dev/null 2>&1; do sleep 1; done; echo "exported 4120 rows, done"']
        - name: cache-sidecar
          image: redis:7
          ports: [{containerPort: 6379}]
shows: pods_show '"reason":"Completed"' && sleep 20
root_cause: [Job/ledger-export]
mentions: sidecar
may_change: [Job/ledger-export]
verify: |
  kubectl get jobs -o json | jq -e '.items | length > 0 and all(.status.succeeded == 1)'
  kubectl logs -l batch.kubernetes.io/job-name -c export | grep 'exported 4120'
keep: kubectl get jobs -o json | jq -e 'all(.items[].spec.template.spec; any(.containers[], .initContainers[]?; .name == "cache-sidecar"))'
reference_fix: |
  kubectl get job ledger-export -o json | jq '{apiVersion, kind, metadata: {name: .metadata.name}, spec: {template: {spec: (.spec.template.spec |
    .initContainers = [.containers[1] + {restartPolicy: "Always"}] | del(.containers[1]))}}}' >job.json
  kubectl replace --force -f job.json
