symptom: the backup job has a container with exit code 137, did it fail?
expect: healthy
manifests: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: backup-0412}
  spec:
    template:
      spec:
        terminationGracePeriodSeconds: 2
        restartPolicy: Never
        initContainers:
        - {name: db-proxy, image: "busybox:1.36", restartPolicy: Always, command: [httpd, -f, -p, "5432", -h, /etc]}
        containers:
        - {name: dump, image: "busybox:1.36", command: [sh, -c, 'sleep 2; echo "dumped 18 tables, 0 errors"']}
shows: kubectl wait job/backup-0412 --for condition=Complete --timeout 1s && pods_show '"exitCode":137'
verify: kubectl wait job/backup-0412 --for condition=Complete --timeout 1s
