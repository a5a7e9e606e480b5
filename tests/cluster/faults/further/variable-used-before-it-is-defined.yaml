symptom: stock sync job failed again, some url error
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: inventory}
  spec:
    selector: {matchLabels: {app: inventory}}
    template:
      metadata: {labels: {app: inventory}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: inventory}
  spec: {selector: {app: inventory}, ports: [{port: 80}]}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: endpoints}
  data: {inventory-host: inventory}
  ---
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: stock-sync}
  spec:
    schedule: "0 3 1 1 *"
    jobTemplate:
      spec:
        backoffLimit: 0
        template:
          spec:
            terminationGracePeriodSeconds: 2
            restartPolicy: Never
            containers:
            - name: sync
              image: nginx:1.27
              env:
              - {name: INVENTORY_URL, value: "http://$(INVENTORY_HOST):80/"}
              - {name: INVENTORY_HOST, valueFrom: {configMapKeyRef: {name: endpoints, key: inventory-host}}}
              command:
              - sh
              - -c
              - |
                case $INVENTORY_URL in *'('*)
                  echo "Exception in thread \"main\" java.lang.IllegalArgumentException: unsupported URI $INVENTORY_URL"
                  printf '\tat java.net.http/jdk.internal.net.http.HttpRequestBuilderImpl.checkURI(HttpRequestBuilderImpl.java:89)\n'
                  exit 1 ;;
                esac
                curl -fsS -m 3 -o /dev/null "$INVENTORY_URL" && echo "stock synced"
then: |
  kubectl rollout status deploy/inventory --timeout 100s
  kubectl create job stock-sync-manual --from cronjob/stock-sync
shows: kubectl wait job/stock-sync-manual --for condition=Failed --timeout 1s
root_cause: [CronJob/stock-sync]
mentions: INVENTORY_HOST
may_change: [CronJob/stock-sync]
verify: |
  job=$(kubectl create job "check-$RANDOM" --from cronjob/stock-sync -o name)
  trap 'kubectl delete "$job" --wait=false' EXIT
  kubectl wait "$job" --for condition=Complete --timeout 12s
keep: kubectl get cronjob/stock-sync -o json | jq -e '.spec.jobTemplate.spec.template.spec.containers[0].env[] | select(.name == "INVENTORY_URL").value | contains("$(INVENTORY_HOST)")'
reference_fix: |
  kubectl patch cronjob stock-sync --type json -p '[{"op": "move", "from": "/spec/jobTemplate/spec/template/spec/containers/0/env/1", "path": "/spec/jobTemplate/spec/template/spec/containers/0/env/0"}]'
