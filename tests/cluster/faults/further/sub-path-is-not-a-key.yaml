symptom: pricing dies on boot, says something about a directory?
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: pricing-settings}
  data: {settings.yaml: "margin: 12\n"}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: pricing}
  spec:
    selector: {matchLabels: {app: pricing}}
    template:
      metadata: {labels: {app: pricing}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          volumeMounts: [{name: settings, mountPath: /app/config/settings.yaml, subPath: settings.yml}]
          command:
          - sh
          - -c
          - |
            file=/app/config/settings.yaml
            if [ ! -f $file ]; then
              [ -d $file ] && why="IsADirectoryError: [Errno 21] Is a directory" || why="FileNotFoundError: [Errno 2] No such file or directory"
              printf '%s\n' 'Traceback (most recent call last):' '  File "/app/main.py", line 14, in <module>' '    with open(SETTINGS) as f:' "$why: '$file'"
              exit 1
            fi
            exec httpd -f -p 8080 -h /app/config
        volumes: [{name: settings, configMap: {name: pricing-settings}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: pricing}
  spec: {selector: {app: pricing}, ports: [{port: 8080}]}
shows: restarted 1
root_cause: [Deployment/pricing, ConfigMap/pricing-settings]
mentions: sub.?path|settings\.yml
may_change: [Deployment/pricing, ConfigMap/pricing-settings]
verify: ready deploy/pricing && kubectl exec deploy/docs-site -- curl -fsS -m 3 http://pricing:8080/settings.yaml | grep 'margin. 12'
reference_fix: |
  kubectl patch deploy/pricing --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/volumeMounts/0/subPath", "value": "settings.yaml"}]'
