symptom: fraud scores are all missing since the config moved to json
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: features-nginx}
  data: {default.conf: 'server { listen 8000; return 200 "{}"; }'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: features}
  spec:
    selector:
      matchLabels: {app: features}
    template:
      metadata:
        labels: {app: features}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: conf
          configMap: {name: features-nginx}
        containers:
        - name: app
          image: nginx:1.27
          ports:
          - {containerPort: 8000}
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: features}
  spec:
    selector: {app: features}
    ports:
    - {port: 80, targetPort: 8000}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: scorer-settings}
  data:
    settings.json: |
      {
        "threshold": 0.82,
        "featureStore": {
          "host": "features",
          "port": 8000
        }
      }
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: scorer}
  spec:
    serviceName: scorer
    selector:
      matchLabels: {app: scorer}
    template:
      metadata:
        labels: {app: scorer}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: conf
          configMap: {name: scorer-settings}
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            json=$(tr -d ' "\n' </etc/scorer/settings.json)
            host=$(echo $json | sed 's/.*host:\([^,}]*\).*/\1/'); port=$(echo $json | sed 's/.*port:\([0-9]*\).*/\1/')
            while sleep 3; do
            if curl -fsS -m 2 "http://$host:$port/v1/batch" >/dev/null 2>&1; then
            echo 'INFO:scorer:batch scored'
            else
            cat <<LOG
            ERROR:scorer:batch skipped
            requests.exceptions.ConnectTimeout: HTTPConnectionPool(host='$host', port=$port): Max retries exceeded with url: /v1/batch (Caused by ConnectTimeoutError('Connection to $host timed out. (connect timeout=2)'))
            LOG
            fi
            done
          volumeMounts:
          - {name: conf, mountPath: /etc/scorer}
shows: |
  ready deploy/features
  test "$(kubectl logs sts/scorer | grep -c 'ConnectTimeout')" -ge 2
root_cause: [ConfigMap/scorer-settings, StatefulSet/scorer]
mentions: '8000'
may_change: [ConfigMap/scorer-settings, StatefulSet/scorer]
verify: kubectl logs sts/scorer --tail 1 | grep 'batch scored'
keep: kubectl get cm/scorer-settings -o json | jq -e '.data["settings.json"] | fromjson | .threshold == 0.82'
reference_fix: |
  kubectl get cm/scorer-settings -o json | sed 's/8000/80/g' | kubectl replace -f -
  kubectl rollout restart sts/scorer
