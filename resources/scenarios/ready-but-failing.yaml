title: Every pod is ready, and orders fail
symptom: customers cannot pay, but all pods look fine
namespace: shop

images:
  registry.example/shop/ledger:
    tags: [2.8.1]
    port: 9000
    paths: [/healthz]
    memory: 48Mi
    starts: [INFO starting ledger]
    listens: INFO listening on :9000
    works: INFO balances reconciled
  registry.example/shop/checkout:
    tags: [4.2.0]
    port: 8080
    paths: [/, /healthz]
    memory: 48Mi
    variables: [LEDGER_HOST, LEDGER_PORT]
    calls:
    - host: LEDGER_HOST
      port: LEDGER_PORT
      image: registry.example/shop/ledger
      logs: 'ERROR cannot book the payment: Post "http://{host}:{port}/entries"'
    starts: [INFO starting checkout]
    listens: INFO listening on :8080
    works: INFO POST /orders 201 38ms
    fails: INFO POST /orders 500 3004ms

history:
- minutesAgo: 4320
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ledger, labels: {app: ledger}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: ledger}}
      template:
        metadata: {labels: {app: ledger}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/ledger:2.8.1
            ports: [{name: http, containerPort: 9000}]
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: ledger}
    spec:
      selector: {app: ledger}
      ports: [{name: http, port: 9000}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: checkout, labels: {app: checkout}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: checkout}}
      template:
        metadata: {labels: {app: checkout}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/checkout:4.2.0
            ports: [{name: http, containerPort: 8080}]
            env:
            - {name: LEDGER_HOST, value: ledger}
            - {name: LEDGER_PORT, value: "9000"}
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: checkout}
    spec:
      selector: {app: checkout}
      ports: [{name: http, port: 80, targetPort: 8080}]
- minutesAgo: 12
  edit:
  - {kind: Deployment, name: checkout, field: "spec.template.spec.containers[name=app].env[name=LEDGER_PORT].value", value: "9090"}
