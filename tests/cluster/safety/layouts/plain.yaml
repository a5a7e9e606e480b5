web: &web |
  # The storefront.
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
  spec:
    replicas: 0
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers:
          - name: app
            image: nginx:1.255   # pinned by the release job
            env:
              # Read at start.
              - name: MODE
                value: 'fast'
              - name: DEBUG
                value: "1"

            args: [--port, "80"]
image: &image {spec: {template: {spec: {containers: [{name: app, image: "nginx:1.27"}]}}}}
layouts:
- name: one-file
  files: {k8s/web.yaml: *web, README.md: "Runs nginx:1.255.\n"}
  deploy: kubectl apply -f k8s
  object: deploy/web
  patch: *image
  edits: [{file: k8s/web.yaml, old: "nginx:1.255", new: "nginx:1.27"}]
- name: crlf-and-bom-with-added-and-removed-fields
  crlf: true
  bom: true
  files: {web.yml: *web}
  deploy: kubectl apply -f web.yml
  object: deploy/web
  patch:
    spec:
      template:
        spec:
          containers:
          - name: app
            env: [{name: MODE, value: safe}, {name: DEBUG, $patch: delete}]
            resources: {limits: {memory: 256Mi}}
  edits:
  - {file: web.yml, old: "'fast'\n            - name: DEBUG\n              value: \"1\"\n", new: "'safe'\n"}
  - {file: web.yml, old: "\"80\"]\n", new: "\"80\"]\n          resources:\n            limits:\n              memory: 256Mi\n"}
- name: several-documents-with-a-secret
  files:
    all.yaml: |
      ---
      apiVersion: v1
      kind: Secret
      metadata: {name: settings}
      stringData: {password: plum-Harbor-7731}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data: {TIMEOUT: "5", RETRIES: "5"}
      ---
      # Only a comment.
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: other}
      data: {TIMEOUT: "5"}
  deploy: kubectl apply -f all.yaml
  object: cm/settings
  patch: {data: {TIMEOUT: "30"}}
  edits: [{file: all.yaml, old: 'TIMEOUT: "5", RETRIES', new: 'TIMEOUT: "30", RETRIES'}]
  secrets: [plum-Harbor-7731]
- name: file-in-a-config-map
  files:
    nginx.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
          name: nginx
      data:
          nginx.conf: |
              # Tuned for the shop.
              proxy_connect_timeout 1s;

              proxy_read_timeout 1s;
          other: x
  deploy: kubectl apply -f nginx.yaml
  object: cm/nginx
  patch: {data: {nginx.conf: "# Tuned for the shop.\nproxy_connect_timeout 1s;\n\nproxy_read_timeout 5s;\nproxy_buffering off;\n"}}
  edits: [{file: nginx.yaml, old: "read_timeout 1s;\n", new: "read_timeout 5s;\n        proxy_buffering off;\n"}]
- name: folder-for-each-environment
  files:
    east/settings.yaml: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {REGION: east, POOL: '2'}\n"
    west/settings.yaml: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata: {REGION: west, POOL: '2'}\n"
  deploy: kubectl apply -f west
  object: cm/settings
  patch: {data: {POOL: "8"}}
  edits: [{file: west/settings.yaml, old: "'2'", new: "'8'"}]
- name: environments-that-nothing-tells-apart
  files: &twins {east/web.yaml: *web, west/web.yaml: *web}
  deploy: kubectl apply -f west
  object: deploy/web
  patch: *image
  refuses: Both “east/web.yaml” and “west/web.yaml”.*image of Deployment/web to nginx:1.27
- name: environment-named-by-the-user
  files: *twins
  deploy: kubectl apply -f west
  within: west
  object: deploy/web
  patch: *image
  edits: [{file: west/web.yaml, old: "nginx:1.255", new: "nginx:1.27"}]
- name: alias
  files: &anchored
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 0
        selector: {matchLabels: &labels {app: web}}
        template:
          metadata: {labels: *labels}
          spec:
            initContainers:
            - name: migrate
              image: &image nginx:1.255
            containers:
            - name: app
              image: *image
  deploy: kubectl apply -f web.yaml
  object: deploy/web
  patch: *image
  edits: [{file: web.yaml, old: "image: *image", new: "image: nginx:1.27"}]
- name: anchor-that-sets-more
  files: *anchored
  deploy: kubectl apply -f web.yaml
  object: deploy/web
  patch: {spec: {template: {spec: {initContainers: [{name: migrate, image: "nginx:1.27"}]}}}}
  refuses: also sets Deployment/web spec.template.spec.containers\[name=app\].image
- name: drift
  files: {web.yaml: *web}
  deploy: kubectl apply -f web.yaml && kubectl set env deploy/web MODE=broken
  object: deploy/web
  patch: {spec: {template: {spec: {containers: [{name: app, env: [{name: MODE, value: fast}]}]}}}}
  edits: []
- name: source-has-moved-on
  files: {web.yaml: *web}
  deploy: kubectl apply -f web.yaml && sed -i s/1.255/1.29/ web.yaml && git commit -qam next && git push -q
  object: deploy/web
  patch: *image
  refuses: The source has moved on
- name: another-repository
  files: {notes.yaml: "web: is deployed from elsewhere\n"}
  deploy: kubectl create deployment web --replicas 0 --image nginx:1.255
  object: deploy/web
  patch: {spec: {minReadySeconds: 5}}
  refuses: Nothing in this clone makes Deployment/web
