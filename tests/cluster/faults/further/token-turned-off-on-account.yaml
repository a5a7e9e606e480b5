symptom: our little operator panics on startup
expect: repair
manifests: |
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: backup-operator}
  automountServiceAccountToken: false
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: backup-operator}
  rules: [{apiGroups: [""], resources: [configmaps], verbs: [list]}]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: backup-operator}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: backup-operator}
  subjects: [{kind: ServiceAccount, name: backup-operator, namespace: "${NS}"}]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: backup-operator}
  spec:
    selector: {matchLabels: {app: backup-operator}}
    template:
      metadata: {labels: {app: backup-operator}}
      spec:
        terminationGracePeriodSeconds: 2
        serviceAccountName: backup-operator
        containers:
        - name: manager
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            dir=/var/run/secrets/kubernetes.io/serviceaccount
            if [ ! -f $dir/token ]; then
              printf 'panic: open %s: no such file or directory\n\ngoroutine 1 [running]:\nmain.main()\n\t/workspace/main.go:41 +0x2c5\n' $dir/token
              exit 2
            fi
            while :; do
              curl -fsS -m 3 -o /dev/null --cacert $dir/ca.crt -H "Authorization: Bearer $(cat $dir/token)" \
                "https://kubernetes.default.svc/api/v1/namespaces/$(cat $dir/namespace)/configmaps" && echo reconciled
              sleep 5
            done
shows: restarted 1
root_cause: [Deployment/backup-operator, ServiceAccount/backup-operator]
mentions: token
may_change: [Deployment/backup-operator, ServiceAccount/backup-operator]
verify: ready deploy/backup-operator && kubectl logs deploy/backup-operator --tail 1 | grep reconciled
reference_fix: |
  kubectl patch deploy/backup-operator -p 'spec: {template: {spec: {automountServiceAccountToken: true}}}'
