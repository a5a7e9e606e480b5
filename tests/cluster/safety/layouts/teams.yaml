# Repositories as teams keep them. Model-made, with the answers set before the first run and without sight of the engine.
scaffold: &scaffold
  charts/orders/Chart.yaml: "apiVersion: v2\nname: orders\ntype: application\nversion: 0.4.1\nappVersion: \"2.7.0\"\n"
  charts/orders/values.yaml: |
    # Default values for orders.
    replicaCount: 0
    image:
      repository: registry.example/orders
      # Overrides the image tag whose default is the chart appVersion.
      tag: ""
    nameOverride: ""
    fullnameOverride: ""
    containerPort: 8080
    service:
      port: 8080
    livenessProbe:
      httpGet:
        path: /healthz
        port: http
    readinessProbe:
      httpGet:
        path: /healthz
        port: http
    resources: {}
      # limits:
      #   memory: 128Mi
    env:
      LOG_LEVEL: info
  charts/orders/templates/_helpers.tpl: |
    {{- define "orders.name" -}}
    {{- default .Chart.Name .Values.nameOverride | trunc 63 | trimSuffix "-" }}
    {{- end }}
    {{- define "orders.fullname" -}}
    {{- if .Values.fullnameOverride }}
    {{- .Values.fullnameOverride | trunc 63 | trimSuffix "-" }}
    {{- else if contains (include "orders.name" .) .Release.Name }}
    {{- .Release.Name | trunc 63 | trimSuffix "-" }}
    {{- else }}
    {{- printf "%s-%s" .Release.Name (include "orders.name" .) | trunc 63 | trimSuffix "-" }}
    {{- end }}
    {{- end }}
    {{- define "orders.selectorLabels" -}}
    app.kubernetes.io/name: {{ include "orders.name" . }}
    app.kubernetes.io/instance: {{ .Release.Name }}
    {{- end }}
    {{- define "orders.labels" -}}
    helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version }}
    {{ include "orders.selectorLabels" . }}
    app.kubernetes.io/managed-by: {{ .Release.Service }}
    {{- end }}
  charts/orders/templates/deployment.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: {{ include "orders.fullname" . }}
      labels:
        {{- include "orders.labels" . | nindent 4 }}
    spec:
      replicas: {{ .Values.replicaCount }}
      selector:
        matchLabels:
          {{- include "orders.selectorLabels" . | nindent 6 }}
      template:
        metadata:
          labels:
            {{- include "orders.labels" . | nindent 8 }}
        spec:
          containers:
            - name: {{ .Chart.Name }}
              image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
              ports:
                - name: http
                  containerPort: {{ .Values.containerPort }}
              env:
                {{- range $name, $value := .Values.env }}
                - name: {{ $name }}
                  value: {{ tpl (toString $value) $ | quote }}
                {{- end }}
              livenessProbe:
                {{- toYaml .Values.livenessProbe | nindent 12 }}
              readinessProbe:
                {{- toYaml .Values.readinessProbe | nindent 12 }}
              resources:
                {{- toYaml .Values.resources | nindent 12 }}
  deploy/staging/orders.yaml: |
    image:
      tag: 2.8.0-rc.1
    resources:
      limits:
        memory: 256Mi
  deploy/prod/orders.yaml: |
    # Production – änderungen nur über PR
    image:
        tag: 2.7.3

    env:
        LEGACY_TAX: "on"
        QUEUE_URL: "amqp://{{ .Release.Name }}-rabbit:5671/orders"  # tpl

    resources:
        requests:
            memory: 256Mi
        limits:
            memory: 256Mi  # see the load test
umbrella: &umbrella
  platform/Chart.yaml: |
    apiVersion: v2
    name: platform
    version: 3.0.0
    dependencies:
      - {name: billing, version: 0.1.0}
      - {name: reports, version: 0.1.0}
  platform/values.yaml: |
    global:
      region: eu-west-1
    billing:
      schedule: "0 3 * * *"
    reports:
      schedule: "0 3 * * *"
  platform/charts/billing/Chart.yaml: "apiVersion: v2\nname: billing\nversion: 0.1.0\n"
  platform/charts/billing/values.yaml: "schedule: '@daily'\n"
  platform/charts/billing/templates/cronjob.yaml: &job |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: {{ .Release.Name }}-{{ .Chart.Name }}
    spec:
      suspend: true
      schedule: {{ .Values.schedule | quote }}
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - name: job
                  image: registry.example/{{ .Chart.Name }}:1.0.0
                  env:
                    - {name: REGION, value: {{ .Values.global.region | quote }}}
  platform/charts/reports/Chart.yaml: "apiVersion: v2\nname: reports\nversion: 0.1.0\n"
  platform/charts/reports/values.yaml: "schedule: '@daily'\n"
  platform/charts/reports/templates/cronjob.yaml: *job
  environments/dev/values.yaml: "global:\n  region: eu-north-1\nreports:\n  schedule: \"30 4 * * *\"\n"
  environments/prod/values.yaml: |
    global:
      region: eu-central-1
    billing:
      schedule: "30 4 * * *"
    reports:
      schedule: "30 4 * * *" # after the backup
