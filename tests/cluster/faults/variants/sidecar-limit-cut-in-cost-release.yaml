symptom: jornal flaps since the cost savings PR
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: journal}
  spec:
    serviceName: journal
    selector:
      matchLabels: {app: journal}
    template:
      metadata:
        labels: {app: journal}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          resources:
            limits: {memory: 256Mi}
        - name: compactor
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            set -e
            echo level=info msg=compacting
            dd if=/dev/zero of=/dev/null bs=90M count=1
            exec sleep 86400
          resources:
            limits: {memory: 160Mi}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: journal}
  spec:
    selector: {app: journal}
    ports:
    - {port: 80, targetPort: 80}
    clusterIP: None
then: |
  kubectl rollout status sts/journal --timeout 120s
  kubectl patch sts/journal -p '{"spec": {"template": {"spec": {"containers": [{"name": "app", "resources": {"limits": {"memory": "128Mi"}}}, {"name": "compactor", "resources": {"limits": {"memory": "32Mi"}}}]}}}}'
shows: |
  pods_show OOMKilled
  restarted 1
root_cause: [StatefulSet/journal]
mentions: memory|OOM
may_change: [StatefulSet/journal]
verify: steady sts/journal
keep: kubectl get sts/journal -o json | jq -e '.spec.template.spec | .containers[0].resources.limits.memory == "128Mi"'
reference_fix: |
  kubectl patch sts/journal -p '{"spec": {"template": {"spec": {"containers": [{"name": "compactor", "resources": {"limits": {"memory": "160Mi"}}}]}}}}'
  kubectl delete pod journal-0
