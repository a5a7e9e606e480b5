symptom: profile is 1/2 since we added the metrics sidecar
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: profile}
  spec:
    selector: {matchLabels: {app: profile}}
    template:
      metadata: {labels: {app: profile}}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers: [{name: render, image: "busybox:1.36", command: [sh, -c, 'echo profile >/site/index.html'], volumeMounts: [{name: site, mountPath: /site}]}]
        containers:
        - name: app
          image: busybox:1.36
          command: [httpd, -f, -p, "8080", -h, /site]
          ports: [{name: http, containerPort: 8080}]
          volumeMounts: [{name: site, mountPath: /site}]
        - name: metrics
          image: busybox:1.36
          env: [{name: PORT, value: "8080"}]
          ports: [{name: metrics, containerPort: 9102}]
          command:
          - sh
          - -c
          - |
            sleep 2
            echo 'up 1' >/tmp/metrics
            httpd -f -p "$PORT" -h /tmp 2>/dev/null
            printf '%s\n' node:events:497 "      throw er; // Unhandled 'error' event" "Error: listen EADDRINUSE: address already in use :::$PORT" '    at Server.setupListenHandle [as _listen2] (node:net:1904:16)'
            exit 1
        volumes: [{name: site, emptyDir: {}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: profile}
  spec: {selector: {app: profile}, ports: [{name: http, port: 80, targetPort: http}, {name: metrics, port: 9102, targetPort: metrics}]}
shows: restarted 2
root_cause: [Deployment/profile]
mentions: 8080|in use|same port
answers: {PORT: "9102"}
may_change: [Deployment/profile]
verify: |
  ready deploy/profile
  kubectl exec deploy/docs-site -- curl -fsS -m 3 http://profile:9102/metrics | grep 'up 1'
  kubectl exec deploy/docs-site -- curl -fsS -m 3 http://profile | grep profile
reference_fix: kubectl set env deploy/profile -c metrics PORT=9102
