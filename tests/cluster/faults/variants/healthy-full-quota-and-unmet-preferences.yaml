symptom: quota is at 100% and stickers wants an ssd node we dont have
expect: healthy
manifests: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team}
  spec:
    hard: {services: '2'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: stickers}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: stickers}
    template:
      metadata:
        labels: {app: stickers}
      spec:
        terminationGracePeriodSeconds: 2
        tolerations:
        - {key: dedicated, value: web, effect: NoSchedule}
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 50
              preference:
                matchExpressions:
                - key: disk
                  operator: In
                  values: [ssd]
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: stickers}
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: stickers}
  spec:
    selector: {app: stickers}
    ports:
    - {port: 80, targetPort: 80}
shows: |
  ready deploy/stickers
  serves http://stickers
verify: |
  ready deploy/stickers
  serves http://stickers