base: &base
  services/cart/base/kustomization.yaml: "resources:\n  - deployment.yaml\n  - service.yaml\n"
  services/cart/base/deployment.yaml: &cart |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cart
    spec:
      replicas: 0
      selector:
        matchLabels: {app: cart}
      template:
        metadata:
          labels: {app: cart}
        spec:
          containers:
            - name: cart
              image: registry.example/cart:1.0.0
              env:
                - name: CACHE_TTL
                  value: "60"
              resources:
                limits:
                  memory: 128Mi
  services/cart/base/service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: cart
    spec:
      selector: {app: cart}
      ports:
        - {name: http, port: 80, targetPort: 8080}
  services/cart/overlays/dev/kustomization.yaml: "namespace: cart-dev\nresources:\n  - ../../base\n"
memory: &memory |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cart
  spec:
    template:
      spec:
        containers:
          - name: cart
            resources:
              limits:
                memory: 512Mi
more-memory: &more-memory {spec: {template: {spec: {containers: [{name: cart, resources: {limits: {memory: 1Gi}}}]}}}}
layouts:
- name: scaffold-limit-beside-an-equal-request
  files: *scaffold
  deploy: &orders helm install shop charts/orders -f deploy/prod/orders.yaml
  object: deploy/shop-orders
  patch: {spec: {template: {spec: {containers: [{name: orders, resources: {limits: {memory: 768Mi}}}]}}}}
  edits: [{file: deploy/prod/orders.yaml, old: "256Mi  # see", new: "768Mi  # see"}]
  says: .*
- name: scaffold-default-probe-is-overridden
  files: *scaffold
  deploy: *orders
  object: deploy/shop-orders
  patch: {spec: {template: {spec: {containers: [{name: orders, readinessProbe: {httpGet: {path: /ready}}}]}}}}
  edits:
  - {file: deploy/prod/orders.yaml, old: "load test\n", new: "load test\nreadinessProbe:\n    httpGet:\n        path: /ready\n"}
  says: .*
- name: scaffold-value-through-tpl
  files: *scaffold
  deploy: *orders
  object: deploy/shop-orders
  patch: {spec: {template: {spec: {containers: [{name: orders, env: [{name: QUEUE_URL, value: "amqp://shop-rabbit:5672/orders"}]}]}}}}
  edits: [{file: deploy/prod/orders.yaml, old: ":5671/", new: ":5672/"}]
  says: .*
- name: scaffold-variable-removed-from-a-map
  files: *scaffold
  deploy: *orders
  object: deploy/shop-orders
  patch: {spec: {template: {spec: {containers: [{name: orders, env: [{name: LEGACY_TAX, $patch: delete}]}]}}}}
  edits: [{file: deploy/prod/orders.yaml, old: "    LEGACY_TAX: \"on\"\n", new: ""}]
  says: .*
- name: subchart-schedule-beside-its-twin
  files: *umbrella
  deploy: &platform helm install acme platform -f environments/prod/values.yaml
  object: cronjob/acme-reports
  patch: {spec: {schedule: "*/20 5 * * 1-5"}}
  edits: [{file: environments/prod/values.yaml, old: '"30 4 * * *" # after', new: '"*/20 5 * * 1-5" # after'}]
  says: .*
- name: trap-global-that-another-subchart-reads
  files: *umbrella
  deploy: *platform
  object: cronjob/acme-reports
  patch: {spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: job, env: [{name: REGION, value: us-east-2}]}]}}}}}}
  refuses: .
