symptom: ledger prints "context canceled" and TLS errors, is that something to act on?
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger}
  spec:
    selector:
      matchLabels: {app: ledger}
    template:
      metadata:
        labels: {app: ledger}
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
            cat <<LOG
            $(date '+%Y/%m/%d %T') maxprocs: Leaving GOMAXPROCS=4: CPU quota undefined
            W$(date '+%m%d %T').104211       1 client_config.go:659] Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.  This might not work.
            {"level":"info","msg":"listening","addr":":80","read_timeout":"30s"}
            $(date '+%Y/%m/%d %T') http: TLS handshake error from 127.0.0.1:51844: EOF
            {"level":"debug","msg":"client closed request","status":499,"error":"context canceled"}
            {"level":"info","msg":"request","path":"/","status":200,"error":null}
            LOG
            exec nginx -g 'daemon off;'
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: ledger}
  spec:
    selector: {app: ledger}
    ports:
    - {port: 80}
shows: serves http://ledger && steady deploy/ledger
verify: ready deploy/ledger && serves http://ledger
