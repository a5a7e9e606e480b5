symptom: taking over on call, is the shop ok?
expect: healthy
then: |
  shop && sleep 10
  kubectl scale deploy/api --replicas 1
  kubectl set resources deploy/worker --limits memory=128Mi
  kubectl set env deploy/worker TZ=UTC
  kubectl patch configmap shop-config -p '{"data":{"SUPPORT_EMAIL":"help@shop.example"}}'
  kubectl rollout status deploy/worker --timeout 90s
  sleep 25
shows: fulfils
verify: fulfils
secrets: [shop-lab-pw-1]
