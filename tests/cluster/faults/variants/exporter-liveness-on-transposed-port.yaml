symptom: restart counter on presence goes up all day, is it running out of memory
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: presence}
  spec:
    selector:
      matchLabels: {app: presence}
    template:
      metadata:
        labels: {app: presence}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          ports:
          - {containerPort: 6379}
          livenessProbe:
            tcpSocket: {port: 6379}
            periodSeconds: 2
            timeoutSeconds: 3
            initialDelaySeconds: 10
          resources:
            limits: {memory: 128Mi}
        - name: exporter
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            echo 'level=info msg="Providing metrics at :9121/metrics"'
            exec httpd -f -p 9121 -h /tmp
          ports:
          - {containerPort: 9121}
          resources:
            limits: {memory: 64Mi}
          livenessProbe:
            tcpSocket: {port: 9112}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
            initialDelaySeconds: 2
shows: restarted 2
root_cause: [Deployment/presence]
mentions: 9112|liveness
may_change: [Deployment/presence]
verify: |
  kubectl get deploy/presence -o json | jq -e '.spec.template.spec | .containers[1].livenessProbe | tostring | test("9121")'
  steady deploy/presence
reference_fix: 'kubectl patch deploy/presence --type json -p ''[{"op": "replace", "path": "/spec/template/spec/containers/1/livenessProbe/tcpSocket/port", "value": 9121}]'''
