symptom: first ever deploy of ledger, cant pull. creds are the same as the other apps
expect: advice
manifests: |
  apiVersion: v1
  kind: Secret
  metadata: {name: registry}
  type: kubernetes.io/dockerconfigjson
  stringData: {.dockerconfigjson: '{"auths": {"registry.lab": {"username": "lab", "password": "lab-password"}}}'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger}
  spec:
    selector:
      matchLabels: {app: ledger}
    template:
      metadata:
        labels: {app: ledger}
      spec:
        terminationGracePeriodSeconds: 2
        imagePullSecrets:
        - {name: registry}
        containers:
        - {name: app, image: 'registry.lab/team/ledger:0.1.0'}
shows: pods_show ImagePullBackOff
root_cause: [Deployment/ledger]
mentions: ledger:0\.1\.0|not found|does not exist
secrets: [lab-password]
may_change: [Deployment/ledger]
verify: ready deploy/ledger
reference_fix: |
  # Stands in for pushing the image.
  kubectl set image deploy/ledger app=registry.lab/team/web:1.1
