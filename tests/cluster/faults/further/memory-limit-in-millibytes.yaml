symptom: thumbnails never gets past ContainerCreating, is the node broken?
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: thumbnails}
  spec:
    selector: {matchLabels: {app: thumbnails}}
    template:
      metadata: {labels: {app: thumbnails}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: web
          image: nginx:1.27
          resources: {requests: {cpu: 10m, memory: 64m}, limits: {cpu: 500m, memory: 128m}}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: thumbnails}
  spec: {selector: {app: thumbnails}, ports: [{port: 80}]}
shows: event_shows 'FailedCreatePodSandBox|FailedMount|FailedCreatePodContainer'
root_cause: [Deployment/thumbnails]
mentions: \b(128|64)m\b|milli|suffix
may_change: [Deployment/thumbnails]
verify: ready deploy/thumbnails && serves http://thumbnails
keep: |
  kubectl get deploy/thumbnails -o json | jq -e '.spec.template.spec | .containers[0].resources | .limits.cpu == "500m" and (.requests.memory | endswith("m") | not)'
reference_fix: kubectl set resources deploy/thumbnails --requests memory=64Mi --limits memory=128Mi
