symptom: there was some activity overnight, anything broken?
expect: healthy
then: |
  shop && sleep 10
  shop --set worker.batchMb=4 --set worker.replicas=2 --set front.readTimeout=10s && sleep 10
  helm -n "$NS" rollback shop 1 --wait --timeout 90s
  sleep 25
shows: fulfils
verify: fulfils
secrets: [shop-lab-pw-1]
