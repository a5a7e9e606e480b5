symptom: notifier ran for weeks, got restarted, now crashes. nobody changed it
expect: repair
manifests: |
  apiVersion: v1
  kind: Service
  metadata: {name: notifier}
  spec: {selector: {app: notifier}, ports: [{port: 8080}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: notifier}
  spec:
    selector: {matchLabels: {app: notifier}}
    template:
      metadata: {labels: {app: notifier}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          ports: [{containerPort: 8080}]
          command:
          - sh
          - -c
          - |
            port=${NOTIFIER_PORT:-8080}
            case $port in *[!0-9]*)
              echo "$(date '+%Y/%m/%d %T') envconfig.Process: assigning NOTIFIER_PORT to Port: converting '$port' to type int. details: strconv.ParseInt: parsing \"$port\": invalid syntax"
              exit 1 ;;
            esac
            echo ok >/tmp/index.html
            exec httpd -f -p "$port" -h /tmp
shows: restarted 1
root_cause: [Deployment/notifier, Service/notifier]
mentions: NOTIFIER_PORT|service.?link
answers: {NOTIFIER_PORT: "8080"}
may_change: [Deployment/notifier]
verify: ready deploy/notifier && serves http://notifier:8080
reference_fix: |
  kubectl patch deploy/notifier -p 'spec: {template: {spec: {enableServiceLinks: false}}}'
