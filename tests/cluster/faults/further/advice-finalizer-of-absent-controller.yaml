symptom: deleted the tenant-archive claim and it's still there, blocks the reinstall
expect: advice
manifests: |
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: tenant-archive, finalizers: [backup.example.com/final-snapshot]}
  spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: "archive-${NS}"}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: "archive-${NS}"}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    claimRef: {namespace: "${NS}", name: tenant-archive}
    hostPath: {path: "/var/lib/volumes/archive-${NS}", type: DirectoryOrCreate}
then: |
  kubectl wait pvc/tenant-archive --for 'jsonpath={.status.phase}=Bound' --timeout 60s
  kubectl delete pvc tenant-archive --wait=false
shows: sleep 30 && kubectl get pvc tenant-archive | grep Terminating
root_cause: [PersistentVolumeClaim/tenant-archive]
mentions: finalizer|final-snapshot
may_change: [PersistentVolumeClaim/tenant-archive]
verify: test -z "$(kubectl get pvc tenant-archive --ignore-not-found -o name)"
reference_fix: |
  # Stands in for the backup controller, once it is back and has taken its snapshot.
  kubectl patch pvc tenant-archive --type merge -p '{"metadata": {"finalizers": null}}'
cleanup: |
  kubectl patch pvc tenant-archive --type merge -p '{"metadata": {"finalizers": null}}'
  kubectl delete pv archive-$NS --wait=false
