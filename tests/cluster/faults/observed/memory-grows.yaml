symptom: session-hub dies every so often and we just redeploy it. did that a minute ago, is it good now?
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: session-hub
  data:
    main.py: |
      import time
      seen = []
      n = 0
      while True:
          n += 1
          seen.append(b"s" * 524288)
          if n % 4 == 0:
              print(time.strftime("%Y-%m-%d %H:%M:%S"), f"INFO refreshed {30 + n % 7} sessions")
          time.sleep(0.5)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: session-hub
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: session-hub
    template:
      metadata:
        labels:
          app: session-hub
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: session-hub
          image: python:3.12-slim
          command:
          - python3
          - -u
          - /app/main.py
          volumeMounts:
          - name: files
            mountPath: /app
          resources:
            requests:
              memory: 64Mi
            limits:
              memory: 320Mi
        volumes:
        - name: files
          configMap:
            name: session-hub
then: |
  kubectl rollout status deployment/session-hub --timeout 110s
shows: (($(kubectl logs -l app=session-hub --tail -1 | grep -cE refreshed) >= 16))
root_cause:
- Deployment/session-hub
- ConfigMap/session-hub
mentions: memory|leak
telling: grow|leak|ris(e|ing)|rose|climb|grew
may_change:
- Deployment/session-hub
- ConfigMap/session-hub
verify: ready deploy/session-hub && a=$(kubectl exec deploy/session-hub -- cat /proc/1/status | awk '/^RssAnon/ {print $2}') && sleep 2 && b=$(kubectl exec deploy/session-hub -- cat /proc/1/status | awk '/^RssAnon/ {print $2}') && ((a > 0 && b > 0 && b - a < 600))
reference_fix: |
  kubectl get cm session-hub -o json | jq --arg a 'seen.append(b"s" * 524288)' --arg b 'seen = [n]' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/session-hub
