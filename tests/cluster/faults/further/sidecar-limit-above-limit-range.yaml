symptom: deployed search-index 10 min ago, zero pods. not even pending
expect: repair
manifests: |
  apiVersion: v1
  kind: LimitRange
  metadata: {name: container-bounds}
  spec: {limits: [{type: Container, max: {memory: 512Mi}, default: {memory: 128Mi}, defaultRequest: {memory: 32Mi}}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: search-index}
  spec: {clusterIP: None, selector: {app: search-index}, ports: [{port: 6379}]}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: search-index}
  spec:
    serviceName: search-index
    selector: {matchLabels: {app: search-index}}
    template:
      metadata: {labels: {app: search-index}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - {name: store, image: "redis:7", resources: {requests: {memory: 64Mi}, limits: {memory: 384Mi}}}
        - {name: exporter, image: "busybox:1.36", command: [httpd, -f, -p, "9121"], resources: {requests: {memory: 16Mi}, limits: {memory: 1Gi}}}
shows: event_shows 'maximum memory usage per Container'
root_cause: [StatefulSet/search-index, LimitRange/container-bounds]
mentions: limit.?range|512Mi|container-bounds
may_change: [StatefulSet/search-index]
verify: ready sts/search-index
keep: |
  kubectl get sts/search-index -o json | jq -e '.spec.template.spec | .containers[0].resources.limits.memory == "384Mi"'
reference_fix: kubectl set resources sts/search-index -c exporter --limits memory=512Mi
