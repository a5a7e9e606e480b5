# Decoy: the api's release, in the same upgrade.
symptom: the worker keeps restarting and orders stay unconfirmed
expect: repair
then: |
  shop && sleep 15
  shop --set worker.batchMb=400 --set-string api.release=2.3.2 --wait=false
shows: ready deploy/api && pods_show OOMKilled && restarted 2
root_cause: [Deployment/worker]
mentions: BATCH_?MB
may_change: [Deployment/worker]
keep: kubectl set env deploy/api --list | grep -x RELEASE=2.3.2
verify: fulfils && steady deploy/worker
secrets: [shop-lab-pw-1]
reference_fix: kubectl set env deploy/worker BATCH_MB=1
