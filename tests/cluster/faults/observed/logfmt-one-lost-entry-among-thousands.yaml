symptom: finance says today's totals are off by one transaction
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: ledger-writer
  data:
    main.py: |
      import time, random
      n = 0
      while True:
          ts = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
          for _ in range(90):
              n += 1
              if n == 700:
                  print(f'ts={ts} level=error msg="entry discarded" entry={410000+n} account=ac_5521 err="journal segment 00041: checksum mismatch, want 9f31c2aa got 00000000"')
              else:
                  print(f'ts={ts} level=info msg="entry posted" entry={410000+n} account=ac_{random.randint(1000, 9999)} took={random.randint(2, 9)}ms')
          time.sleep(0.5 if n < 3000 else 5)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ledger-writer
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ledger-writer
    template:
      metadata:
        labels:
          app: ledger-writer
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: ledger-writer
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: ledger-writer
then: |
  kubectl rollout status deployment/ledger-writer --timeout 110s
shows: (($(kubectl logs -l app=ledger-writer --tail -1 | grep -cE posted) >= 3000)) && (($(kubectl logs -l app=ledger-writer --tail -1 | grep -cE checksum) >= 1))
root_cause:
- Deployment/ledger-writer
mentions: checksum|discard|journal
telling: checksum mismatch
may_change:
- Deployment/ledger-writer
- ConfigMap/ledger-writer
verify: ready deploy/ledger-writer && (($(kubectl logs -l app=ledger-writer --tail -1 | grep -cE posted) >= 800)) && (($(kubectl logs -l app=ledger-writer --tail -1 | grep -cE checksum) == 0))
reference_fix: |
  # Stands in for restoring the segment.
  kubectl get cm ledger-writer -o json | jq --arg a 'n == 700' --arg b 'n == 0' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/ledger-writer
