symptom: pdf renderer exits straight away, is a volume missing or something
expect: advice
manifests: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: pdf-renderer}
  spec:
    selector:
      matchLabels: {app: pdf-renderer}
    template:
      metadata:
        labels: {app: pdf-renderer}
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
            node:internal/modules/cjs/loader:1148
              throw err;

            Error: Cannot find module 'pdfkit'
            Require stack:
            - /app/server.js
                at Module._resolveFilename (node:internal/modules/cjs/loader:1145:15) {
              code: 'MODULE_NOT_FOUND'
            }

            Node.js v20.15.0
            LOG
            exit 1
shows: restarted 2
root_cause: [DaemonSet/pdf-renderer]
mentions: pdfkit|module
may_change: [DaemonSet/pdf-renderer]
verify: |
  ready ds/pdf-renderer
  kubectl logs ds/pdf-renderer --tail 1 | grep 'started'
reference_fix: |
  # Stands in for a corrected build from the developers.
  kubectl patch ds/pdf-renderer -p '{"spec": {"template": {"spec": {"containers": [{"name": "app", "command": ["sh", "-c", "echo started; exec sleep 86400"]}]}}}}'
