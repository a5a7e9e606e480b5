symptom: todays release never arrived, vouchres still behaves like yesterday
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: vouchers}
  spec:
    selector:
      matchLabels: {app: vouchers}
    template:
      metadata:
        labels: {app: vouchers}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: prepare
          image: busybox:1.36
          command: [sh, -c, echo prepared]
        containers:
        - name: app
          image: nginx:1.27
          env:
          - {name: BANNER, value: spring}
          ports:
          - {containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: vouchers}
  spec:
    selector: {app: vouchers}
    ports:
    - {port: 80, targetPort: 80}
then: |
  kubectl rollout status deploy/vouchers --timeout 120s
  kubectl patch deploy/vouchers -p '{"spec": {"template": {"spec": {"initContainers": [{"name": "prepare", "image": "busybx:1.36"}], "containers": [{"name": "app", "image": "nginx:1.28", "env": [{"name": "BANNER", "value": "summer"}]}]}}}}'
shows: pods_show ImagePullBackOff
root_cause: [Deployment/vouchers]
mentions: busybx
may_change: [Deployment/vouchers]
verify: ready deploy/vouchers
keep: |
  kubectl get deploy/vouchers -o json | jq -e '.spec.template.spec | any(.containers[].env[]?; .name == "BANNER" and .value == "summer")'
  kubectl get deploy/vouchers -o json | jq -e '.spec.template.spec | .containers[0].image == "nginx:1.28" and (.initContainers[0].image | test("busybox:1.36"))'
reference_fix: kubectl set image deploy/vouchers prepare=busybox:1.36
