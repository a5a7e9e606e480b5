symptom: invoice-api cant work out tax anymore
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: tax}
  spec:
    selector:
      matchLabels: {app.kubernetes.io/name: tax, app.kubernetes.io/component: server, app.kubernetes.io/version: 2.4.0}
    template:
      metadata:
        labels: {app.kubernetes.io/name: tax, app.kubernetes.io/component: server, app.kubernetes.io/version: 2.4.0}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 80}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: tax-importer}
  spec:
    selector:
      matchLabels: {app.kubernetes.io/name: tax, app.kubernetes.io/component: importer, app.kubernetes.io/version: 2.4.0}
    template:
      metadata:
        labels: {app.kubernetes.io/name: tax, app.kubernetes.io/component: importer, app.kubernetes.io/version: 2.4.0}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, exec sleep 86400]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: tax}
  spec:
    selector: {app.kubernetes.io/name: tax, app.kubernetes.io/component: server, app.kubernetes.io/version: 2.3.1}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: old-demo}
  spec:
    selector:
      matchLabels: {app: old-demo}
    template:
      metadata:
        labels: {app: old-demo}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - {name: app, image: 'nginx:0.0-demo'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: invoice-api}
  spec:
    selector:
      matchLabels: {app: invoice-api}
    template:
      metadata:
        labels: {app: invoice-api}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            while sleep 3; do
            if curl -fsS -m 2 "$TAX_BASE_URL" >/dev/null 2>&1; then
            echo 'INFO tax table loaded'
            else
            cat <<LOG
            $(date -u +%FT%TZ) ERROR 1 --- [scheduling-1] c.s.invoice.TaxClient : rate lookup failed
            org.springframework.web.client.ResourceAccessException: I/O error on GET request for "$TAX_BASE_URL": Connection refused
            Caused by: java.net.ConnectException: Connection refused
            LOG
            fi
            done
          env:
          - {name: TAX_BASE_URL, value: 'http://tax.${NS}.svc.cluster.local/'}
shows: |
  ready deploy/tax
  test "$(kubectl logs deploy/invoice-api | grep -c 'ResourceAccess')" -ge 2
root_cause: [Service/tax]
mentions: selector|2\.3\.1|version
may_change: [Service/tax]
verify: kubectl logs deploy/invoice-api --tail 1 | grep 'table loaded'
keep: kubectl get svc/tax -o json | jq -e '.spec.selector["app.kubernetes.io/component"] == "server"'
reference_fix: 'kubectl patch svc/tax -p ''{"spec": {"selector": {"app.kubernetes.io/version": null}}}'''
