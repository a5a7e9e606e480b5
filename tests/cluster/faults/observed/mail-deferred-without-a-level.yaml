symptom: customers say no order confirmations
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: relay
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t="$(date -u '+%b %d %H:%M:%S') relay"; id=$(printf '4F%08X' $((731000+i*977)))
        echo "$t postfix/qmgr[88]: $id: from=<orders@shop.example>, size=$((4100+i*13%700)), nrcpt=1 (queue active)"
        s='dsn=4.7.8, status=deferred (SASL authentication failed; server smtp.mailer.example[192.0.2.25] said: 535 5.7.8 Account suspended)'
        [ $i -le 4 ] && s='dsn=2.0.0, status=sent (250 2.0.0 Ok)'
        echo "$t postfix/smtp[131]: $id: to=<c$((300+i))@buyers.example>, relay=smtp.mailer.example[192.0.2.25]:587, delay=0.$((3+i%5)), $s"
        sleep 1
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: relay
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: relay
    template:
      metadata:
        labels:
          app: relay
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: relay
          image: busybox:1.36
          command:
          - sh
          - /app/run.sh
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: relay
then: |
  kubectl rollout status deployment/relay --timeout 110s
shows: (($(kubectl logs -l app=relay --tail -1 | grep -cE deferred) >= 12))
root_cause:
- Deployment/relay
mentions: SASL|authentication|deferred|suspended
telling: SASL authentication failed|Account suspended
may_change:
- Deployment/relay
- ConfigMap/relay
verify: ready deploy/relay && (($(kubectl logs -l app=relay --tail -1 | grep -cE status=sent) >= 6)) && (($(kubectl logs -l app=relay --tail -1 | grep -cE deferred) == 0))
reference_fix: |
  # Stands in for the provider reopening the account.
  kubectl get cm relay -o json | jq --arg a '$i -le 4' --arg b '$i -gt 0' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/relay
