symptom: some invoices never got generated??
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: invoicer
  data:
    main.py: |
      import itertools, logging, time
      logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s [%(name)s] %(message)s")
      log = logging.getLogger("billing.render")
      VAT = {"DE": 19, "FR": 20, "NL": 21, "ES": 21}
      class RenderError(Exception):
          pass
      def rate(country):
          return VAT[country]
      def render(n, country):
          try:
              return 100 + rate(country)
          except LookupError as e:
              raise RenderError(f"cannot total invoice {n}") from e
      for n, country in enumerate(itertools.cycle(["DE", "FR", "XI", "NL", "DE", "ES"]), 70410):
          try:
              log.info("invoice %d rendered, total %d", n, render(n, country))
          except Exception:
              log.exception("task failed")
          time.sleep(0.5)
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: invoicer
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: invoicer
    template:
      metadata:
        labels:
          app: invoicer
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: invoicer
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
            name: invoicer
then: |
  kubectl rollout status deployment/invoicer --timeout 110s
shows: (($(kubectl logs -l app=invoicer --tail -1 | grep -cE '^KeyError') >= 5))
root_cause:
- Deployment/invoicer
- ConfigMap/invoicer
mentions: KeyError|RenderError|cannot total
telling: 'KeyError: .?XI|cannot total invoice'
may_change:
- Deployment/invoicer
- ConfigMap/invoicer
verify: ready deploy/invoicer && (($(kubectl logs -l app=invoicer --tail -1 | grep -cE rendered) >= 7)) && (($(kubectl logs -l app=invoicer --tail -1 | grep -cE KeyError) == 0))
reference_fix: |
  kubectl get cm invoicer -o json | jq --arg a '"ES": 21' --arg b '"ES": 21, "XI": 20' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/invoicer
