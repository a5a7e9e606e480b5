symptom: uploads pod pending forever, ops swear they made the disk
expect: repair
manifests: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: "manual-${NS}"}
  provisioner: kubernetes.io/no-provisioner
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: "uploads-${NS}"}
  spec:
    storageClassName: manual-${NS}
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    hostPath: {path: "/var/lib/volumes/uploads-${NS}", type: DirectoryOrCreate}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads}
  spec: {storageClassName: "manual-${NS}", accessModes: [ReadWriteMany], resources: {requests: {storage: 5Gi}}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: uploads}
  spec:
    serviceName: uploads
    selector: {matchLabels: {app: uploads}}
    template:
      metadata: {labels: {app: uploads}}
      spec:
        terminationGracePeriodSeconds: 2
        containers: [{name: web, image: "nginx:1.27", volumeMounts: [{name: files, mountPath: /srv/files}]}]
        volumes: [{name: files, persistentVolumeClaim: {claimName: uploads}}]
shows: event_shows 'FailedScheduling.*unbound'
root_cause: [PersistentVolumeClaim/uploads, "PersistentVolume/uploads-${NS}"]
mentions: ReadWriteMany|access.?mode|RWX
may_change: [PersistentVolumeClaim/uploads, StatefulSet/uploads]
verify: |
  ready sts/uploads
  claim=$(kubectl get sts/uploads -o json | jq -e -r '.spec.template.spec.volumes[0].persistentVolumeClaim.claimName')
  kubectl get "pvc/$claim" -o json | jq -e '.spec.volumeName == "uploads-${NS}"'
keep: kubectl get pv/uploads-$NS -o json | jq -e '.spec.accessModes == ["ReadWriteOnce"]'
reference_fix: |
  kubectl get pvc uploads -o json | jq '{apiVersion, kind, metadata: {name: .metadata.name}, spec: (.spec | .accessModes = ["ReadWriteOnce"])}' >claim.json
  kubectl delete pvc uploads --timeout 60s
  kubectl create -f claim.json
cleanup: |
  kubectl delete pv uploads-$NS --wait=false
  kubectl delete storageclass manual-$NS
