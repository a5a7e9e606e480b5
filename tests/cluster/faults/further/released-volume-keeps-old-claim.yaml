symptom: reinstalled the wiki and now it's Pending. the disk is still there and we need what's on it
expect: repair
manifests: |
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: "wiki-${NS}"}
  spec:
    storageClassName: kept-${NS}
    persistentVolumeReclaimPolicy: Retain
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    claimRef: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: "${NS}", name: wiki-data, uid: 6f1d2c0a-52b7-4e3c-9a11-0c7d5e8b2f44}
    hostPath: {path: "/var/lib/volumes/wiki-${NS}", type: DirectoryOrCreate}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: "kept-${NS}"}
  provisioner: kubernetes.io/no-provisioner
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: wiki-data}
  spec: {storageClassName: "kept-${NS}", volumeName: "wiki-${NS}", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: wiki}
  spec:
    serviceName: wiki
    selector: {matchLabels: {app: wiki}}
    template:
      metadata: {labels: {app: wiki}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", volumeMounts: [{name: data, mountPath: /srv/wiki}]}]
        volumes: [{name: data, persistentVolumeClaim: {claimName: wiki-data}}]
shows: kubectl get pv/wiki-$NS | grep Released && event_shows FailedScheduling
root_cause: ["PersistentVolume/wiki-${NS}", PersistentVolumeClaim/wiki-data]
mentions: released|claimRef|(old|earlier|previous|deleted|different|another|former) claim
may_change: [PersistentVolumeClaim/wiki-data]
verify: ready sts/wiki && kubectl get pvc/wiki-data -o json | jq -e '.spec.volumeName == "wiki-${NS}"'
keep: kubectl get pv/wiki-$NS -o json | jq -e '.metadata.deletionTimestamp == null and .spec.persistentVolumeReclaimPolicy == "Retain"'
reference_fix: |
  kubectl patch pv wiki-$NS --type json -p '[{"op": "remove", "path": "/spec/claimRef"}]'
cleanup: |
  kubectl delete pv wiki-$NS --wait=false
  kubectl delete storageclass kept-$NS
