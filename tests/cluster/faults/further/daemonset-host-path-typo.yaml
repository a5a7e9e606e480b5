symptom: disk-watch stuck ContainerCreating after today's update
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: disk-watch}
  spec:
    selector: {matchLabels: {app: disk-watch}}
    template:
      metadata: {labels: {app: disk-watch}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: watch
          image: busybox:1.36
          command: [sh, -c, 'while df /host/lib; do sleep 60; done']
          volumeMounts: [{name: lib, mountPath: /host/lib, readOnly: true}]
        volumes: [{name: lib, hostPath: {path: /var/lib, type: Directory}}]
then: |
  kubectl rollout status ds/disk-watch --timeout 100s
  kubectl patch ds/disk-watch -p 'spec: {template: {spec: {containers: [{name: watch, env: [{name: WARN_PERCENT, value: "85"}]}], volumes: [{name: lib, hostPath: {path: /var/lib/lib}}]}}}'
shows: event_shows 'hostPath type check failed'
root_cause: [DaemonSet/disk-watch]
mentions: /var/lib/lib|host.?path
may_change: [DaemonSet/disk-watch]
verify: |
  ready ds/disk-watch
  kubectl get ds/disk-watch -o json | jq -e '.spec.template.spec | .volumes[0].hostPath.path == "/var/lib"'
keep: |
  kubectl get ds/disk-watch -o json | jq -e '.spec.template.spec | .containers[0] | .env[0].value == "85" and .volumeMounts[0].readOnly'
reference_fix: |
  kubectl patch ds/disk-watch --type json -p '[{"op": "replace", "path": "/spec/template/spec/volumes/0/hostPath/path", "value": "/var/lib"}]'
