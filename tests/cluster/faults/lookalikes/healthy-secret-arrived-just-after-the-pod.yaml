symptom: payouts had a "secret not found" warning during the install
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: payouts}
  spec:
    selector:
      matchLabels: {app: payouts}
    template:
      metadata:
        labels: {app: payouts}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          volumeMounts:
          - {name: key, mountPath: /etc/signing}
        volumes:
        - name: key
          secret: {secretName: signing}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: payouts}
  spec:
    selector: {app: payouts}
    ports:
    - {port: 80}
then: |
  for i in $(seq 20); do event_shows FailedMount && break; sleep 0.5; done
  kubectl create secret generic signing --from-literal key=sample-signing-key
shows: serves http://payouts && steady deploy/payouts
verify: ready deploy/payouts && serves http://payouts
