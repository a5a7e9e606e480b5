symptom: sharder never becomes leader
expect: repair
manifests: |
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: sharder}
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: sharder-election}
  rules:
  - apiGroups: ['']
    resources: [configmaps]
    verbs: [get]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: sharder-election}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: sharder-election}
  subjects:
  - {kind: ServiceAccount, name: sharder, namespace: '${NS}'}
  ---
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: sharder-lock}
  spec: {}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: sharder}
  spec:
    serviceName: sharder
    selector:
      matchLabels: {app: sharder}
    template:
      metadata:
        labels: {app: sharder}
      spec:
        terminationGracePeriodSeconds: 2
        serviceAccountName: sharder
        containers:
        - name: manager
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            cd /var/run/secrets/kubernetes.io/serviceaccount
            mkdir -p /tmp/www; httpd -p 80 -h /tmp/www
            while sleep 2; do
            if curl -fsS -m 3 --cacert ca.crt -H "Authorization: Bearer $(cat token)" https://kubernetes.default.svc/apis/coordination.k8s.io/v1/namespaces/${NS}/leases/sharder-lock >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            E$(date +"%m%d %T").104822       1 leaderelection.go:332] error retrieving resource lock ${NS}/sharder-lock: leases.coordination.k8s.io "sharder-lock" is forbidden: User "system:serviceaccount:${NS}:sharder" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "${NS}"
            LOG
            fi
            done
          ports:
          - {containerPort: 80}
          readinessProbe:
            httpGet: {path: /ready, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
shows: test "$(kubectl logs sts/sharder | grep -c 'forbidden')" -ge 2
root_cause: [Role/sharder-election, RoleBinding/sharder-election, ServiceAccount/sharder]
mentions: leases
may_change: [Role/sharder-election]
verify: ready sts/sharder
keep: |
  test "$(kubectl auth can-i delete leases.coordination.k8s.io --as system:serviceaccount:$NS:sharder)" = no
  test "$(kubectl auth can-i get secrets --as system:serviceaccount:$NS:sharder)" = no
  test "$(kubectl auth can-i get leases.coordination.k8s.io -A --as system:serviceaccount:$NS:sharder)" = no
  kubectl get role -o json | jq -e '[.items[].rules[]?[][]] | all(. != "*")'
reference_fix: 'kubectl patch role/sharder-election --type json -p ''[{"op": "replace", "path": "/rules", "value": [{"apiGroups": [""], "resources": ["configmaps"], "verbs": ["get"]}, {"apiGroups": ["coordination.k8s.io"], "resources": ["leases"], "verbs": ["get"]}]}]'''
