symptom: partners get 503 from us, the public site is fine
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: www}
  spec:
    selector:
      matchLabels: {app: www}
    template:
      metadata:
        labels: {app: www}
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
  metadata: {name: www}
  spec:
    selector: {app: www}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: partner-api}
  spec:
    selector:
      matchLabels: {app: partner-api}
    template:
      metadata:
        labels: {app: partner-api}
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
  metadata: {name: partner-api}
  spec:
    selector: {app: partner-api}
    ports:
    - {name: http-api, port: 8080, targetPort: 80}
  ---
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: public}
  spec:
    rules:
    - host: www.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: www
              port: {number: 80}
    - host: partners.example.com
      http:
        paths:
        - path: /v2
          pathType: Prefix
          backend:
            service:
              name: partner-api
              port: {name: http}
shows: |
  ready deploy/www
  ready deploy/partner-api
root_cause: [Ingress/public, Service/partner-api]
mentions: port
may_change: [Ingress/public, Service/partner-api]
verify: kubectl get ingress/public svc/partner-api -o json | jq -e '.items as [$i, $s] | $i.spec.rules[1].http.paths[0].backend.service as $b | $b.name == "partner-api" and any($s.spec.ports[]; .targetPort == 80 and (.port == $b.port.number or .name == $b.port.name))'
keep: |
  kubectl get ingress/public -o json | jq -e '.spec.rules[0].http.paths[0].backend.service.name == "www"'
  serves http://partner-api:8080
reference_fix: 'kubectl patch ingress/public --type json -p ''[{"op": "replace", "path": "/spec/rules/1/http/paths/0/backend/service/port/name", "value": "http-api"}]'''
