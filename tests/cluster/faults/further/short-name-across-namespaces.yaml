symptom: quotes can't get exchange rates since the platform team took that service over
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: quotes}
  spec:
    selector: {matchLabels: {app: quotes}}
    template:
      metadata: {labels: {app: quotes}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          env: [{name: FX_BASE_URL, value: "http://fx-rates:8080"}]
          command:
          - sh
          - -c
          - |
            host=${FX_BASE_URL#*//}
            while sleep 2; do
              curl -fs -m 2 -o /dev/null "$FX_BASE_URL" && code=0 || code=$?
              [ $code = 0 ] && echo "INFO  [scheduling-1] c.e.quotes.FxClient - rates loaded"
              [ $code = 6 ] && echo "ERROR [scheduling-1] c.e.quotes.FxClient - I/O error on GET request for \"$FX_BASE_URL/latest\"" &&
                echo "Caused by: java.net.UnknownHostException: ${host%:*}: Name or service not known"
            done
then: |
  kubectl create namespace $NS-platform
  command kubectl -n $NS-platform create deployment fx-rates --image nginx:1.27
  command kubectl -n $NS-platform expose deployment fx-rates --port 8080 --target-port 80
shows: serves http://fx-rates.$NS-platform:8080 && test "$(kubectl logs deploy/quotes | grep -c UnknownHost)" -ge 2
root_cause: [Deployment/quotes, Service/fx-rates]
mentions: "${NS}-platform|(another|other|different) namespace"
may_change: [Deployment/quotes]
verify: ready deploy/quotes && kubectl logs deploy/quotes --tail 1 | grep 'rates loaded'
keep: |
  kubectl get deploy/quotes -o json | jq -e '.spec.template.spec | .containers[0].env[0].value | contains("fx-rates")'
  kubectl get service fx-rates --ignore-not-found -o json | jq -s -e 'all(.spec.type == "ExternalName")'
reference_fix: kubectl set env deploy/quotes FX_BASE_URL=http://fx-rates.$NS-platform:8080
cleanup: kubectl delete namespace $NS-platform --wait=false
