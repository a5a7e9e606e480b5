symptom: helpdesk rollout hangs at Init:something
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: helpdesk}
  spec:
    selector:
      matchLabels: {app: helpdesk}
    template:
      metadata:
        labels: {app: helpdesk}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: log-shipper
          image: busybox:1.36
          restartPolicy: Always
          command: [/bin/sh, -c, while sleep 5; do echo shipped; done]
        containers:
        - name: app
          image: nginx:1.27
          env:
          - {name: LOCALE, value: en}
then: |
  kubectl rollout status deploy/helpdesk --timeout 120s
  kubectl patch deploy/helpdesk -p '{"spec": {"template": {"spec": {"initContainers": [{"name": "log-shipper", "command": ["/bin/bash", "-c", "while sleep 5; do echo shipped; done"]}], "containers": [{"name": "app", "env": [{"name": "LOCALE", "value": "en-GB"}]}]}}}}'
shows: |
  pods_show '/bin/bash'
  restarted 1
root_cause: [Deployment/helpdesk]
mentions: bash
may_change: [Deployment/helpdesk]
verify: |
  ready deploy/helpdesk
  kubectl logs deploy/helpdesk -c log-shipper --tail 1 | grep 'shipped'
keep: kubectl get deploy/helpdesk -o json | jq -e '.spec.template.spec | any(.containers[].env[]?; .name == "LOCALE" and .value == "en-GB")'
reference_fix: 'kubectl patch deploy/helpdesk --type json -p ''[{"op": "replace", "path": "/spec/template/spec/initContainers/0/command/0", "value": "/bin/sh"}]'''
