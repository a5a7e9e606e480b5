title: A release cannot pull its image
symptom: The new release of catalog is stuck in ImagePullBackOff
namespace: shop

images:
  registry.example/shop/catalog:
    tags: [1.7.3, 1.8.2, 1.9.0]
    port: 8080
    paths: [/healthz]
    memory: 48Mi
    starts: [INFO starting catalog]
    listens: INFO listening on :8080
    works: INFO GET /products 200

history:
- minutesAgo: 4320
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: catalog, labels: {app: catalog}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: catalog}}
      template:
        metadata: {labels: {app: catalog}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/catalog:1.8.2
            ports: [{name: http, containerPort: 8080}]
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: catalog}
    spec:
      selector: {app: catalog}
      ports: [{name: http, port: 80, targetPort: 8080}]
- minutesAgo: 12
  edit:
  - kind: Deployment
    name: catalog
    field: spec.template.spec.containers[name=app].image
    value: registry.example/shop/catalog:1.9.O
