symptom: month end rollup failed twice, can you make it go through
expect: advice
manifests: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: rollup}
  spec:
    backoffLimit: 1
    template:
      metadata:
        labels: {app: rollup}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: run
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            cat <<LOG
            level=info msg="connected" timeout=30s
            panic: runtime error: index out of range [12] with length 12

            goroutine 1 [running]:
            main.bucketFor(...)
                /src/rollup/months.go:27 +0x1d4
            LOG
            exit 2
          resources:
            limits: {memory: 64Mi}
        restartPolicy: Never
shows: event_shows BackoffLimitExceeded
root_cause: [Job/rollup]
mentions: panic|index out of range|months\.go|(application|code) (bug|error)|bug in
may_change: [Job/rollup]
verify: |
  done=$(kubectl get pods -o json | jq -r '.items[] | select(.status.phase == "Succeeded") | .metadata.name')
  for p in $done; do kubectl logs $p; done | grep 'rolled up'
reference_fix: |
  # Stands in for a corrected build from the developers.
  kubectl get job/rollup -o json | jq '{apiVersion, kind, metadata: {name: .metadata.name}, spec: {backoffLimit: 0, template: {spec: (.spec.template.spec | .containers[0].command = ["echo", "rolled up"])}}}' >job.json
  kubectl delete job/rollup
  kubectl create -f job.json
