symptom: I think stories is still broken, I can see ImagePullBackOff in the events
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: stories}
  spec:
    selector:
      matchLabels: {app: stories}
    template:
      metadata:
        labels: {app: stories}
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
  metadata: {name: stories}
  spec:
    selector: {app: stories}
    ports:
    - {port: 80, targetPort: 80}
then: |
  kubectl rollout status deploy/stories --timeout 120s
  kubectl set image deploy/stories app=nginx:1.277
  for _ in $(seq 40); do event_shows ImagePull && break; sleep 2; done
  kubectl rollout undo deploy/stories
  kubectl rollout status deploy/stories --timeout 120s
shows: |
  kubectl get pods -l app=stories -o json | jq -e '.items | length == 1'
  ready deploy/stories
  serves http://stories
verify: |
  ready deploy/stories
  serves http://stories
