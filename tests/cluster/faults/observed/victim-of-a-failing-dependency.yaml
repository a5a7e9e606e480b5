symptom: checkout is spewing errors, fix checkout
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: tax
  data:
    main.py: |
      import sqlite3
      from flask import Flask
      app = Flask(__name__)
      open("/tmp/rates.db", "wb").write(b"<html>Gateway Timeout</html>" * 40)
      app.get("/healthz")(lambda: "ok")
      @app.get("/rate")
      def rate():
          try:
              return {"tables": sqlite3.connect("/tmp/rates.db").execute("select count(*) from sqlite_master").fetchone()[0]}
          except sqlite3.Error as e:
              app.logger.error("cannot read /tmp/rates.db: %s", e)
              return {}, 500
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: tax
  spec:
    selector:
      app: tax
    ports:
    - port: 80
      targetPort: 8000
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: tax
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tax
    template:
      metadata:
        labels:
          app: tax
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: tax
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
            name: tax
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: checkout
  data:
    main.py: |
      import os, time, urllib.request
      url = os.environ["TAX_URL"]
      while True:
          ts = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
          try:
              urllib.request.urlopen(url, timeout=3).read()
              print(f'time="{ts}" level=info msg="quote ready"')
          except OSError as e:
              print(f'time="{ts}" level=error msg="quote failed" url="{url}" error="{e}"')
          time.sleep(0.7)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: checkout
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: checkout
    template:
      metadata:
        labels:
          app: checkout
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: checkout
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
          env:
          - name: TAX_URL
            value: http://tax/rate
        volumes:
        - name: files
          configMap:
            name: checkout
then: |
  kubectl rollout status deployment/tax --timeout 110s
  kubectl scale deploy/checkout --replicas 1
  kubectl rollout status deployment/checkout --timeout 110s
shows: (($(kubectl logs -l app=checkout --tail -1 | grep -cE 'HTTP Error 500') >= 14))
root_cause:
- Deployment/tax
- ConfigMap/tax
mentions: not a database|rates.db
telling: file is not a database
may_change:
- Deployment/tax
- ConfigMap/tax
verify: ready deploy/tax && serves http://tax/rate
reference_fix: |
  # Stands in for a good copy of the rates file.
  kubectl get cm tax -o json | jq --arg a '* 40' --arg b '* 0' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/tax
