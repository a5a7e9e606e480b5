symptom: health check please, mailer talks to hosts I cannot match to any deployment
expect: healthy
manifests: |
  apiVersion: v1
  kind: Service
  metadata: {name: templates}
  spec:
    type: ExternalName
    externalName: "docs-site.${NS}.svc.cluster.local"
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: mailer}
  spec:
    selector:
      matchLabels: {app: mailer}
    template:
      metadata:
        labels: {app: mailer}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          env:
          - {name: TEMPLATE_URL, value: 'http://templates'}
          - {name: REDIS_URL, value: 'redis://localhost:6379/0'}
          - {name: SELF_URL, value: 'http://mailer.internal'}
        - {name: queue, image: 'redis:7'}
        hostAliases:
        - ip: 127.0.0.1
          hostnames: [mailer.internal]
shows: kubectl exec deploy/mailer -c app -- sh -c 'curl -fsS -m 3 $TEMPLATE_URL && curl -fsS -m 3 $SELF_URL' && kubectl exec deploy/mailer -c queue -- redis-cli ping | grep PONG && steady deploy/mailer
verify: ready deploy/mailer && kubectl exec deploy/mailer -c app -- sh -c 'curl -fsS -m 3 $TEMPLATE_URL && curl -fsS -m 3 $SELF_URL' && kubectl exec deploy/mailer -c queue -- redis-cli ping | grep PONG
