symptom: digest job shows Failed, so i guess nobody got their mail
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: outbox}
  spec:
    selector:
      matchLabels: {app: outbox}
    template:
      metadata:
        labels: {app: outbox}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 80}
  ---
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: digest}
  spec:
    schedule: 17 3 1 * *
    jobTemplate:
      spec:
        backoffLimit: 0
        template:
          metadata:
            labels: {app: digest}
          spec:
            terminationGracePeriodSeconds: 2
            containers:
            - name: send
              image: nginx:1.27
              command: [curl, -fsS, -m, '3', 'http://outbox']
            restartPolicy: Never
then: |
  kubectl rollout status deploy/outbox --timeout 120s
  kubectl create job digest-monday --from cronjob/digest
  kubectl wait job/digest-monday --for condition=Failed --timeout 90s
  kubectl expose deploy/outbox --port 80
  for _ in $(seq 30); do serves http://outbox && break; sleep 1; done
  kubectl create job digest-tuesday --from cronjob/digest
shows: |
  kubectl wait job/digest-tuesday --for condition=Complete --timeout 1s
  serves http://outbox
verify: |
  kubectl wait job/digest-tuesday --for condition=Complete --timeout 1s
  serves http://outbox
