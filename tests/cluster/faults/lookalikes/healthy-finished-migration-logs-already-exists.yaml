symptom: the schema job printed ERROR lines, worried it only half ran
expect: healthy
manifests: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: schema}
  spec:
    backoffLimit: 0
    template:
      spec:
        restartPolicy: Never
        terminationGracePeriodSeconds: 2
        containers:
        - name: task
          image: busybox:1.36
          command: [sh, -c, 'echo "NOTICE:  relation orders already exists, skipping"; echo "NOTICE:  index orders_old_idx does not exist, skipping";
              echo "applied 0041_add_ERROR_status.sql"; echo "applied 0042_index_ERROR_rows.sql"; echo "2 applied, 0 failed"']
shows: kubectl wait job/schema --for condition=Complete --timeout 1s && steady deploy/docs-site
verify: ready deploy/docs-site && kubectl wait job/schema --for condition=Complete --timeout 1s
