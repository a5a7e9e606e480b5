symptom: netmon can't find the registry service, every other pod can
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: host-registry}
  spec:
    selector: {matchLabels: {app: host-registry}}
    template:
      metadata: {labels: {app: host-registry}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", ports: [{containerPort: 80}]}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: host-registry}
  spec: {selector: {app: host-registry}, ports: [{port: 80}]}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: netmon}
  spec:
    selector: {matchLabels: {app: netmon}}
    template:
      metadata: {labels: {app: netmon}}
      spec:
        terminationGracePeriodSeconds: 2
        hostNetwork: true
        containers:
        - name: agent
          image: nginx:1.27
          env: [{name: REGISTRY_HOST, value: host-registry}]
          command:
          - sh
          - -c
          - |
            while sleep 2; do
              curl -fs -m 3 -o /dev/null "http://$REGISTRY_HOST/" && code=0 || code=$?
              [ $code = 0 ] && echo '{"level":30,"msg":"host registered"}'
              [ $code = 6 ] && echo "{\"level\":50,\"err\":{\"type\":\"Error\",\"message\":\"getaddrinfo EAI_AGAIN $REGISTRY_HOST\",\"code\":\"EAI_AGAIN\",\"syscall\":\"getaddrinfo\"},\"msg\":\"register failed\"}"
            done
shows: serves http://host-registry && test "$(kubectl logs ds/netmon | grep -c EAI_AGAIN)" -ge 2
root_cause: [DaemonSet/netmon]
mentions: host.?network|dns.?policy|ClusterFirstWithHostNet
may_change: [DaemonSet/netmon]
verify: ready ds/netmon && kubectl logs ds/netmon --tail 1 | grep 'host registered'
keep: |
  kubectl get ds/netmon -o json | jq -e '.spec.template.spec | .hostNetwork and .hostAliases == null and (.containers[0].env[0].value | startswith("host-registry"))'
reference_fix: |
  kubectl patch ds/netmon -p 'spec: {template: {spec: {dnsPolicy: ClusterFirstWithHostNet}}}'
