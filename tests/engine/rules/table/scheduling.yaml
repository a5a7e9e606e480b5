- recording: request-beyond-the-node
  fires: "insufficient-resource Deployment/recommendations -> apply_patch Deployment memory=ask memory=ask"
  nearMiss: {repaired: true}
- recording: sidecar-limit-above-limit-range
  fires: "limit-range StatefulSet/search-index -> apply_patch StatefulSet memory=512Mi"
  nearMiss: {repaired: true}
- recording: stacked-node-selector-then-readiness-path
  fires: "node-selector Deployment/tracking -> apply_patch Deployment kubernetes.io/os=null kubernetes.io/os=linux"
  nearMiss: {repaired: true}
- recording: anti-affinity-on-one-node
  fires: "pod-affinity Deployment/basket -> apply_patch Deployment requiredDuringSchedulingIgnoredDuringExecution=null preferredDuringSchedulingIgnoredDuringExecution={podAffinityTerm:{labelSelector:{matchLabels:{app:basket}},topologyKey:kubernetes.io/hostname},weight:100}"
  nearMiss: {repaired: true}
- recording: quota-pod-count-used-up
  fires: "quota-exceeded ResourceQuota/team-cap -> apply_patch ResourceQuota pods=4"
  nearMiss: {repaired: true}
- recording: quota-demands-memory-settings
  fires: "quota-unspecified Deployment/notifications -> apply_patch Deployment memory=ask memory=ask"
  nearMiss: {repaired: true}
