symptom: dispach deploy is red, four things changed and i dont know which one did it
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: dispatch}
  spec:
    selector:
      matchLabels: {app: dispatch}
    template:
      metadata:
        labels: {app: dispatch}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            if ! test "$POLL_TIMEOUT" -ge 0 >/dev/null 2>&1; then
            cat <<LOG
            Exception in thread "main" java.lang.NumberFormatException: For input string: "$POLL_TIMEOUT"
                at java.base/java.lang.Integer.parseInt(Integer.java:662)
                at com.shop.dispatch.Settings.load(Settings.java:41)
            LOG
            exit 1
            fi
            exec nginx -g "daemon off;"
          env:
          - {name: POLL_TIMEOUT, value: '30'}
          - {name: LOG_LEVEL, value: info}
          - {name: ZONES, value: north}
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
then: |
  kubectl rollout status deploy/dispatch --timeout 120s
  kubectl patch deploy/dispatch -p '{"spec": {"template": {"spec": {"containers": [{"name": "app", "image": "nginx:1.28", "env": [{"name": "POLL_TIMEOUT", "value": "30s"}, {"name": "LOG_LEVEL", "value": "warn"}, {"name": "ZONES", "value": "north,east"}]}]}}}}'
shows: restarted 2
root_cause: [Deployment/dispatch]
mentions: POLL_TIMEOUT|30s
may_change: [Deployment/dispatch]
verify: ready deploy/dispatch
keep: |
  kubectl get deploy/dispatch -o json | jq -e '.spec.template.spec | any(.containers[].env[]?; .name == "LOG_LEVEL" and .value == "warn")'
  kubectl get deploy/dispatch -o json | jq -e '.spec.template.spec | any(.containers[].env[]?; .name == "ZONES" and .value == "north,east")'
  kubectl get deploy/dispatch -o json | jq -e '.spec.template.spec | .containers[0].image == "nginx:1.28"'
reference_fix: kubectl set env deploy/dispatch POLL_TIMEOUT=30
