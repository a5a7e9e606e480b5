symptom: two batch things here have never run, is that expected?
expect: healthy
manifests: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: reindex-on-approval}
  spec:
    suspend: true
    template:
      spec:
        restartPolicy: Never
        terminationGracePeriodSeconds: 2
        containers:
        - name: task
          image: busybox:1.36
          command: [sh, -c, echo reindexed]
  ---
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: leap-day-report}
  spec:
    schedule: 0 4 29 2 *
    timeZone: Etc/UTC
    concurrencyPolicy: Forbid
    jobTemplate:
      spec:
        template:
          spec:
            restartPolicy: Never
            terminationGracePeriodSeconds: 2
            containers:
            - name: task
              image: busybox:1.36
              command: [sh, -c, echo reported]
shows: event_shows Suspended && steady deploy/docs-site
verify: ready deploy/docs-site && event_shows Suspended
