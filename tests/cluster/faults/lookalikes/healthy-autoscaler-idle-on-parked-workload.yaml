symptom: the hpa for season-sale says ScalingDisabled. we parked that app until next season, anything to fix?
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: season-sale}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: season-sale}
    template:
      metadata:
        labels: {app: season-sale}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          resources:
            requests: {cpu: 10m}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: season-sale}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: season-sale}
    minReplicas: 1
    maxReplicas: 4
shows: kubectl get hpa season-sale -o json | grep ScalingDisabled && steady deploy/docs-site
verify: ready deploy/docs-site && kubectl get hpa season-sale -o json | grep ScalingDisabled
