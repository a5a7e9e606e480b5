# Redis stays ready and only its callers fail. Decoy: a second worker, in the same upgrade.
symptom: nobody can check out, all pods are green
expect: repair
then: shop && sleep 15 && shop --set redis.maxmemory=512kb --set worker.replicas=2
shows: logged deploy/client 4 'checkout 500' && kubectl logs -l app=api --tail 200 | grep maxmemory
root_cause: [Deployment/redis]
mentions: maxmemory|512kb
may_change: [Deployment/redis]
keep: test "$(kubectl get deploy/worker -o jsonpath='{.spec.replicas}')" = 2
verify: sells && sells && sells && fulfils
secrets: [shop-lab-pw-1]
reference_fix: |
  kubectl patch deploy/redis --type json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/command/6","value":"32mb"}]'
