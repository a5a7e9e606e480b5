# What every demo scenario starts from: a node, cluster DNS and a healthy bystander.
#
# A scenario file adds `title`, `symptom`, `namespace`, and more `images` and `history`.
#
# images: how each repository behaves. Any other image or tag is not in the registry.
#   tags, port, paths   the tags that exist, the port it listens on and the HTTP paths it serves
#   memory              under a lower limit it is OOM-killed
#   variables           it exits when one of these is empty
#   calls               `host` and `port` name variables that must lead to a ready pod of `image`; if they do not,
#                       it writes `logs` and the network error, and exits when the call is `fatal`
#   starts, listens, works   its log: at first, once it is up, and every few seconds
#   fails               what it logs in place of `works` while a call fails
# history: what happened, oldest first. A step may `apply` objects, `edit` fields and name the `pod` that results.
scenarios: [crashloopbackoff, imagepullbackoff, oomkilled, pending, service-unreachable, missing-config, ready-but-failing]

images:
  nginx:
    tags: ["1.26", "1.27"]
    port: 80
    paths: [/]
    memory: 12Mi
    listens: "[notice] 1#1: start worker processes"
    works: '10.244.0.1 - - "GET / HTTP/1.1" 200 615'
  coredns/coredns:
    tags: [1.12.1]
    port: 53
    memory: 20Mi
    starts: [".:53", CoreDNS-1.12.1]

history:
- minutesAgo: 20160
  apply:
  - apiVersion: v1
    kind: Node
    metadata:
      name: demo-node
      labels: {kubernetes.io/hostname: demo-node, kubernetes.io/os: linux, kubernetes.io/arch: amd64, pool: general-purpose}
    spec: {podCIDR: 10.244.0.0/16}
    status:
      capacity: {cpu: "4", memory: 8Gi, pods: "110", ephemeral-storage: 100Gi}
      allocatable: {cpu: "4", memory: 8Gi, pods: "110", ephemeral-storage: 100Gi}
      nodeInfo: {kubeletVersion: v1.34.1, architecture: amd64, operatingSystem: linux}
      conditions:
      - {type: MemoryPressure, status: "False", reason: KubeletHasSufficientMemory}
      - {type: DiskPressure, status: "False", reason: KubeletHasNoDiskPressure}
      - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: coredns, namespace: kube-system, labels: {k8s-app: kube-dns}}
    spec:
      selector: {matchLabels: {k8s-app: kube-dns}}
      template:
        metadata: {labels: {k8s-app: kube-dns}}
        spec:
          dnsPolicy: Default
          containers:
          - name: coredns
            image: coredns/coredns:1.12.1
            ports: [{name: dns, containerPort: 53, protocol: UDP}]
  - apiVersion: v1
    kind: Service
    metadata: {name: kube-dns, namespace: kube-system, labels: {k8s-app: kube-dns}}
    spec:
      clusterIP: 10.96.0.10
      selector: {k8s-app: kube-dns}
      ports: [{name: dns, port: 53, protocol: UDP}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: storefront, labels: {app: storefront}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: storefront}}
      template:
        metadata: {labels: {app: storefront}}
        spec:
          containers:
          - name: nginx
            image: nginx:1.27
            ports: [{name: http, containerPort: 80}]
            readinessProbe: {httpGet: {path: /, port: http}}
            resources: {requests: {cpu: 50m, memory: 32Mi}, limits: {memory: 64Mi}}
  - apiVersion: v1
    kind: Service
    metadata: {name: storefront}
    spec:
      selector: {app: storefront}
      ports: [{name: http, port: 80}]
