symptom: atlas never gets to its main container
expect: repair
manifests: |
  apiVersion: v1
  kind: LimitRange
  metadata: {name: bounds}
  spec:
    limits:
    - type: Container
      max: {memory: 192Mi}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: atlas}
  spec:
    selector:
      matchLabels: {app: atlas}
    template:
      metadata:
        labels: {app: atlas}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: unpack-tiles
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            echo unpacking tiles
            exec dd if=/dev/zero of=/dev/null bs=40M count=1
          resources:
            limits: {memory: 32Mi}
        containers:
        - name: app
          image: nginx:1.27
          resources:
            limits: {memory: 64Mi}
shows: |
  pods_show OOMKilled
  restarted 1
root_cause: [Deployment/atlas]
mentions: memory|OOM
may_change: [Deployment/atlas]
verify: ready deploy/atlas
keep: kubectl get deploy/atlas -o json | jq -e '.spec.template.spec | .initContainers[0].command | tostring | test("bs=40M")'
reference_fix: 'kubectl patch deploy/atlas -p ''{"spec": {"template": {"spec": {"initContainers": [{"name": "unpack-tiles", "resources": {"limits": {"memory": "96Mi"}}}]}}}}'''
