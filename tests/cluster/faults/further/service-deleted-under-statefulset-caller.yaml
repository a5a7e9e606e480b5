symptom: checkout can't price anything since somebody tidied up the namespace
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: tax-rates}
  spec:
    selector: {matchLabels: {app: tax-rates}}
    template:
      metadata: {labels: {app: tax-rates}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: api, image: "busybox:1.36", command: [sh, -c, 'echo 0.21 >/tmp/rates; exec httpd -f -p 8080 -h /tmp'], ports: [{name: http, containerPort: 8080}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: tax-rates}
  spec: {selector: {app: tax-rates}, ports: [{port: 8080}]}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: checkout}
  spec:
    serviceName: checkout
    selector: {matchLabels: {app: checkout}}
    template:
      metadata: {labels: {app: checkout}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          env: [{name: TAX_URL, value: "http://tax-rates:8080/rates"}]
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              curl -fs -m 2 -o /dev/null "$TAX_URL" && code=0 || code=$?
              case $code in
                0) echo "$(date '+%Y/%m/%d %T') rates refreshed" ;;
                6) echo "$(date '+%Y/%m/%d %T') refresh rates: Get \"$TAX_URL\": dial tcp: lookup tax-rates on $(awk '/^nameserver/ {print $2}' /etc/resolv.conf):53: no such host" ;;
                *) echo "$(date '+%Y/%m/%d %T') refresh rates: Get \"$TAX_URL\": context deadline exceeded" ;;
              esac
            done
then: |
  kubectl rollout status deploy/tax-rates --timeout 100s
  kubectl delete service tax-rates
shows: test "$(kubectl logs checkout-0 --tail 3 | grep -c 'no such host')" = 3
root_cause: [Service/tax-rates, Deployment/tax-rates]
mentions: tax-rates
verify: kubectl logs checkout-0 --tail 1 | grep 'rates refreshed'
keep: kubectl get service tax-rates --ignore-not-found -o json | jq -s -e 'all(.spec.selector.app == "tax-rates")'
reference_fix: kubectl expose deploy tax-rates --port 8080
