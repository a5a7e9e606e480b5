symptom: the two tiers pods run different images, quick sanity check please
expect: healthy
manifests: |
  apiVersion: v1
  kind: Service
  metadata: {name: tiers}
  spec: {clusterIP: None, selector: {app: tiers}, ports: [{port: 80}]}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: tiers}
  spec:
    replicas: 2
    updateStrategy: {rollingUpdate: {partition: 1}}
    serviceName: tiers
    selector: {matchLabels: {app: tiers}}
    template:
      metadata: {labels: {app: tiers}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.26", readinessProbe: {httpGet: {path: /, port: 80}, initialDelaySeconds: 2, periodSeconds: 2, timeoutSeconds: 3}}]
then: |
  kubectl wait sts/tiers --for 'jsonpath={.status.readyReplicas}=2' --timeout 100s
  kubectl set image sts/tiers web=nginx:1.27
shows: sleep 5 && kubectl get sts/tiers -o json | jq -e '.status | .updatedReplicas == 1 and .readyReplicas == 2 and .currentRevision != .updateRevision'
verify: serves http://tiers-0.tiers && serves http://tiers-1.tiers
