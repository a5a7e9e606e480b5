symptom: token-service logs a handshake error every few secs
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: token-service
  data:
    main.py: |
      import socket, time
      def log(text):
          print(time.strftime("%Y/%m/%d %H:%M:%S"), text)
      server = socket.create_server(("", 8443))
      log("listening on :8443")
      while True:
          conn, (host, port) = server.accept()
          with conn:
              conn.settimeout(1)
              try:
                  if conn.recv(4096):
                      conn.sendall(b"HTTP/1.0 200 OK\r\nContent-Length: 2\r\n\r\nok")
                      log("token issued")
                  else:
                      log(f"http: TLS handshake error from {host}:{port}: EOF")
              except OSError:
                  pass
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: token-service
  spec:
    selector:
      app: token-service
    ports:
    - port: 8443
      targetPort: 8443
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: token-service
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: token-service
    template:
      metadata:
        labels:
          app: token-service
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: token-service
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
          ports:
          - containerPort: 8443
          readinessProbe:
            tcpSocket:
              port: 8443
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: token-service
then: |
  kubectl rollout status deployment/token-service --timeout 110s
shows: (($(kubectl logs -l app=token-service --tail -1 | grep -cE handshake) >= 8))
verify: ready deploy/token-service
