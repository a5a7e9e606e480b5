title: A Secret is missing
symptom: mailer does not start, and shows CreateContainerConfigError
namespace: shop

images:
  registry.example/shop/mailer:
    tags: [1.3.0]
    port: 8080
    paths: [/healthz]
    memory: 48Mi
    variables: [SMTP_PASSWORD]
    starts: [INFO starting mailer]
    listens: INFO listening on :8080
    works: INFO sent 3 receipts

history:
- minutesAgo: 15
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: mailer, labels: {app: mailer}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: mailer}}
      template:
        metadata: {labels: {app: mailer}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/mailer:1.3.0
            ports: [{name: http, containerPort: 8080}]
            env:
            - name: SMTP_PASSWORD
              valueFrom: {secretKeyRef: {name: smtp-credentials, key: password}}
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
