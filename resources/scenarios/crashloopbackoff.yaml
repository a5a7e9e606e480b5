title: A pod keeps crashing
symptom: Pod payment-service-7d9f8b-xkz2p is in CrashLoopBackOff, with 14 restarts in 30 minutes
namespace: shop

images:
  registry.example/shop/payment-service:
    tags: [2.4.1]
    port: 8080
    paths: [/healthz]
    memory: 48Mi
    variables: [DB_HOST, DB_PORT, DB_NAME]
    calls:
    - {host: DB_HOST, port: DB_PORT, image: postgres, fatal: true, logs: FATAL cannot connect to the database}
    starts: [INFO starting payment-service, INFO connecting to the database]
    listens: INFO listening on :8080
    works: INFO POST /charges 201
  postgres:
    tags: ["16"]
    port: 5432
    memory: 96Mi
    listens: "LOG:  database system is ready to accept connections"

history:
- minutesAgo: 4320
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: payments-db, labels: {app: payments-db}}
    spec:
      selector: {matchLabels: {app: payments-db}}
      template:
        metadata: {labels: {app: payments-db}}
        spec:
          containers:
          - name: postgres
            image: postgres:16
            ports: [{name: postgres, containerPort: 5432}]
            readinessProbe: {tcpSocket: {port: 5432}}
            resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 512Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: payments-db}
    spec:
      selector: {app: payments-db}
      ports: [{name: postgres, port: 5432}]
- minutesAgo: 30
  pod: payment-service-7d9f8b-xkz2p
  apply:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: payment-config, labels: {app: payment-service}}
    data:
      CURRENCY: EUR
      DB_HOST: paymnets-db
      DB_NAME: ledger
      DB_PORT: "5432"
      LOG_LEVEL: info
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: payment-service, labels: {app: payment-service}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: payment-service}}
      template:
        metadata: {labels: {app: payment-service}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/payment-service:2.4.1
            ports: [{name: http, containerPort: 8080}]
            envFrom: [{configMapRef: {name: payment-config}}]
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: payment-service}
    spec:
      selector: {app: payment-service}
      ports: [{name: http, port: 80, targetPort: 8080}]
