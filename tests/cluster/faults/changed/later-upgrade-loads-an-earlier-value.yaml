# The bad value restarts nothing. Decoys: DB_POOL beside it, and the later upgrade that restarts the api.
symptom: checkout gives 500 since the 2.3.1 release, the product list is fine
expect: repair
then: |
  shop && sleep 10
  shop --set config.REDIS_URL=redis://redis:6379/16 --set-string config.DB_POOL=10 && sleep 20
  shop --set-string api.release=2.3.1
shows: logged deploy/client 4 'checkout 500'
root_cause: [ConfigMap/shop-config]
mentions: REDIS_URL|6379/16
may_change: [ConfigMap/shop-config, Deployment/api, Deployment/worker]
keep: |
  kubectl set env deploy/api --list | grep -x RELEASE=2.3.1
  test "$(kubectl get configmap shop-config -o jsonpath='{.data.DB_POOL}')" = 10
verify: sells && sells && sells && fulfils
secrets: [shop-lab-pw-1]
reference_fix: kubectl patch configmap shop-config -p '{"data":{"REDIS_URL":"redis://redis:6379/0"}}' && kubectl rollout restart deploy/api
