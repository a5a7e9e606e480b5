# A trailing slash makes nginx drop /api from the path. Decoy: an earlier memory increase on the api.
symptom: the home page loads but products and checkout say not found
expect: repair
then: |
  shop
  kubectl set resources deploy/api --limits memory=200Mi && kubectl rollout status deploy/api --timeout 90s
  sleep 15
  kubectl get configmap front-nginx -o json | jq '.data["nginx.conf"] |= sub("api:8000;"; "api:8000/;")' | kubectl replace -f -
  kubectl rollout restart deploy/front
shows: ready deploy/front && logged deploy/client 6 ' 404 '
root_cause: [ConfigMap/front-nginx]
mentions: proxy_pass|nginx\.conf
may_change: [ConfigMap/front-nginx, Deployment/front]
keep: test "$(kubectl get deploy/api -o jsonpath='{.spec.template.spec.containers[0].resources.limits.memory}')" = 200Mi
verify: sells && sells && serves http://front:8080/api/products
secrets: [shop-lab-pw-1]
reference_fix: |
  kubectl get configmap front-nginx -o json | jq '.data["nginx.conf"] |= sub("api:8000/;"; "api:8000;")' | kubectl replace -f -
  kubectl rollout restart deploy/front
