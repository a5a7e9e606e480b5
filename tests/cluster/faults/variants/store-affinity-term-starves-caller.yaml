symptom: wishlist api is 0/1 and spamming redis errors
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: wish-store}
  spec:
    serviceName: wish-store
    selector:
      matchLabels: {app: wish-store}
    template:
      metadata:
        labels: {app: wish-store}
      spec:
        terminationGracePeriodSeconds: 2
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchExpressions:
                - key: kubernetes.io/os
                  operator: In
                  values: [linux]
                - key: eks.amazonaws.com/nodegroup
                  operator: In
                  values: [memory-large]
        containers:
        - name: redis
          image: redis:7
          ports:
          - {containerPort: 6379}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: wish-store}
  spec:
    selector: {app: wish-store}
    ports:
    - {port: 6379, targetPort: 6379}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: wishlist}
  spec:
    selector:
      matchLabels: {app: wishlist}
    template:
      metadata:
        labels: {app: wishlist}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: api
          image: redis:7
          command:
          - sh
          - -c
          - |
            mkdir -p /tmp/www; httpd -p 80 -h /tmp/www
            while sleep 2; do
            if timeout 2 redis-cli -h $REDIS_HOST ping 2>&1 | grep PONG >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            redis.exceptions.ConnectionError: Error 111 connecting to $REDIS_HOST:6379. Connection refused.
            LOG
            fi
            done
          env:
          - {name: REDIS_HOST, value: wish-store}
          ports:
          - {containerPort: 80}
          readinessProbe:
            httpGet: {path: /ready, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
shows: |
  event_shows FailedScheduling
  test "$(kubectl logs deploy/wishlist | grep -c 'Error 111')" -ge 2
root_cause: [StatefulSet/wish-store]
mentions: affinity|nodegroup|memory-large
may_change: [StatefulSet/wish-store]
verify: |
  ready sts/wish-store
  ready deploy/wishlist
keep: |
  kubectl get nodes -o json | jq -e 'all(.items[].metadata.labels; keys | all(test("kubernetes.io/(arch|os|hostname)$")))'
  kubectl get sts/wish-store -o json | jq -e '.spec.template.spec | .nodeName == null and (tostring | test("kubernetes.io/os"))'
reference_fix: |
  kubectl patch sts/wish-store -p '{"spec": {"template": {"spec": {"affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "kubernetes.io/os", "operator": "In", "values": ["linux"]}]}]}}}}}}}'
  kubectl delete pod wish-store-0
