title: A container runs out of memory
symptom: cart keeps restarting with OOMKilled
namespace: shop

images:
  registry.example/shop/cart:
    tags: [3.1.0]
    port: 8080
    paths: [/healthz]
    memory: 200Mi
    starts: [INFO starting cart, INFO loading the price list into memory]
    listens: INFO listening on :8080
    works: INFO GET /cart 200

history:
- minutesAgo: 18
  apply:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cart, labels: {app: cart}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: cart}}
      template:
        metadata: {labels: {app: cart}}
        spec:
          containers:
          - name: app
            image: registry.example/shop/cart:3.1.0
            ports: [{name: http, containerPort: 8080}]
            readinessProbe: {httpGet: {path: /healthz, port: http}}
            resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: cart}
    spec:
      selector: {app: cart}
      ports: [{name: http, port: 80, targetPort: 8080}]
