symptom: tallies-0 pending since install
expect: repair
manifests: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: 'fast-local-${NS}'}
  provisioner: kubernetes.io/no-provisioner
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: 'tallies-${NS}'}
  spec:
    storageClassName: fast-local-${NS}
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: '/var/lib/volumes/tallies-${NS}', type: DirectoryOrCreate}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: tallies}
  spec:
    serviceName: tallies
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        storageClassName: fastlocal-${NS}
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
    selector:
      matchLabels: {app: tallies}
    template:
      metadata:
        labels: {app: tallies}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          volumeMounts:
          - {name: data, mountPath: /data}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: tallies}
  spec:
    selector: {app: tallies}
    ports:
    - {port: 6379, targetPort: 6379}
    clusterIP: None
shows: event_shows 'storageclass.*not found'
root_cause: [StatefulSet/tallies, PersistentVolumeClaim/data-tallies-0, 'StorageClass/fastlocal-${NS}']
mentions: storage.?class|fastlocal
may_change: [StatefulSet/tallies, PersistentVolumeClaim/data-tallies-0]
verify: |
  ready sts/tallies
  kubectl get pvc/data-tallies-0 -o json | jq -e '.spec.volumeName == "tallies-${NS}"'
keep: test -z "$(kubectl get storageclass fastlocal-$NS --ignore-not-found -o name)"
reference_fix: |
  kubectl get sts/tallies -o json | jq '{apiVersion, kind, metadata: {name: .metadata.name}, spec}' | sed s/fastlocal/fast-local/ >set.json
  kubectl delete sts/tallies --cascade=foreground
  kubectl delete pvc data-tallies-0 --timeout 60s
  kubectl create -f set.json
cleanup: |
  kubectl delete pv tallies-$NS --wait=false
  kubectl delete storageclass fast-local-$NS fastlocal-$NS --ignore-not-found
