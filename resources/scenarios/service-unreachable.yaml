title: A Service has no endpoints
symptom: checkout gets connection refused when it calls inventory
namespace: shop

images:
  registry.example/shop/inventory:
    tags: [5.0.2]
    port: 8080
    paths: [/healthz]
    memory: 48Mi
    starts: [INFO starting inventory]
    listens: INFO listening on :8080
    works: INFO stock levels refreshed
  registry.example/shop/checkout:
    tags: [4.2.0]
    port: 8080
    paths: [/healthz]
    memory: 48Mi
    variables: [INVENTORY_HOST, INVENTORY_PORT]
    calls:
    - host: INVENTORY_HOST
      port: INVENTORY_PORT
      image: registry.example/shop/inventory
      logs: 'ERROR cannot reserve stock: Post "http://{host}:{port}/reservations"'
    starts: [INFO starting checkout]
    listens: INFO listening on :8080
    works: INFO POST /orders 201

history:
- minutesAgo: 4320
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: inventory, labels: {app: inventory}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: inventory}}
      template:
        metadata: {labels: {app: inventory}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/inventory:5.0.2
            ports: [{name: http, containerPort: 8080}]
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: inventory}
    spec:
      selector: {app: inventory}
      ports: [{name: http, port: 80, targetPort: 8080}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: checkout, labels: {app: checkout}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: checkout}}
      template:
        metadata: {labels: {app: checkout}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/checkout:4.2.0
            ports: [{name: http, containerPort: 8080}]
            env:
            - {name: INVENTORY_HOST, value: inventory}
            - {name: INVENTORY_PORT, value: "80"}
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout}
    spec:
      selector: {app: checkout}
      ports: [{name: http, port: 80, targetPort: 8080}]
- minutesAgo: 9
  edit:
  - {kind: Service, name: inventory, field: spec.selector.app, value: inventroy}
