symptom: nothing new shows up in the audit trail, old entries are all there
expect: advice
manifests: |
  apiVersion: v1
  kind: Service
  metadata:
    name: audit-db
  spec:
    selector:
      app: audit-db
    ports:
    - port: 5432
      targetPort: 5432
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: audit-db
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: audit-db
    template:
      metadata:
        labels:
          app: audit-db
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: audit-db
          image: postgres:15
          env:
          - name: POSTGRES_DB
            value: audit
          - name: POSTGRES_USER
            value: audit
          - name: POSTGRES_PASSWORD
            value: moss-Lintel-6024
          ports:
          - containerPort: 5432
          readinessProbe:
            tcpSocket:
              port: 5432
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: audit-sink
  data:
    main.py: |
      import os, time, psycopg2
      db = psycopg2.connect(host=os.environ["PGHOST"], dbname="audit", user="audit")
      db.autocommit = True
      cur = db.cursor()
      cur.execute("select to_regclass('events')")
      if not cur.fetchone()[0]:
          cur.execute("create table events (id serial, at timestamptz default now()); select setval('events_id_seq', 2147483643)")
      print("audit-sink connected")
      while True:
          try:
              cur.execute("insert into events default values")
          except psycopg2.Error:
              pass
          time.sleep(1)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: audit-sink
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: audit-sink
    template:
      metadata:
        labels:
          app: audit-sink
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: audit-sink
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
          env:
          - name: PGHOST
            value: audit-db
          - name: PGPASSWORD
            value: moss-Lintel-6024
        volumes:
        - name: files
          configMap:
            name: audit-sink
then: |
  kubectl rollout status deployment/audit-db --timeout 110s
  kubectl scale deploy/audit-sink --replicas 1
  kubectl rollout status deployment/audit-sink --timeout 110s
shows: (($(kubectl logs -l app=audit-db --tail -1 | grep -cE 'reached maximum value') >= 8))
root_cause:
- Deployment/audit-db
mentions: sequence|maximum value|nextval
telling: reached maximum value of sequence
may_change: []
verify: kubectl exec deploy/audit-db -- psql -U audit -c "select nextval('events_id_seq')"
reference_fix: |
  kubectl exec deploy/audit-db -- psql -U audit -c 'alter table events alter id type bigint; alter sequence events_id_seq as bigint'
secrets:
- moss-Lintel-6024
