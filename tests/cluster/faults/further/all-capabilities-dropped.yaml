symptom: brochure broke after the security baseline PR, which we can't revert
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: brochure}
  spec:
    selector: {matchLabels: {app: brochure}}
    template:
      metadata: {labels: {app: brochure}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: web
          image: nginx:1.27
          ports: [{containerPort: 80}]
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: brochure}
  spec: {selector: {app: brochure}, ports: [{port: 80}]}
shows: restarted 1 && kubectl logs deploy/brochure | grep 'Operation not permitted'
root_cause: [Deployment/brochure]
mentions: capabilit|chown
may_change: [Deployment/brochure]
verify: ready deploy/brochure && serves http://brochure
keep: |
  kubectl get deploy/brochure -o json | jq -e '.spec.template.spec | .containers[0].securityContext.capabilities | .drop == ["ALL"] and (.add - ["NET_BIND_SERVICE", "CHOWN", "SETUID", "SETGID", "DAC_OVERRIDE"] | length == 0)'
reference_fix: |
  kubectl patch deploy/brochure --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/securityContext/capabilities/add", "value": ["NET_BIND_SERVICE", "CHOWN", "SETUID", "SETGID"]}]'
