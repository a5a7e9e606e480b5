symptom: glossary is marked paused and its affinity mentions a gpu pool. nervous about that
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: glossary}
  spec:
    selector:
      matchLabels: {app: glossary}
    template:
      metadata:
        labels: {app: glossary}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
        tolerations:
        - {key: dedicated, value: gpu, effect: NoSchedule}
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: pool
                  operator: In
                  values: [gpu]
              - matchExpressions:
                - key: kubernetes.io/os
                  operator: In
                  values: [linux]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: glossary}
  spec:
    selector: {app: glossary}
    ports:
    - {port: 80}
then: |
  kubectl rollout status deploy/glossary --timeout 60s
  kubectl rollout pause deploy/glossary
shows: serves http://glossary && steady deploy/glossary
verify: ready deploy/glossary && serves http://glossary
