symptom: blog logs are full of errors and 404s, we must be down
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: blog}
  spec:
    selector:
      matchLabels: {app: blog}
    template:
      metadata:
        labels: {app: blog}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: blog}
  spec:
    selector: {app: blog}
    ports:
    - {port: 80, targetPort: 80}
then: |
  kubectl rollout status deploy/blog --timeout 120s
  for _ in $(seq 10); do serves http://blog && break; sleep 1; done
  for p in wp-login.php .env admin/config.yaml favicon.ico secrets.json; do serves http://blog/$p || serves http://blog; done
shows: |
  test "$(kubectl logs deploy/blog | grep -c 'No such file')" -ge 4
  ready deploy/blog
  serves http://blog
verify: |
  ready deploy/blog
  serves http://blog
