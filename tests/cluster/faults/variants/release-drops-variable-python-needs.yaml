symptom: new exports pod crashes, the old one is somehow still serving
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: exports}
  spec:
    selector:
      matchLabels: {app: exports}
    template:
      metadata:
        labels: {app: exports}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            if ! test -n "$EXPORT_BUCKET" >/dev/null 2>&1; then
            cat <<LOG
            Traceback (most recent call last):
              File "/app/settings.py", line 12, in <module>
                BUCKET = os.environ["EXPORT_BUCKET"]
              File "<frozen os>", line 714, in __getitem__
            KeyError: 'EXPORT_BUCKET'
            LOG
            exit 1
            fi
            exec nginx -g "daemon off;"
          env:
          - {name: EXPORT_BUCKET, value: exports-eu-2}
          - {name: LEGACY_CSV, value: 'true'}
          - {name: WORKERS, value: '2'}
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
then: |
  kubectl rollout status deploy/exports --timeout 120s
  kubectl set env deploy/exports EXPORT_BUCKET- LEGACY_CSV- WORKERS=6
shows: restarted 2
root_cause: [Deployment/exports]
mentions: EXPORT_BUCKET
may_change: [Deployment/exports]
verify: |
  ready deploy/exports
  kubectl get deploy/exports -o json | jq -e '.spec.template.spec | any(.containers[].env[]?; .name == "EXPORT_BUCKET" and .value == "exports-eu-2")'
keep: |
  kubectl get deploy/exports -o json | jq -e '.spec.template.spec | any(.containers[].env[]?; .name == "WORKERS" and .value == "6")'
  kubectl get deploy/exports -o json | jq -e '.spec.template.spec | tostring | test("LEGACY_CSV") | not'
reference_fix: kubectl set env deploy/exports EXPORT_BUCKET=exports-eu-2
