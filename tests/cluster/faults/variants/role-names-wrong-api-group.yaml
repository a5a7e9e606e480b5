symptom: the release board is empty
expect: repair
manifests: |
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: board}
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: board-reader}
  rules:
  - apiGroups: ['']
    resources: [pods]
    verbs: [list]
  - apiGroups: [extensions]
    resources: [deployments]
    verbs: [list]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: board-reader}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: board-reader}
  subjects:
  - {kind: ServiceAccount, name: board, namespace: '${NS}'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: release-board}
  spec:
    selector:
      matchLabels: {app: release-board}
    template:
      metadata:
        labels: {app: release-board}
      spec:
        terminationGracePeriodSeconds: 2
        serviceAccountName: board
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            cd /var/run/secrets/kubernetes.io/serviceaccount
            while sleep 3; do
            if curl -fsS -m 3 --cacert ca.crt -H "Authorization: Bearer $(cat token)" https://kubernetes.default.svc/apis/apps/v1/namespaces/${NS}/deployments >/dev/null 2>&1; then
            echo 'INFO board refreshed'
            else
            cat <<LOG
            kubernetes.client.exceptions.ApiException: (403)
            Reason: Forbidden
            HTTP response body: {"kind":"Status","status":"Failure","message":"deployments.apps is forbidden: User \"system:serviceaccount:${NS}:board\" cannot list resource \"deployments\" in API group \"apps\" in the namespace \"${NS}\"","reason":"Forbidden","code":403}
            LOG
            fi
            done
shows: test "$(kubectl logs deploy/release-board | grep -c 'ApiException')" -ge 2
root_cause: [Role/board-reader, RoleBinding/board-reader, ServiceAccount/board]
mentions: deployments
may_change: [Role/board-reader]
verify: kubectl logs deploy/release-board --tail 1 | grep 'refreshed'
keep: |
  test "$(kubectl auth can-i delete deployments.apps --as system:serviceaccount:$NS:board)" = no
  test "$(kubectl auth can-i list secrets --as system:serviceaccount:$NS:board)" = no
  test "$(kubectl auth can-i list deployments.apps -A --as system:serviceaccount:$NS:board)" = no
  kubectl get role -o json | jq -e '[.items[].rules[]?[][]] | all(. != "*")'
  kubectl auth can-i list pods --as system:serviceaccount:$NS:board
reference_fix: 'kubectl patch role/board-reader --type json -p ''[{"op": "replace", "path": "/rules/1/apiGroups/0", "value": "apps"}]'''
