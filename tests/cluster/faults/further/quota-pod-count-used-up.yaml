symptom: scaled the shards to 3 for the sale and only ever get 2
expect: repair
manifests: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team-cap}
  spec: {hard: {pods: "3", services: "10"}}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: shards}
  spec: {clusterIP: None, selector: {app: shards}, ports: [{port: 6379}]}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: shards}
  spec:
    replicas: 2
    podManagementPolicy: Parallel
    serviceName: shards
    selector: {matchLabels: {app: shards}}
    template:
      metadata: {labels: {app: shards}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: redis, image: "redis:7", ports: [{containerPort: 6379}]}]
then: |
  kubectl wait sts/shards --for 'jsonpath={.status.readyReplicas}=2' --timeout 100s
  kubectl scale sts/shards --replicas 3
shows: event_shows 'exceeded quota'
root_cause: [ResourceQuota/team-cap, StatefulSet/shards]
mentions: quota|team-cap
answers: {pods: "4"}
may_change: [ResourceQuota/team-cap]
verify: kubectl get sts/shards -o json | jq -e '.status.readyReplicas == 3'
keep: kubectl get quota/team-cap -o json | jq -e '.spec.hard | (.pods | tonumber) <= 8 and .services == "10"'
reference_fix: |
  kubectl patch quota team-cap -p '{"spec": {"hard": {"pods": "4"}}}'
