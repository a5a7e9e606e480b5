- recording: all-capabilities-dropped
  fires: "dropped-capability Deployment/brochure -> apply_patch Deployment add=[NET_BIND_SERVICE,CHOWN,SETGID,SETUID]"
  nearMiss: {repaired: true}
- recording: mount-hides-main-config
  fires: "mount-hides-files Deployment/redirector -> apply_patch Deployment mountPath=/etc/nginx/conf.d"
  nearMiss: {repaired: true}
- recording: read-only-root-without-scratch
  fires: "no-scratch-space Deployment/help-center -> apply_patch Deployment scratch-var-cache-nginx={emptyDir:{},name:scratch-var-cache-nginx} volumeMounts={mountPath:/var/cache/nginx,name:scratch-var-cache-nginx} scratch-var-run={emptyDir:{},name:scratch-var-run} volumeMounts={mountPath:/var/run,name:scratch-var-run}"
  nearMiss: {repaired: true}
- recording: storage-class-near-miss
  fires: "storage-class PersistentVolumeClaim/counters-data -> replace PersistentVolumeClaim storageClassName=local-ssd-shop"
  nearMiss: {repaired: true}
- recording: sub-path-is-not-a-key
  fires: "sub-path Deployment/pricing -> apply_patch Deployment subPath=settings.yaml"
  nearMiss: {repaired: true}
- recording: released-volume-keeps-old-claim
  fires: "volume-released PersistentVolume/wiki-shop -> apply_patch PersistentVolume uid=null resourceVersion=null name=wiki-data"
  nearMiss: {repaired: true}
