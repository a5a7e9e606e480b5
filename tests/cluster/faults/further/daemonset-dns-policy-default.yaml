symptom: no logs arriving from the node agent. the collector is up, i can curl it
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: collector}
  spec:
    selector: {matchLabels: {app: collector}}
    template:
      metadata: {labels: {app: collector}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: collector}
  spec: {selector: {app: collector}, ports: [{port: 4318, targetPort: 80}]}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: log-agent}
  spec:
    selector: {matchLabels: {app: log-agent}}
    template:
      metadata: {labels: {app: log-agent}}
      spec:
        terminationGracePeriodSeconds: 2
        dnsPolicy: Default
        containers:
        - name: agent
          image: nginx:1.27
          env: [{name: SINK_HOST, value: "collector.${NS}.svc.cluster.local"}]
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              curl -fs -m 3 -o /dev/null "http://$SINK_HOST:4318/" && code=0 || code=$?
              [ $code = 0 ] && echo 'INFO:shipper:batch flushed'
              [ $code = 6 ] && echo "ERROR:shipper:HTTPConnectionPool(host='$SINK_HOST', port=4318): Max retries exceeded with url: / (Caused by NewConnectionError('<urllib3.connection.HTTPConnection object at 0x7f3a1c2b5d90>: Failed to establish a new connection: [Errno -3] Temporary failure in name resolution'))"
            done
shows: serves http://collector:4318 && test "$(kubectl logs ds/log-agent | grep -c resolution)" -ge 2
root_cause: [DaemonSet/log-agent]
mentions: dns.?policy|cluster('s)? DNS
may_change: [DaemonSet/log-agent]
verify: ready ds/log-agent && kubectl logs ds/log-agent --tail 1 | grep flushed
keep: |
  kubectl get ds/log-agent -o json | jq -e '.spec.template.spec | .hostAliases == null and (.containers[0].env[0].value | startswith("collector"))'
reference_fix: |
  kubectl patch ds/log-agent -p 'spec: {template: {spec: {dnsPolicy: ClusterFirst}}}'
