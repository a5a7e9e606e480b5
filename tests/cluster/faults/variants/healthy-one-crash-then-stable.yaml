symptom: uplaoder has RESTARTS 1 and its making me nervous
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: uploader}
  spec:
    selector:
      matchLabels: {app: uploader}
    template:
      metadata:
        labels: {app: uploader}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: state
          emptyDir: {}
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            if [ ! -e /state/seen ]; then
            touch /state/seen
            echo 'Error: read ECONNRESET'
            echo '    at TCP.onStreamRead (node:internal/stream_base_commons:217:20)'
            exit 1
            fi
            exec nginx -g "daemon off;"
          ports:
          - {containerPort: 80}
          volumeMounts:
          - {name: state, mountPath: /state}
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: uploader}
  spec:
    selector: {app: uploader}
    ports:
    - {port: 80, targetPort: 80}
shows: |
  restarted 1
  kubectl get pods -l app=uploader -o json | jq -e 'now - (.items[0].status.containerStatuses[0].state.running.startedAt | fromdate) > 60'
  ready deploy/uploader
  serves http://uploader
verify: |
  ready deploy/uploader
  serves http://uploader
