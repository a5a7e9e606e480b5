symptom: shipping still calls the old carrier gateway though i set the new url. it's right there in the yaml
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: carrier-gateway}
  spec:
    selector: {matchLabels: {app: carrier-gateway}}
    template:
      metadata: {labels: {app: carrier-gateway}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: carrier-gateway}
  spec: {selector: {app: carrier-gateway}, ports: [{port: 80}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: shipping}
  spec:
    selector: {matchLabels: {app: shipping}}
    template:
      metadata: {labels: {app: shipping}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          env:
          - {name: CARRIER_URL, value: "http://carrier-gateway"}
          - {name: LOG_LEVEL, value: info}
          - {name: REGION, value: eu}
          - {name: CARRIER_URL, value: "http://legacy-parcels:8081"}
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              curl -fs -m 2 -o /dev/null "$CARRIER_URL" && echo "label printed" || echo "httpx.ConnectError: [Errno -2] Name or service not known (POST $CARRIER_URL/labels)"
            done
shows: serves http://carrier-gateway && test "$(kubectl logs deploy/shipping | grep -c ConnectError)" -ge 2
root_cause: [Deployment/shipping]
mentions: CARRIER_URL|duplicate|twice
may_change: [Deployment/shipping]
verify: ready deploy/shipping && kubectl logs deploy/shipping --tail 1 | grep 'label printed'
keep: |
  kubectl get deploy/shipping -o json | jq -e '.spec.template.spec | .containers[0].env | from_entries | .REGION == "eu" and .LOG_LEVEL == "info" and (.CARRIER_URL | contains("carrier-gateway"))'
reference_fix: |
  kubectl patch deploy shipping --type json -p '[{"op": "remove", "path": "/spec/template/spec/containers/0/env/3"}]'
