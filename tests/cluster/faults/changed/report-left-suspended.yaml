# Decoy: the earlier change of schedule, on the same object.
symptom: finance says the sales report stopped coming
expect: repair
then: |
  shop
  kubectl patch cronjob sales-report -p '{"spec":{"schedule":"* * * * *"}}'
  sleep 10
  kubectl patch cronjob sales-report -p '{"spec":{"suspend":true}}'
  date +%s > suspended-at
shows: (($(date +%s) > $(cat suspended-at) + 65))
root_cause: [CronJob/sales-report]
mentions: suspend
may_change: [CronJob/sales-report]
keep: test "$(kubectl get cronjob sales-report -o jsonpath='{.spec.schedule}')" = '* * * * *'
verify: |
  kubectl get cronjob sales-report -o json |
    jq -e --argjson t "$(cat suspended-at)" '.spec.suspend != true and (.status.lastSuccessfulTime | fromdate) > $t + 60'
secrets: [shop-lab-pw-1]
reference_fix: kubectl patch cronjob sales-report -p '{"spec":{"suspend":false}}'