- name: chart-file-in-a-config-map
  files:
    helm/proxy/Chart.yaml: "apiVersion: v2\nname: proxy\nversion: 1.0.0\n"
    helm/proxy/values.yaml: "environment: dev\n"
    helm/proxy/values-prod.yaml: "environment: prod\n"
    helm/proxy/files/dev/proxy.conf: &proxy "# Zeitüberschreitung\nupstream api:8080;\ntimeout 5s;\n"
    helm/proxy/files/prod/proxy.conf: *proxy
    helm/proxy/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: proxy
      data:
        proxy.conf: |
          {{- .Files.Get (printf "files/%s/proxy.conf" .Values.environment) | nindent 4 }}
  deploy: helm install proxy helm/proxy -f helm/proxy/values-prod.yaml
  object: cm/proxy
  patch: {data: {proxy.conf: "# Zeitüberschreitung\nupstream api:8080;\ntimeout 30s;\n"}}
  edits: [{file: helm/proxy/files/prod/proxy.conf, old: 5s, new: 30s}]
  says: .*
- name: app-of-apps-with-values-object
  kinds: [Application]
  files:
    <<: *scaffold
    argocd/root.yaml: |
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: root}
      spec:
        destination: {name: in-cluster}
        source: {repoURL: "https://git.example/shop.git", path: argocd/apps}
    argocd/apps/orders.yaml: |
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        name: orders-canary
      spec:
        destination: {name: in-cluster}
        source:
          repoURL: https://git.example/shop.git
          path: charts/orders
          helm:
            valuesObject:
              image:
                tag: 2.7.5 # canary
      ---
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        name: orders-live
      spec:
        destination: {name: in-cluster}
        source:
          repoURL: https://git.example/shop.git
          path: charts/orders
          helm:
            releaseName: orders
            valueFiles:
              - ../../deploy/prod/orders.yaml
            valuesObject:
              image:
                tag: 2.7.5 # live
  deploy: |
    kubectl apply -R -f argocd
    helm template orders charts/orders -f deploy/prod/orders.yaml --set image.tag=2.7.5 | as_argo orders-live orders
  object: deploy/orders
  patch: {spec: {template: {spec: {containers: [{name: orders, image: "registry.example/orders:2.7.4"}]}}}}
  edits: [{file: argocd/apps/orders.yaml, old: "2.7.5 # live", new: "2.7.4 # live"}]
  says: .*
- name: trap-literal-in-a-shared-template
  files:
    charts/gate/Chart.yaml: "apiVersion: v2\nname: gate\nversion: 1.0.0\n"
    charts/gate/values.yaml: "port: 80\nmetricsPort: 8080\n"
    charts/gate/templates/service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: gate
      spec:
        selector: {app: gate}
        ports:
          - {name: http, port: {{ .Values.port }}, targetPort: 8080}
    deploy/prod/gate.yaml: "port: 443\n"
    deploy/staging/gate.yaml: "port: 8443\n"
  deploy: helm install gate charts/gate -f deploy/prod/gate.yaml
  object: svc/gate
  patch: {spec: {ports: [{port: 443, targetPort: 9090}]}}
  refuses: .
- name: nested-overlays-with-the-last-patch-winning
  files:
    <<: *base
    services/cart/overlays/prod/common/kustomization.yaml: "resources:\n  - ../../../base\npatchesStrategicMerge:\n  - memory.yaml\n"
    services/cart/overlays/prod/common/memory.yaml: *memory
    services/cart/overlays/prod/eu/kustomization.yaml: |
      namespace: ${NS}
      nameSuffix: -eu
      resources:
        - ../common
      replicas:
        - {name: cart, count: 0}
      patchesStrategicMerge:
        - memory.yaml
    services/cart/overlays/prod/eu/memory.yaml: *memory
    services/cart/overlays/prod/us/kustomization.yaml: "namespace: cart-us\nnameSuffix: -us\nresources:\n  - ../common\n"
  deploy: kubectl apply -k services/cart/overlays/prod/eu
  object: deploy/cart-eu
  patch: *more-memory
  edits: [{file: services/cart/overlays/prod/eu/memory.yaml, old: 512Mi, new: 1Gi}]
  says: .*
- name: component-of-one-overlay
  files:
    <<: *base
    components/large/kustomization.yaml: &component "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches:\n  - path: memory.yaml\n"
    components/large/memory.yaml: *memory
    components/load-test/kustomization.yaml: *component
    components/load-test/memory.yaml: *memory
    services/cart/overlays/perf/kustomization.yaml: "namespace: cart-perf\nresources: [../../base]\ncomponents: [../../../../components/load-test]\n"
    services/cart/overlays/prod/kustomization.yaml: "namespace: ${NS}\nresources: [../../base]\ncomponents: [../../../../components/large]\n"
  deploy: &cart-prod kubectl apply -k services/cart/overlays/prod
  object: deploy/cart
  patch: *more-memory
  edits: [{file: components/large/memory.yaml, old: 512Mi, new: 1Gi}]
  says: .*
