symptom: one daemonset has 0 pods and a service has no endpoints, should i worry
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger}
  spec:
    selector: {matchLabels: {app: ledger}}
    template:
      metadata: {labels: {app: ledger}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: ledger}
  spec: {selector: {app: ledger}, ports: [{port: 80}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: books}
  spec: {type: ExternalName, externalName: "ledger.${NS}.svc.cluster.local"}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: windows-exporter}
  spec:
    selector: {matchLabels: {app: windows-exporter}}
    template:
      metadata: {labels: {app: windows-exporter}}
      spec:
        terminationGracePeriodSeconds: 2
        nodeSelector: {kubernetes.io/os: windows}
        containers: [{name: exporter, image: "busybox:1.36", command: [sleep, "86400"]}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: auditor, labels: {app: auditor}}
  spec:
    terminationGracePeriodSeconds: 2
    containers:
    - name: app
      image: nginx:1.27
      env: [{name: BOOKS_URL, value: "http://books"}]
      command: [sh, -c, 'while sleep 5; do curl -fs -m 2 -o /dev/null "$BOOKS_URL" && echo "GET $BOOKS_URL 200"; done']
shows: kubectl logs auditor | grep 200
verify: serves http://books
