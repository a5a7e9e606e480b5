symptom: badges Init:CrashLoopBackOff, app logs empty
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: badge-store}
  spec:
    serviceName: badge-store
    selector:
      matchLabels: {app: badge-store}
    template:
      metadata:
        labels: {app: badge-store}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7
          ports:
          - {containerPort: 6379}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: badge-store}
  spec:
    selector: {app: badge-store}
    ports:
    - {port: 6379, targetPort: 6379}
    clusterIP: None
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: migrate-env}
  data: {STORE_HOST: badge-store-master, STORE_PORT: '6379'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: badges}
  spec:
    selector:
      matchLabels: {app: badges}
    template:
      metadata:
        labels: {app: badges}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: migrate
          image: redis:7
          command:
          - sh
          - -c
          - |
            set -e
            timeout 15 redis-cli -h "$STORE_HOST" -p "$STORE_PORT" set schema 7
          envFrom:
          - configMapRef: {name: migrate-env}
        containers:
        - {name: app, image: 'nginx:1.27'}
shows: |
  ready sts/badge-store
  restarted 2
root_cause: [ConfigMap/migrate-env, Deployment/badges]
mentions: badge-store-master|STORE_HOST
may_change: [ConfigMap/migrate-env, Deployment/badges]
verify: |
  ready deploy/badges
  kubectl exec badge-store-0 -- redis-cli get schema | grep 7
reference_fix: |
  kubectl get cm/migrate-env -o json | sed 's/store-master/store/g' | kubectl replace -f -
  kubectl rollout restart deploy/badges
