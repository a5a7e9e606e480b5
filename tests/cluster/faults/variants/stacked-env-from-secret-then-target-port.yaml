symptom: texts not going out from the new namespace
expect: repair
manifests: |
  apiVersion: v1
  kind: Secret
  metadata: {name: sms-provider-creds}
  stringData: {SMS_TOKEN: tok-6e1d09ab47}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: sms}
  spec:
    selector:
      matchLabels: {app: sms}
    template:
      metadata:
        labels: {app: sms}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            if ! test -n "$SMS_TOKEN" >/dev/null 2>&1; then
            cat <<LOG
            Error: SMS_TOKEN is not defined
            LOG
            exit 1
            fi
            exec nginx -g "daemon off;"
          ports:
          - {containerPort: 80}
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
          envFrom:
          - secretRef: {name: sms-provider-cred}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: sms}
  spec:
    selector: {app: sms}
    ports:
    - {port: 80, targetPort: 3000}
shows: pods_show CreateContainerConfigError
root_cause: [Deployment/sms, Secret/sms-provider-cred, Service/sms]
mentions: sms-provider-cred|3000
secrets: [tok-6e1d09ab47]
may_change: [Deployment/sms, Service/sms]
verify: |
  ready deploy/sms
  serves http://sms
reference_fix: |
  kubectl patch deploy/sms --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/envFrom/0/secretRef/name", "value": "sms-provider-creds"}]'
  kubectl patch svc/sms --type json -p '[{"op": "replace", "path": "/spec/ports/0/targetPort", "value": 80}]'
