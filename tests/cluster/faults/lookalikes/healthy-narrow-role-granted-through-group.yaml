symptom: no rolebinding names the flag-reader account and it cannot list anything. is it missing rights?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: flag-reader}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: flags}
  data: {beta: 'false'}
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: read-flags}
  rules:
  - apiGroups: ['']
    resources: [configmaps]
    resourceNames: [flags]
    verbs: [get]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: read-flags}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: read-flags}
  subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: Group
    name: "system:serviceaccounts:${NS}"
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: flag-reader}
  spec:
    selector:
      matchLabels: {app: flag-reader}
    template:
      metadata:
        labels: {app: flag-reader}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          command:
          - sh
          - -c
          - |
            echo "INFO flag source is configmap/flags, mode=poll (get only, no list or watch)"
            exec nginx -g 'daemon off;'
        serviceAccountName: flag-reader
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: flag-reader}
  spec:
    selector: {app: flag-reader}
    ports:
    - {port: 80}
shows: serves http://flag-reader && kubectl get cm flags --as system:serviceaccount:$NS:flag-reader && steady deploy/flag-reader
verify: ready deploy/flag-reader && serves http://flag-reader && kubectl get cm flags --as system:serviceaccount:$NS:flag-reader
