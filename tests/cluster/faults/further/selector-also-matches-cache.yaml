symptom: about half the requests to accounts fail, the rest are fine
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: accounts-api}
  spec:
    selector: {matchLabels: {app: accounts, component: api}}
    template:
      metadata: {labels: {app: accounts, component: api}}
      spec:
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: accounts-cache}
  spec:
    selector: {matchLabels: {app: accounts, component: cache}}
    template:
      metadata: {labels: {app: accounts, component: cache}}
      spec:
        containers: [{name: redis, image: "redis:7", ports: [{containerPort: 6379}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: accounts}
  spec: {selector: {app: accounts}, ports: [{port: 80}]}
shows: ready deploy/accounts-api && ready sts/accounts-cache && sleep 3
root_cause: [Service/accounts]
mentions: selector|selects|accounts-cache
may_change: [Service/accounts]
verify: for _ in $(seq 16); do serves http://accounts; done
keep: ready sts/accounts-cache && kubectl get pod accounts-cache-0 -o json | jq -e '.metadata.labels.app == "accounts"'
reference_fix: |
  kubectl patch service accounts -p '{"spec": {"selector": {"component": "api"}}}'
