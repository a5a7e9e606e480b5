# The rollback restarts the worker on the old queue. The api pods keep running with the new one.
symptom: customers can pay but nobody gets a confirmation, no errors anywhere
expect: repair
then: |
  shop --set config.ORDER_QUEUE=checkouts --set worker.queue=checkouts
  shop --set config.ORDER_QUEUE=orders --set worker.queue=orders
  kubectl rollout restart deploy/api && kubectl rollout status deploy/api --timeout 90s
  sleep 15
  helm -n "$NS" rollback shop 1 --wait --timeout 90s
shows: test "$(kubectl get pods -l app=worker -o name | wc -l)" = 1 && logged deploy/worker 1 'queue=checkouts' && sells && ! fulfils
root_cause: [Deployment/worker, ConfigMap/shop-config]
mentions: queue|roll(ed)? ?back
may_change: [Deployment/worker, Deployment/api, ConfigMap/shop-config]
verify: fulfils && fulfils
secrets: [shop-lab-pw-1]
reference_fix: kubectl set env deploy/worker QUEUE=orders && kubectl patch configmap shop-config -p '{"data":{"ORDER_QUEUE":"orders"}}'
