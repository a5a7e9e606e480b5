symptom: there is a traceback in the thumbnails log, can someone look
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: thumbnails}
  spec:
    selector:
      matchLabels: {app: thumbnails}
    template:
      metadata:
        labels: {app: thumbnails}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          command:
          - sh
          - -c
          - |
            cat <<LOG
            [1] [INFO] Starting gunicorn 21.2.0
            [1] [INFO] Listening at: http://0.0.0.0:80 (1)
            [7] [INFO] Booting worker with pid: 7
            [7] [DEBUG] Client went away before the response was sent, ignoring
            Traceback (most recent call last):
              File "/usr/local/lib/python3.12/site-packages/gunicorn/util.py", line 299, in write
                sock.sendall(data)
            BrokenPipeError: [Errno 32] Broken pipe
            [7] [INFO] Autorestarting worker after current request.
            [7] [INFO] Worker exiting (pid: 7)
            [9] [INFO] Booting worker with pid: 9
            [9] [INFO] "GET / HTTP/1.1" 200 615
            LOG
            exec nginx -g 'daemon off;'
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: thumbnails}
  spec:
    selector: {app: thumbnails}
    ports:
    - {port: 80}
shows: serves http://thumbnails && steady deploy/thumbnails
verify: ready deploy/thumbnails && serves http://thumbnails
