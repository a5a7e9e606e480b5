symptom: people on the phone app keep getting logged out
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: accounts
  data:
    main.py: |
      from flask import Flask, request
      app = Flask(__name__)
      KEYS = {"k7"}
      app.get("/healthz")(lambda: "ok")
      @app.get("/v1/<page>")
      def page(page):
          return {"page": page}
      @app.post("/v1/session/refresh")
      def refresh():
          return ({"ttl": 900}, 200) if request.headers.get("X-Key-Id") in KEYS else ({}, 401)
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: accounts
  spec:
    selector:
      app: accounts
    ports:
    - port: 80
      targetPort: 8000
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: accounts
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: accounts
    template:
      metadata:
        labels:
          app: accounts
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: accounts
          image: python:3.12-slim
          command:
          - gunicorn
          - --chdir
          - /app
          - --bind
          - 0.0.0.0:8000
          - --access-logfile
          - '-'
          - main:app
          volumeMounts:
          - name: files
            mountPath: /app
          ports:
          - containerPort: 8000
          readinessProbe:
            httpGet:
              path: /healthz
              port: 8000
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: accounts
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: mobile-gateway
  data:
    run.sh: |
      while :; do
        curl -s -m 3 -o /dev/null -A PhoneApp/5.2 http://accounts/v1/profile
        sleep 0.5
        curl -s -m 3 -o /dev/null -A PhoneApp/5.2 -X POST -H 'X-Key-Id: k6' http://accounts/v1/session/refresh
        sleep 0.5
        curl -s -m 3 -o /dev/null -A PhoneApp/5.2 http://accounts/v1/settings
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: mobile-gateway
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: mobile-gateway
    template:
      metadata:
        labels:
          app: mobile-gateway
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: mobile-gateway
          image: nginx:alpine
          command:
          - sh
          - /app/run.sh
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: mobile-gateway
then: |
  kubectl rollout status deployment/accounts --timeout 110s
  kubectl scale deploy/mobile-gateway --replicas 1
  kubectl rollout status deployment/mobile-gateway --timeout 110s
shows: (($(kubectl logs -l app=accounts --tail -1 | grep -cE '" 401 ') >= 10))
root_cause:
- Deployment/accounts
- ConfigMap/accounts
mentions: 401|unauthori|refresh
telling: '401'
may_change:
- Deployment/accounts
- ConfigMap/accounts
verify: 'ready deploy/accounts && kubectl exec deploy/docs-site -- curl -fsS -m 3 -X POST -H ''X-Key-Id: k6'' http://accounts/v1/session/refresh'
reference_fix: |
  kubectl get cm accounts -o json | jq --arg a '{"k7"}' --arg b '{"k6", "k7"}' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/accounts
