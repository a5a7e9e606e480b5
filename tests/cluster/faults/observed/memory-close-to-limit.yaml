symptom: big sale tomorrow, anything here about to fall over?
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: geo-index
  data:
    main.py: |
      import time
      def anon():
          return next(int(l.split()[1]) for l in open("/proc/self/status") if l.startswith("RssAnon"))
      shards = []
      while anon() < 121 * 1024:
          shards.append(b"g" * 262144)
      print("INFO index loaded")
      while True:
          print(time.strftime("%Y-%m-%d %H:%M:%S"), "INFO served 40 lookups")
          time.sleep(2)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: geo-index
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: geo-index
    template:
      metadata:
        labels:
          app: geo-index
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: geo-index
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
              memory: 128Mi
            limits:
              memory: 128Mi
        volumes:
        - name: files
          configMap:
            name: geo-index
then: |
  kubectl rollout status deployment/geo-index --timeout 110s
shows: (($(kubectl logs -l app=geo-index --tail -1 | grep -cE served) >= 10))
root_cause:
- Deployment/geo-index
mentions: memory
telling: 9\d(\.\d+)? ?%|12\d(\.\d+)? ?Mi
may_change:
- Deployment/geo-index
verify: |
  ready deploy/geo-index && kubectl get deploy geo-index -o json | jq -e '.spec.template.spec.containers[0].resources.limits.memory | endswith("Gi") or (rtrimstr("Mi") | tonumber) >= 150'
reference_fix: |
  kubectl set resources deploy/geo-index --limits memory=256Mi
answers:
  memory|limit: 256Mi
