symptom: faq declares containerPort 3000 but everything else says 80
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: faq}
  spec:
    selector:
      matchLabels: {app: faq}
    template:
      metadata:
        labels: {app: faq}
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
          - {containerPort: 3000}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: faq}
  spec:
    selector: {app: faq}
    ports:
    - {port: 8443, targetPort: 80}
shows: serves http://faq:8443 && steady deploy/faq
verify: ready deploy/faq && serves http://faq:8443
