base: &base
  base/kustomization.yaml: "resources:\n- web.yaml\n"
  base/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: app
            image: nginx:1.255
            envFrom: [{configMapRef: {name: settings}}]
            resources:
              limits: {memory: 64Mi}
other: &other
  overlays/staging/kustomization.yaml: "namespace: staging\nresources: [../../base]\n"
image: &image {spec: {template: {spec: {containers: [{name: app, image: "nginx:1.30"}]}}}}
memory: &memory {spec: {template: {spec: {containers: [{name: app, resources: {limits: {memory: 512Mi}}}]}}}}
layouts:
- name: base-of-one-overlay
  files:
    <<: *base
    overlays/prod/kustomization.yaml: &prod "namespace: ${NS}\nresources:\n  - ../../base\n"
  deploy: kubectl apply -k overlays/prod
  object: deploy/web
  patch: *memory
  edits: [{file: base/web.yaml, old: 64Mi, new: 512Mi}]
- name: images-entry
  files:
    <<: [*base, *other]
    overlays/prod/kustomization.yaml: |
      namespace: ${NS}
      resources: [../../base]
      images:
        - name: nginx
          newTag: 1.2.99 # set by CI
  deploy: kubectl apply -k overlays/prod
  object: deploy/web
  patch: *image
  edits: [{file: overlays/prod/kustomization.yaml, old: 1.2.99, new: '"1.30"'}]
- name: shared-base-gets-an-images-entry
  files: {<<: [*base, *other], overlays/prod/kustomization.yaml: *prod}
  deploy: kubectl apply -k overlays/prod
  object: deploy/web
  patch: *image
  edits: [{file: overlays/prod/kustomization.yaml, old: "base\n", new: "base\nimages:\n- name: nginx\n  newTag: \"1.30\"\n"}]
- name: shared-base-gets-a-patch
  files:
    <<: [*base, *other]
    overlays/prod/kustomization.yaml: "namespace: ${NS}\nnamePrefix: eu-\nresources:\n- ../../base\n"
  deploy: kubectl apply -k overlays/prod
  object: deploy/eu-web
  patch: {spec: {minReadySeconds: 5}}
  edits:
  - file: overlays/prod/kustomization.yaml
    old: "base\n"
    new: |
      base
      patches:
      - patch: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
          spec:
            minReadySeconds: 5
        target:
          kind: Deployment
          name: web
- name: overlay-with-a-patch-file
  files:
    <<: [*base, *other]
    overlays/prod/kustomization.yaml: "namespace: ${NS}\nresources: [../../base]\npatches:\n- path: size.yaml\n"
    overlays/prod/size.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        template:
          spec:
            containers:
            - name: app
              resources:
                limits:
                  memory: 96Mi # measured in May
  deploy: kubectl apply -k overlays/prod
  object: deploy/web
  patch: *memory
  edits: [{file: overlays/prod/size.yaml, old: 96Mi, new: 512Mi}]
- name: inline-json-patch
  files:
    <<: [*base, *other]
    overlays/prod/kustomization.yaml: |
      namespace: ${NS}
      resources: [../../base]
      patches:
      - target: {kind: Deployment, name: web}
        patch: |-
          - op: replace
            path: /spec/template/spec/containers/0/resources/limits/memory
            value: 96Mi
  deploy: kubectl apply -k overlays/prod
  object: deploy/web
  patch: *memory
  edits: [{file: overlays/prod/kustomization.yaml, old: 96Mi, new: 512Mi}]
- name: generated-config-map
  files:
    <<: *base
    overlays/prod/kustomization.yaml: |
      namespace: ${NS}
      resources: [../../base]
      configMapGenerator:
      - name: settings
        envs: [prod.env]
        literals:
        - REGION=north
    overlays/prod/prod.env: "# shop_eu is new\nDB_NAME=shop_eu\nREPORT_DB=shop_eu\n"
  deploy: kubectl apply -k overlays/prod
  object: $(kubectl get cm -o name | grep settings)
  patch: {data: {DB_NAME: shop, POOL: "4"}}
  edits:
  - {file: overlays/prod/prod.env, old: DB_NAME=shop_eu, new: DB_NAME=shop}
  - {file: overlays/prod/kustomization.yaml, old: "north\n", new: "north\n  - POOL=4\n"}
  says: ConfigMap/settings-\w+ metadata.name.*configMapRef.name
- name: flux-path
  kinds: [Kustomization]
  files:
    <<: *base
    clusters/a/kustomization.yaml: &twin "resources: [../../base]\nimages: [{name: nginx, newTag: 1.2.99}]\n"
    clusters/b/kustomization.yaml: *twin
  deploy: |
    echo "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: shop}, spec: {suspend: true, path: ./clusters/b}}" | kubectl apply -f -
    kubectl kustomize clusters/b |
      kubectl label --local -f - -o yaml kustomize.toolkit.fluxcd.io/name=shop "kustomize.toolkit.fluxcd.io/namespace=$NS" |
      kubectl apply --server-side --field-manager kustomize-controller -f -
  object: deploy/web
  patch: *image
  edits: [{file: clusters/b/kustomization.yaml, old: 1.2.99, new: '"1.30"'}]
- name: image-in-the-application
  kinds: [Application]
  files:
    <<: *base
    apps/shop.yaml: |
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: shop}
      spec:
        destination: {name: in-cluster}
        source:
          repoURL: https://git.example/shop.git
          path: base
          kustomize:
            images: ["nginx:1.2.99"]
  deploy: kubectl apply -f apps && kubectl kustomize base | sed s/1.255/1.2.99/ | as_argo shop web
  object: deploy/web
  patch: *image
  edits: [{file: apps/shop.yaml, old: 1.2.99, new: "1.30"}]
