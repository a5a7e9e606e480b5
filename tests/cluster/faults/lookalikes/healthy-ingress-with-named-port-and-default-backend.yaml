symptom: please check that the help ingress rules line up with its services
expect: healthy
manifests: |
  apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    name: "edge-${NS}"
  spec: {controller: k8s.io/ingress-nginx}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: help}
  spec:
    selector:
      matchLabels: {app: help}
    template:
      metadata:
        labels: {app: help}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          ports:
          - {name: web, containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: help}
  spec:
    selector: {app: help}
    ports:
    - {name: public, port: 8080, targetPort: web}
  ---
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: help}
  spec:
    ingressClassName: "edge-${NS}"
    defaultBackend:
      service:
        name: docs-site
        port: {number: 80}
    rules:
    - host: '*.help.example.test'
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: help
              port: {name: public}
    - {host: docs.example.test}
then: |
  # The lab has no ingress controller, so publish the address as one would.
  kubectl patch ingress help --subresource status --type merge -p "{\"status\":{\"loadBalancer\":{\"ingress\":[{\"ip\":\"$(kubectl get svc help -o 'jsonpath={.spec.clusterIP}')\"}]}}}"
shows: serves http://help:8080 && steady deploy/help
verify: ready deploy/help && serves http://help:8080
cleanup: kubectl delete ingressclass edge-$NS