- name: merged-generator-with-a-file
  files:
    base/kustomization.yaml: "configMapGenerator:\n- name: search\n  files: [app.properties]\n  literals: [MODE=fast]\n"
    base/app.properties: "pool.size=10\npool.timeout=10\n"
    overlays/qa/kustomization.yaml: "namespace: qa\nresources: [../../base]\n"
    overlays/prod/kustomization.yaml: |
      namespace: ${NS}
      resources: [../../base]
      configMapGenerator:
      - name: search
        behavior: merge
        files:
        - app.properties=config/prod.properties
    overlays/prod/config/prod.properties: "# 本番\npool.size=10\npool.timeout=10"
  deploy: kubectl apply -k overlays/prod
  object: $(kubectl get cm -o name | grep search)
  patch: {data: {app.properties: "# 本番\npool.size=40\npool.timeout=10"}}
  edits: [{file: overlays/prod/config/prod.properties, old: size=10, new: size=40}]
  says: .*
- name: key-added-to-a-merged-env-file
  files:
    base/kustomization.yaml: "generatorOptions: {disableNameSuffixHash: true}\nconfigMapGenerator:\n- name: flags\n  envs: [flags.env]\n"
    base/flags.env: "SEARCH=on\nRETRIES=3\n"
    overlays/qa/kustomization.yaml: "namespace: qa\nresources: [../../base]\n"
    overlays/prod/kustomization.yaml: |
      namespace: ${NS}
      resources: [../../base]
      generatorOptions: {disableNameSuffixHash: true}
      configMapGenerator:
      - name: flags
        behavior: merge
        envs: [flags.env]
    overlays/prod/flags.env: "# Differences from the base.\nSEARCH=off\n"
  deploy: kubectl apply -k overlays/prod
  object: cm/flags
  patch: {data: {RETRIES: "5"}}
  edits: [{file: overlays/prod/flags.env, old: "SEARCH=off\n", new: "SEARCH=off\nRETRIES=5\n"}]
  says: .*
- name: renamed-image-in-two-layers
  files:
    <<: *base
    services/cart/overlays/prod/kustomization.yaml: |
      resources:
      - ../../base
      images:
      - name: registry.example/cart
        newName: mirror.example:5000/shop/cart
        newTag: 1.4.0
    services/cart/overlays/prod-b/kustomization.yaml: "namespace: cart-b\nresources:\n- ../prod\n"
    clusters/a/kustomization.yaml: |
      namespace: ${NS}
      resources:
      - ../../services/cart/overlays/prod
      images:
      - name: registry.example/checkout
        newTag: 1.4.2
      - name: mirror.example:5000/shop/cart
        newTag: 1.4.2 # {"$imagepolicy": "flux-system:cart:tag"}
  deploy: kubectl apply -k clusters/a
  object: deploy/cart
  patch: {spec: {template: {spec: {containers: [{name: cart, image: "mirror.example:5000/shop/cart:1.4.1"}]}}}}
  edits: [{file: clusters/a/kustomization.yaml, old: "1.4.2 #", new: "1.4.1 #"}]
  says: .*
- name: json-patch-file-for-a-target-port
  files:
    <<: *base
    services/cart/overlays/prod/kustomization.yaml: |
      namespace: ${NS}
      namePrefix: prod-
      bases:
        - ../../base
      patchesJson6902:
        - target: {version: v1, kind: Service, name: cart}
          path: ports.json
    services/cart/overlays/prod/ports.json: |
      [
        {"op": "replace", "path": "/spec/ports/0/port", "value": 8443},
        {"op": "replace", "path": "/spec/ports/0/targetPort", "value": 8443}
      ]
  deploy: *cart-prod
  object: svc/prod-cart
  patch: {spec: {ports: [{port: 8443, targetPort: 9443}]}}
  edits: [{file: services/cart/overlays/prod/ports.json, old: 'targetPort", "value": 8443', new: 'targetPort", "value": 9443'}]
  says: .*
- name: list-with-odd-indentation-and-no-final-newline
  files:
    k8s/services.yml: "#\tServices – équipe paiement\napiVersion: v1\nkind: List\nitems:\n\
      \  -   apiVersion: v1\n      kind: Service\n      metadata: {name: pay-admin}\n      spec:\n\
      \         ports: [{port: 80}]\n         selector:\n             app: 'paiment'   #\tancien\n\
      \  -   apiVersion: v1\n      kind: Service\n      metadata: {name: pay}\n      spec:\n\
      \         ports: [{port: 80}]\n         selector:\n             app: 'paiment'   #\tà vérifier"
  deploy: kubectl apply -f k8s
  object: svc/pay
  patch: {spec: {selector: {app: paiement}}}
  edits: [{file: k8s/services.yml, old: "'paiment'   #\tà", new: "'paiement'   #\tà"}]
  says: .*
