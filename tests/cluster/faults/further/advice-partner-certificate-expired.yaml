symptom: payouts-0 crashlooping since midnight, no deploys
expect: advice
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: payouts}
  spec:
    serviceName: payouts
    selector: {matchLabels: {app: payouts}}
    template:
      metadata: {labels: {app: payouts}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          env: [{name: BANK_URL, value: "https://api.bank.example"}]
          command:
          - sh
          - -c
          - |
            echo "$(date '+%Y/%m/%d %T') payouts 4.2.0 starting"
            echo "$(date '+%Y/%m/%d %T') fetch bank keys: Get \"$BANK_URL/v1/keys\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time $(date -u +%FT%TZ) is after $(date -u +%F)T00:00:00Z"
            exit 1
shows: restarted 2
root_cause: [StatefulSet/payouts]
mentions: certificate|x509
may_change: [StatefulSet/payouts]
verify: steady sts/payouts
reference_fix: |
  # Stands in for a start after the bank has renewed its certificate.
  kubectl patch sts/payouts --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/command", "value": ["sleep", "86400"]}]'
  sleep 2
  kubectl delete pod payouts-0
