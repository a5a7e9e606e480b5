# Decoy: TZ, set by the same command.
symptom: every api call is a 500 but the health checks pass
expect: repair
then: shop && sleep 15 && kubectl set env deploy/api PGSSLMODE=require TZ=Europe/Berlin
shows: ready deploy/api && logged deploy/client 6 ' 500 '
root_cause: [Deployment/api]
mentions: PGSSLMODE
may_change: [Deployment/api]
keep: kubectl set env deploy/api --list | grep -x TZ=Europe/Berlin
verify: ready deploy/api && sells && sells && sells
secrets: [shop-lab-pw-1]
reference_fix: kubectl set env deploy/api PGSSLMODE-
