symptom: pick-seed finished with only 1 of 3 completions, what happened to the others?
expect: healthy
manifests: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: pick-seed}
  spec:
    completionMode: Indexed
    completions: 3
    parallelism: 3
    successPolicy:
      rules:
      - {succeededCount: 1}
    template:
      spec:
        restartPolicy: Never
        terminationGracePeriodSeconds: 2
        containers:
        - name: task
          image: busybox:1.36
          command: [sh, -c, 'if [ $JOB_COMPLETION_INDEX = 0 ]; then sleep 2; echo found a seed; else echo searching; sleep 600; fi']
shows: kubectl wait job/pick-seed --for condition=Complete --timeout 1s && steady deploy/docs-site
verify: ready deploy/docs-site && kubectl wait job/pick-seed --for condition=Complete --timeout 1s
