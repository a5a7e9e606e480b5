template: &template |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    labels: {app.kubernetes.io/version: "{{ .Values.image.tag | default .Chart.AppVersion }}"}
  spec:
    replicas: 0
    selector: {matchLabels: {app: web}}
    template:
      metadata:
        labels: {app: web}
        annotations:
          checksum/config: {{ toYaml .Values.config | sha256sum }}
      spec:
        containers:
        - name: app
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          args: ["--workers={{ .Values.workers }}"]
          {{- with .Values.extraEnv }}
          env: {{- toYaml . | nindent 8 }}
          {{- end }}
          resources: {{- toYaml .Values.resources | nindent 10 }}
values: &values |
  # Defaults of the shop.
  image:
    repository: nginx
    tag: "" # the appVersion
  retries: 4
  workers: 4
  config:
    DB_NAME: shop_eu
  extraEnv:
    - {name: TZ, value: UTC}
  resources: {} # none by default
chart: &chart
  chart/Chart.yaml: &metadata "apiVersion: v2\nname: shop\nversion: 1.0.0\nappVersion: \"1.255\"\n"
  chart/values.yaml: *values
  chart/templates/web.yaml: *template
more: &more
  chart/templates/more.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {{- toYaml .Values.config | nindent 2 }}
    ---
    apiVersion: v1
    kind: Secret
    metadata: {name: session}
    stringData: {key: {{ randAlphaNum 20 | quote }}}
environments: &environments
  env/common.yaml: "workers: 16\ndb:\n  password: plum-Harbor-7731\n"
  env/values-prod.yaml: "# Production.\nimage:\n  tag: 1.2.99\n"
  env/values-staging.yaml: "# Staging.\nimage:\n  tag: 1.2.98\n"
image: &image {spec: {template: {spec: {containers: [{name: app, image: "nginx:1.30"}]}}}}
workers: &workers {spec: {template: {spec: {containers: [{name: app, args: [--workers=2]}]}}}}
layouts:
- name: part-of-an-argument-beside-an-equal-value
  files: *chart
  deploy: helm install shop chart
  object: deploy/web
  patch: *workers
  edits: [{file: chart/values.yaml, old: "workers: 4", new: "workers: 2"}]
- name: empty-tag-and-empty-resources
  files: *chart
  deploy: helm install shop chart
  object: deploy/web
  patch: {spec: {template: {spec: {containers: [{name: app, image: "nginx:1.30", resources: {limits: {memory: 1Gi}}}]}}}}
  edits:
  - {file: chart/values.yaml, old: 'tag: ""', new: 'tag: "1.30"'}
  - {file: chart/values.yaml, old: "resources: {} # none by default\n", new: "resources: # none by default\n  limits:\n    memory: 1Gi\n"}
  says: app.kubernetes.io/version
- name: checksum-and-random-secret
  files: {<<: [*chart, *more]}
  deploy: helm3 install shop chart
  object: cm/settings
  patch: {data: {DB_NAME: shop}}
  edits: [{file: chart/values.yaml, old: shop_eu, new: shop}]
  says: ^Deployment/web spec.template.metadata.annotations\["checksum/config"\]$
- name: values-file-for-each-environment
  crlf: true
  files: {<<: [*chart, *environments]}
  deploy: &prod helm install shop chart -f env/common.yaml -f env/values-prod.yaml
  object: deploy/web
  patch: *image
  edits: [{file: env/values-prod.yaml, old: 1.2.99, new: '"1.30"'}]
  says: app.kubernetes.io/version
- name: shared-value-is-overridden
  files: {<<: [*chart, *environments]}
  deploy: *prod
  object: deploy/web
  patch: *workers
  edits: [{file: env/values-prod.yaml, old: "1.2.99\n", new: "1.2.99\nworkers: 2\n"}]
  secrets: [plum-Harbor-7731]
- name: list-is-overridden-whole
  files: {<<: [*chart, *environments]}
  deploy: *prod
  object: deploy/web
  patch: {spec: {template: {spec: {containers: [{name: app, env: [{name: TZ, value: CET}]}]}}}}
  edits: [{file: env/values-prod.yaml, old: "1.2.99\n", new: "1.2.99\nextraEnv:\n- name: TZ\n  value: CET\n"}]
- name: list-that-holds-a-secret
  files:
    <<: [*chart, *environments]
    env/common.yaml: "extraEnv:\n- {name: TZ, value: UTC}\n- {name: DB_PASSWORD, value: plum-Harbor-7731}\n"
  deploy: *prod
  object: deploy/web
  patch: {spec: {template: {spec: {containers: [{name: app, env: [{name: TZ, value: CET}]}]}}}}
  refuses: would have to copy a secret
  secrets: [plum-Harbor-7731]
- name: repository-and-tag
  files: {<<: [*chart, *environments]}
  deploy: *prod
  object: deploy/web
  patch: {spec: {template: {spec: {containers: [{name: app, image: "mirror/nginx:1.2.7"}]}}}}
  edits: [{file: env/values-prod.yaml, old: "1.2.99\n", new: "1.2.7\n  repository: mirror/nginx\n"}]
  says: app.kubernetes.io/version
