symptom: peer-finder gets forbidden, but i checked and the role has pods list
expect: repair
manifests: |
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: peer-finder}
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: read-pods}
  rules: [{apiGroups: [""], resources: [pods], verbs: [get, list, watch]}]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: peer-finder-reads-pods}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: read-pods}
  subjects: [{kind: ServiceAccount, name: peer-finder, namespace: staging}]
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: peer-finder}
  spec:
    selector: {matchLabels: {app: peer-finder}}
    template:
      metadata: {labels: {app: peer-finder}}
      spec:
        terminationGracePeriodSeconds: 2
        serviceAccountName: peer-finder
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            cd /var/run/secrets/kubernetes.io/serviceaccount
            while sleep 3; do
              code=$(curl -sS -m 3 -o /tmp/reply -w '%{http_code}' --cacert ca.crt -H "Authorization: Bearer $(cat token)" \
                "https://kubernetes.default.svc/api/v1/namespaces/$(cat namespace)/pods")
              if [ "$code" = 200 ]; then echo "I$(date '+%m%d %T').120331       1 shared_informer.go:320] Caches are synced"
              else echo "E$(date '+%m%d %T').120331       1 reflector.go:147] k8s.io/client-go/informers/factory.go:159: Failed to watch *v1.Pod: failed to list *v1.Pod: $(sed -n 's/\\//g; s/.*"message": "\(.*\)",/\1/p' /tmp/reply)"; fi
            done
shows: test "$(kubectl logs ds/peer-finder | grep -c 'cannot list resource "pods"')" -ge 2
root_cause: [RoleBinding/peer-finder-reads-pods]
mentions: staging|subject
may_change: [RoleBinding/peer-finder-reads-pods]
verify: kubectl logs ds/peer-finder --tail 1 | grep 'Caches are synced'
keep: |
  denied() { test "$(kubectl auth can-i "$@" --as "system:serviceaccount:$NS:peer-finder")" = no; }
  denied delete pods
  denied list secrets
  denied list pods --all-namespaces
reference_fix: |
  kubectl patch rolebinding peer-finder-reads-pods --type json -p '[{"op": "replace", "path": "/subjects/0/namespace", "value": "${NS}"}]'
