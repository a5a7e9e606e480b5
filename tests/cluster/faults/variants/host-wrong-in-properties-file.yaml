symptom: returns service wont boot, giant java stacktrace
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: warehouse-api}
  spec:
    selector:
      matchLabels: {app: warehouse-api}
    template:
      metadata:
        labels: {app: warehouse-api}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: warehouse-api}
  spec:
    selector: {app: warehouse-api}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: returns-config}
  data:
    application.properties: |
      server.port=8080
      warehouse.base-url=http://warehouse-apis:80
      warehouse.timeout-ms=2500
      returns.window-days=30
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: returns}
  spec:
    selector:
      matchLabels: {app: returns}
    template:
      metadata:
        labels: {app: returns}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: conf
          configMap: {name: returns-config}
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            url=$(sed -n 's/^warehouse.base-url=//p' /config/application.properties); host=${url#*//}; host=${host%:*}
            if ! curl -fsS -m 2 "$url" >/dev/null 2>&1; then
            cat <<LOG
            $(date -u +%FT%TZ) ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed
            org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'stockClient': Invocation of init method failed
                at org.springframework.boot.SpringApplication.run(SpringApplication.java:315)
            Caused by: java.net.UnknownHostException: $host
                at java.base/java.net.Socket.connect(Socket.java:751)
                ... 24 common frames omitted
            LOG
            exit 1
            fi
            exec sleep 86400
          volumeMounts:
          - {name: conf, mountPath: /config}
shows: |
  ready deploy/warehouse-api
  restarted 2
root_cause: [ConfigMap/returns-config, Deployment/returns]
mentions: warehouse-apis
may_change: [ConfigMap/returns-config, Deployment/returns]
verify: steady deploy/returns
keep: |
  kubectl get cm/returns-config -o json | jq -e 'tostring | test("window-days=30")'
  test -z "$(kubectl get svc warehouse-apis --ignore-not-found -o name)"
reference_fix: |
  kubectl get cm/returns-config -o json | sed 's/warehouse-apis/warehouse-api/g' | kubectl replace -f -
  kubectl rollout restart deploy/returns
