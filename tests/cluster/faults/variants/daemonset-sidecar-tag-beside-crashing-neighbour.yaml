symptom: edge cache is half up on the node, 1/2
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: edge-cache}
  spec:
    selector:
      matchLabels: {app: edge-cache}
    template:
      metadata:
        labels: {app: edge-cache}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - {name: cache, image: 'nginx:1.26'}
        - name: purger
          image: busybox:1.36
          command: [sh, -c, exec sleep 86400]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: label-printer}
  spec:
    selector:
      matchLabels: {app: label-printer}
    template:
      metadata:
        labels: {app: label-printer}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            cat <<LOG
            panic: assignment to entry in nil map

            goroutine 1 [running]:
            main.main()
              /src/main.go:31 +0x5c
            LOG
            exit 1
then: |
  kubectl rollout status ds/edge-cache --timeout 120s
  kubectl set image ds/edge-cache cache=nginx:1.27 purger=busybox:v1.37
shows: |
  pods_show ImagePullBackOff
  restarted 1
root_cause: [DaemonSet/edge-cache]
mentions: v1\.37
may_change: [DaemonSet/edge-cache]
verify: ready ds/edge-cache
keep: kubectl get ds/edge-cache -o json | jq -e '.spec.template.spec | .containers[0].image == "nginx:1.27" and (.containers[1].image | test("busybox:1.3[67]"))'
reference_fix: kubectl set image ds/edge-cache purger=busybox:1.36
