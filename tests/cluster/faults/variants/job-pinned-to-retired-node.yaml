symptom: kicked off the reindex an hour ago and it hasnt printed a line
expect: repair
manifests: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: reindex}
  spec:
    backoffLimit: 0
    template:
      metadata:
        labels: {app: reindex}
      spec:
        terminationGracePeriodSeconds: 2
        nodeSelector: {kubernetes.io/os: linux, kubernetes.io/hostname: worker-07}
        containers:
        - name: run
          image: busybox:1.36
          command: [sh, -c, echo reindexed 412 documents]
        restartPolicy: Never
shows: event_shows FailedScheduling
root_cause: [Job/reindex]
mentions: worker-07|hostname|node.?selector
may_change: [Job/reindex]
verify: |
  done=$(kubectl get pods -o json | jq -r '.items[] | select(.status.phase == "Succeeded") | .metadata.name')
  for p in $done; do kubectl logs $p; done | grep 'reindexed'
keep: kubectl get nodes -o json | jq -e 'all(.items[]; .metadata.labels["kubernetes.io/hostname"] != "worker-07")'
reference_fix: |
  kubectl get job/reindex -o json | jq '{apiVersion, kind, metadata: {name: .metadata.name}, spec: {backoffLimit: 0, template: {spec: (.spec.template.spec | del(.nodeSelector["kubernetes.io/hostname"]))}}}' >job.json
  kubectl delete job/reindex
  kubectl create -f job.json
