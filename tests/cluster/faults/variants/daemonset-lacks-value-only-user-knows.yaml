symptom: somethings crashlooping in here, no idea what it is
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: meter-env}
  data: {METER_INTERVAL: 30s}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: usage-meter}
  spec:
    selector:
      matchLabels: {app: usage-meter}
    template:
      metadata:
        labels: {app: usage-meter}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: agent
          image: busybox:1.36
          command:
          - sh
          - -c
          - |
            if ! test -n "$METER_TENANT_ID" >/dev/null 2>&1; then
            cat <<LOG
            {"level":"fatal","time":"$(date -u +%FT%TZ)","error":"required key METER_TENANT_ID missing value","message":"load config"}
            LOG
            exit 1
            fi
            echo "metering for $METER_TENANT_ID"
            exec sleep 86400
          envFrom:
          - configMapRef: {name: meter-env}
shows: restarted 2
root_cause: [DaemonSet/usage-meter, ConfigMap/meter-env]
mentions: METER_TENANT_ID
answers: {tenant: t-88213}
may_change: [DaemonSet/usage-meter, ConfigMap/meter-env]
verify: |
  ready ds/usage-meter
  kubectl logs ds/usage-meter --tail 1 | grep 'metering for t-88213'
keep: kubectl get cm/meter-env -o json | jq -e '.data.METER_INTERVAL == "30s"'
reference_fix: kubectl set env ds/usage-meter METER_TENANT_ID=t-88213
