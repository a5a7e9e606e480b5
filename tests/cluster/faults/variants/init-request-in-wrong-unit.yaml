symptom: scheduler says insufficient memory but the app only asks for 32Mi??
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: captions}
  spec:
    selector:
      matchLabels: {app: captions}
    template:
      metadata:
        labels: {app: captions}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: fetch-fonts
          image: busybox:1.36
          command: [sh, -c, echo fonts ready]
          resources:
            requests: {cpu: 5m, memory: 48Mi}
        containers:
        - name: app
          image: nginx:1.27
          env:
          - {name: LANGS, value: en}
          resources:
            requests: {cpu: 5m, memory: 32Mi}
then: |
  kubectl rollout status deploy/captions --timeout 120s
  kubectl patch deploy/captions -p '{"spec": {"template": {"spec": {"initContainers": [{"name": "fetch-fonts", "resources": {"requests": {"cpu": "5m", "memory": "64Gi"}}}], "containers": [{"name": "app", "env": [{"name": "LANGS", "value": "en,de"}]}]}}}}'
shows: event_shows 'Insufficient memory'
root_cause: [Deployment/captions]
mentions: 64Gi|fetch-fonts|memory
may_change: [Deployment/captions]
verify: ready deploy/captions
keep: |
  kubectl get deploy/captions -o json | jq -e '.spec.template.spec | any(.containers[].env[]?; .name == "LANGS" and .value == "en,de")'
  kubectl get deploy/captions -o json | jq -e '.spec.template.spec | .initContainers[0].resources.requests.memory != null and .containers[0].resources.requests.memory == "32Mi"'
reference_fix: 'kubectl patch deploy/captions -p ''{"spec": {"template": {"spec": {"initContainers": [{"name": "fetch-fonts", "resources": {"requests": {"cpu": "5m", "memory": "64Mi"}}}]}}}}'''