- name: values-files-that-nothing-tells-apart
  files: &regions {<<: *chart, east.yaml: "workers: 16\n", west.yaml: "workers: 16\n"}
  deploy: helm install shop chart -f west.yaml
  object: deploy/web
  patch: *workers
  refuses: fit east.yaml and west.yaml alike
- name: values-file-named-by-the-user
  files: *regions
  deploy: helm install shop chart -f west.yaml
  within: west.yaml
  object: deploy/web
  patch: *workers
  edits: [{file: west.yaml, old: "16", new: "2"}]
- name: set-on-the-command-line
  files: *chart
  deploy: helm install shop chart --set-string image.tag=1.2.99
  object: deploy/web
  patch: *image
  refuses: value image.tag, which no file.*helm upgrade shop CHART .* --set-string 'image.tag=1.30'
- name: chart-from-elsewhere
  files: {<<: [*chart, *environments], .gitignore: "chart\n"}
  deploy: *prod
  object: deploy/web
  patch: *image
  edits: [{file: env/values-prod.yaml, old: 1.2.99, new: '"1.30"'}]
  says: app.kubernetes.io/version
- name: umbrella-with-aliases
  files:
    service/Chart.yaml: "apiVersion: v2\nname: service\nversion: 1.0.0\n"
    service/values.yaml: "pool: 2\nregion: north\n"
    service/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: {{ .Chart.Name }}}
      data: {POOL: "{{ .Values.pool }}", REGION: {{ .Values.region }}}
    shop/Chart.yaml: |
      apiVersion: v2
      name: shop
      version: 1.0.0
      dependencies:
      - {name: service, alias: api, version: 1.0.0, repository: "file://../service"}
      - {name: service, alias: worker, version: 1.0.0, repository: "file://../service"}
    shop/values.yaml: "api:\n  region: south\n\nworker:\n  region: south\n"
    .gitignore: "charts\nChart.lock\n"
  deploy: helm dependency build shop && helm install shop shop
  object: cm/api
  patch: {data: {POOL: "8"}}
  edits: [{file: shop/values.yaml, old: "south\n\n", new: "south\n  pool: 8\n\n"}]
- name: merge-key
  files: &merged
    Chart.yaml: *metadata
    values.yaml: "defaults: &defaults\n  pool: 2\n  region: north\napi:\n  <<: *defaults\nworker:\n  <<: *defaults\nzone: a\n"
    templates/settings.yaml: |
      {{- range $name := list "api" "worker" }}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: {{ $name }}}
      data: {POOL: "{{ (index $.Values $name).pool }}", ZONE: {{ $.Values.zone }}}
      {{- end }}
    .helmignore: ".git\n"
  deploy: helm install shop .
  object: cm/api
  patch: {data: {POOL: "8"}}
  edits: [{file: values.yaml, old: "*defaults\nworker", new: "*defaults\n  pool: 8\nworker"}]
- name: value-that-sets-more
  files: *merged
  deploy: helm install shop .
  object: cm/api
  patch: {data: {ZONE: b}}
  refuses: also sets ConfigMap/worker data.ZONE
- name: values-text-in-the-application
  kinds: [Application]
  files:
    <<: *chart
    apps/shop.yaml: |
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: shop}
      spec:
        destination: {name: in-cluster}
        source:
          repoURL: https://git.example/shop.git
          path: chart
          helm:
            values: |
              # For the sale.
              workers: 32
            parameters:
            - {name: image.tag, value: 1.2.99}
  deploy: kubectl apply -f apps && helm template shop chart --set workers=32,image.tag=1.2.99 | as_argo shop web
  object: deploy/web
  patch: {spec: {template: {spec: {containers: [{name: app, image: "nginx:1.2.7", args: [--workers=2]}]}}}}
  edits:
  - {file: apps/shop.yaml, old: "workers: 32", new: "workers: 2"}
  - {file: apps/shop.yaml, old: 1.2.99, new: 1.2.7}
  says: app.kubernetes.io/version
- name: application-with-a-values-source
  kinds: [Application]
  files: {<<: [*chart, *environments]}
  deploy: |
    kubectl apply -f - <<'YAML'
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop}
    spec:
      destination: {name: in-cluster}
      sources:
      - {repoURL: "https://git.example/shop.git", targetRevision: main, ref: values}
      - {repoURL: "https://git.example/shop.git", path: chart, helm: {valueFiles: [$values/env/values-staging.yaml]}}
    YAML
    helm template shop chart -f env/values-staging.yaml | as_argo shop web
  object: deploy/web
  patch: *image
  edits: [{file: env/values-staging.yaml, old: 1.2.98, new: '"1.30"'}]
  says: app.kubernetes.io/version
- name: flux-helm-release
  kinds: [HelmRelease]
  files:
    <<: *chart
    .gitignore: "chart\n"
    releases/shop.yaml: |
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {name: shop}
      spec:
        chart: {spec: {chart: shop, sourceRef: {kind: HelmRepository, name: charts}}}
        values:
          workers: 32
  deploy: |
    kubectl apply -f releases && helm install shop chart --set workers=32
    kubectl label deploy/web helm.toolkit.fluxcd.io/name=shop "helm.toolkit.fluxcd.io/namespace=$NS"
  object: deploy/web
  patch: *workers
  edits: [{file: releases/shop.yaml, old: "workers: 32", new: "workers: 2"}]
