symptom: transcode has no node. we only have the one and the database has to stay up
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: clips-db}
  spec:
    serviceName: clips-db
    selector:
      matchLabels: {app: clips-db}
    template:
      metadata:
        labels: {app: clips-db}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          ports:
          - {containerPort: 6379}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: clips-db}
  spec:
    selector: {app: clips-db}
    ports:
    - {port: 6379, targetPort: 6379}
    clusterIP: None
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: transcode}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: transcode}
    template:
      metadata:
        labels: {app: transcode}
      spec:
        terminationGracePeriodSeconds: 2
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: kubernetes.io/os
                  operator: In
                  values: [linux]
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchExpressions:
                - key: app
                  operator: In
                  values: [clips-db]
        containers:
        - {name: app, image: 'nginx:1.27'}
then: |
  kubectl rollout status sts/clips-db --timeout 120s
  kubectl scale deploy/transcode --replicas 1
shows: event_shows 'FailedScheduling.*anti-affinity'
root_cause: [Deployment/transcode]
mentions: anti.?affinity
may_change: [Deployment/transcode]
verify: ready deploy/transcode
keep: |
  ready sts/clips-db
  kubectl get deploy/transcode -o json | jq -e '.spec.template.spec | .affinity.nodeAffinity != null and .nodeName == null'
reference_fix: 'kubectl patch deploy/transcode -p ''{"spec": {"template": {"spec": {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": null, "preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "podAffinityTerm": {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "clips-db"}}}}]}}}}}}'''