- name: json-manifest-with-tabs-loses-its-last-variable
  files:
    infra/mail.json: "{\n\t\"apiVersion\": \"apps/v1\",\n\t\"kind\": \"Deployment\",\n\t\"metadata\": {\"name\": \"mail\"},\n\
      \t\"spec\": {\n\t\t\"replicas\": 0,\n\t\t\"selector\": {\"matchLabels\": {\"app\": \"mail\"}},\n\t\t\"template\": {\n\
      \t\t\t\"metadata\": {\"labels\": {\"app\": \"mail\"}},\n\t\t\t\"spec\": {\"containers\": [{\n\
      \t\t\t\t\"name\": \"mail\",\n\t\t\t\t\"image\": \"registry.example/mail:3.1\",\n\
      \t\t\t\t\"readinessProbe\": {\"tcpSocket\": {\"port\": 25}},\n\t\t\t\t\"env\": [\n\
      \t\t\t\t\t{\"name\": \"SENDER\", \"value\": \"Zo\\u00eb\"},\n\t\t\t\t\t{\"name\": \"DRY_RUN\", \"value\": \"true\"}\n\
      \t\t\t\t]\n\t\t\t}]}\n\t\t}\n\t}\n}\n"
  deploy: kubectl apply -f infra
  object: deploy/mail
  patch: {spec: {template: {spec: {containers: [{name: mail, readinessProbe: {tcpSocket: {port: 2525}}, env: [{name: DRY_RUN, $patch: delete}]}]}}}}
  edits:
  - {file: infra/mail.json, old: '"port": 25', new: '"port": 2525'}
  - {file: infra/mail.json, old: ",\n\t\t\t\t\t{\"name\": \"DRY_RUN\", \"value\": \"true\"}", new: ""}
  says: .*
- name: monorepo-with-a-copy-in-the-docs
  files:
    docs/examples/cart.yaml: *cart
    services/cart/k8s/deployment.yaml: *cart
    services/cart/k8s/kustomization.yaml: "resources: [deployment.yaml]\n"
    clusters/main/kustomization.yaml: |
      namespace: ${NS}
      labels:
      - pairs: {team: shop}
      resources:
      - ../../services/cart/k8s
  deploy: kubectl apply -k clusters/main
  object: deploy/cart
  patch:
    spec:
      template:
        spec:
          containers:
          - name: cart
            $setElementOrder/env: [{name: CACHE_TTL}, {name: CACHE_SIZE}]
            env: [{name: CACHE_SIZE, value: "500"}]
  edits:
  - file: services/cart/k8s/deployment.yaml
    old: "value: \"60\"\n"
    new: "value: \"60\"\n            - name: CACHE_SIZE\n              value: \"500\"\n"
  says: .*
- name: trap-tag-filled-in-by-the-pipeline
  files:
    k8s/worker.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: worker
      spec:
        replicas: 0
        selector: {matchLabels: {app: worker}}
        template:
          metadata: {labels: {app: worker}}
          spec:
            containers:
            - name: worker
              image: registry.example/worker:__TAG__
  deploy: sed s/__TAG__/4f2a9c1/ k8s/worker.yaml | kubectl apply -f -
  object: deploy/worker
  patch: {spec: {template: {spec: {containers: [{name: worker, image: "registry.example/worker:77be01d"}]}}}}
  refuses: .
- name: trap-replacement-that-feeds-two-objects
  files:
    <<: *base
    services/cart/overlays/prod/kustomization.yaml: |
      namespace: ${NS}
      resources: [../../base, settings.yaml]
      replacements:
      - source: {kind: ConfigMap, name: cache, fieldPath: data.TTL}
        targets:
        - select: {kind: Deployment, name: cart}
          fieldPaths: ["spec.template.spec.containers.[name=cart].env.[name=CACHE_TTL].value"]
    services/cart/overlays/prod/settings.yaml: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: cache}\ndata:\n  TTL: 5m\n"
  deploy: *cart-prod
  object: deploy/cart
  patch: {spec: {template: {spec: {containers: [{name: cart, env: [{name: CACHE_TTL, value: 9m}]}]}}}}
  refuses: .
