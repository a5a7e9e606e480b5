symptom: 'post deploy hook: BackoffLimitExceeded'
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: price-list}
  spec:
    selector:
      matchLabels: {app: price-list}
    template:
      metadata:
        labels: {app: price-list}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: price-list}
  spec:
    selector: {app: price-list}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: batch/v1
  kind: Job
  metadata: {name: publish-prices}
  spec:
    backoffLimit: 1
    template:
      metadata:
        labels: {app: publish-prices}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: publish
          image: nginx:1.27
          command: [curl]
          args: [-fsS, -m, '15', -o, /dev/null, -w, 'published %{http_code}\n', 'http://pricelist/']
        restartPolicy: Never
shows: |
  ready deploy/price-list
  event_shows BackoffLimitExceeded
root_cause: [Job/publish-prices]
mentions: pricelist
may_change: [Job/publish-prices]
verify: |
  done=$(kubectl get pods -o json | jq -r '.items[] | select(.status.phase == "Succeeded") | .metadata.name')
  for p in $done; do kubectl logs $p; done | grep 'published 200'
keep: test -z "$(kubectl get svc pricelist --ignore-not-found -o name)"
reference_fix: |
  kubectl get job/publish-prices -o json | jq '{apiVersion, kind, metadata: {name: .metadata.name}, spec: {backoffLimit: 0, template: {spec: (.spec.template.spec | .containers[0].args[-1] = "http://price-list/")}}}' >job.json
  kubectl delete job/publish-prices
  kubectl create -f job.json
