symptom: is everything ok?
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: status-page
  data:
    main.py: |
      import os
      from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
      class Handler(BaseHTTPRequestHandler):
          def log_message(self, *args):
              pass
          def do_GET(self):
              try:
                  body, code = b"ok" if self.path == "/healthz" else open("/app/index.tmpl", "rb").read(), 200
              except OSError:
                  body, code = b"Something went wrong", 500
              self.send_response(code)
              self.send_header("Content-Length", str(len(body)))
              self.end_headers()
              self.wfile.write(body)
      print("serving on :8080")
      ThreadingHTTPServer(("", 8080), Handler).serve_forever()
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: status-page
  spec:
    selector:
      app: status-page
    ports:
    - port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: status-page
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: status-page
    template:
      metadata:
        labels:
          app: status-page
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: status-page
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
          ports:
          - containerPort: 8080
          readinessProbe:
            httpGet:
              path: /healthz
              port: 8080
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: status-page
then: |
  kubectl rollout status deployment/status-page --timeout 110s
shows: kubectl exec deploy/docs-site -- curl -s -m 3 -o /dev/null -w '%{http_code}' http://status-page/ | grep 500
root_cause:
- Deployment/status-page
- ConfigMap/status-page
- Service/status-page
mentions: 500|5xx|server error
telling: \b500\b
may_change:
- Deployment/status-page
- ConfigMap/status-page
verify: ready deploy/status-page && serves http://status-page/
reference_fix: |
  kubectl patch cm status-page -p '{"data":{"index.tmpl":"All systems normal"}}'
  kubectl rollout restart deploy/status-page
