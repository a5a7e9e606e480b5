title: A pod is never scheduled
symptom: The search pod has been Pending for 20 minutes
namespace: shop

images:
  registry.example/shop/search:
    tags: [0.9.4]
    port: 8080
    paths: [/healthz]
    memory: 48Mi
    starts: [INFO starting search]
    listens: INFO listening on :8080
    works: INFO GET /search 200

history:
- minutesAgo: 20
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: search, labels: {app: search}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: search}}
      template:
        metadata: {labels: {app: search}}
        spec:
          nodeSelector: {pool: general-purpse}
          containers:
          - name: app
            image: registry.example/shop/search:0.9.4
            ports: [{name: http, containerPort: 8080}]
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: search}
    spec:
      selector: {app: search}
      ports: [{name: http, port: 80, targetPort: 8080}]
