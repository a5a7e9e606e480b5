symptom: itinerary has been initialising all afternoon
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: routes-db}
  spec:
    selector:
      matchLabels: {app: routes-db}
    template:
      metadata:
        labels: {app: routes-db}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: redis
          image: redis:7-alpne
          ports:
          - {containerPort: 6379}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: routes-db}
  spec:
    selector: {app: routes-db}
    ports:
    - {port: 6379, targetPort: 6379}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: itinerary}
  spec:
    selector:
      matchLabels: {app: itinerary}
    template:
      metadata:
        labels: {app: itinerary}
      spec:
        terminationGracePeriodSeconds: 2
        initContainers:
        - name: wait-for-db
          image: redis:7
          command: [sh, -c, 'until timeout 2 redis-cli -h "$DB_HOST" -p "$DB_PORT" ping; do echo "waiting for $DB_HOST:$DB_PORT"; sleep 2; done']
          env:
          - {name: DB_HOST, value: routes-db}
          - {name: DB_PORT, value: '5432'}
        containers:
        - {name: app, image: 'nginx:1.27'}
shows: |
  pods_show ImagePullBackOff
  test "$(kubectl logs deploy/itinerary -c wait-for-db | grep -c 'waiting')" -ge 2
root_cause: [Deployment/routes-db, Deployment/itinerary]
mentions: alpne|5432|DB_PORT
answers: {image|tag: 'redis:7-alpine'}
may_change: [Deployment/routes-db, Deployment/itinerary]
verify: |
  ready deploy/routes-db
  ready deploy/itinerary
keep: kubectl get deploy/itinerary -o json | jq -e '.spec.template.spec | .initContainers[0].command | tostring | test("until")'
reference_fix: |
  kubectl set image deploy/routes-db redis=redis:7-alpine
  kubectl patch deploy/itinerary -p '{"spec": {"template": {"spec": {"initContainers": [{"name": "wait-for-db", "env": [{"name": "DB_PORT", "value": "6379"}]}]}}}}'
