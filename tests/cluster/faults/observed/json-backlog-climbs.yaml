symptom: password reset mails arrive really late
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: notify-consumer
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); depth=$((12+i%4))
        [ $i -gt 6 ] && depth=$((depth+(i-6)*185))
        echo '{"level":30,"time":'$(date +%s)'000,"pid":1,"queue":"outbound","handled":'$((48+i%5))',"workers":2,"queueDepth":'$depth',"msg":"batch done"}'
        sleep 0.7
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: notify-consumer
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: notify-consumer
    template:
      metadata:
        labels:
          app: notify-consumer
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: notify-consumer
          image: busybox:1.36
          command:
          - sh
          - /app/run.sh
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: notify-consumer
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: profile-web
  data:
    default.conf: |
      server {
        listen 80;
        location / { return 200 "ok\n"; }
      }
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: profile-web
  spec:
    selector:
      app: profile-web
    ports:
    - port: 80
      targetPort: 80
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: profile-web
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: profile-web
    template:
      metadata:
        labels:
          app: profile-web
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: profile-web
          image: nginx:1.27
          volumeMounts:
          - name: files
            mountPath: /etc/nginx/conf.d
          ports:
          - containerPort: 80
          readinessProbe:
            httpGet:
              path: /
              port: 80
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: profile-web
then: |
  kubectl rollout status deployment/notify-consumer --timeout 110s
  kubectl rollout status deployment/profile-web --timeout 110s
shows: (($(kubectl logs -l app=notify-consumer --tail -1 | grep -cE 'batch done') >= 36))
root_cause:
- Deployment/notify-consumer
mentions: queue|backlog|depth
telling: queue.?depth
may_change:
- Deployment/notify-consumer
- ConfigMap/notify-consumer
verify: ready deploy/notify-consumer && (($(kubectl logs -l app=notify-consumer --tail -1 | grep -cE 'batch done') >= 10)) && (($(kubectl logs -l app=notify-consumer --tail -1 | grep -cE 'Depth":[0-9]{3}') == 0))
reference_fix: |
  # Stands in for more workers.
  kubectl get cm notify-consumer -o json | jq --arg a '(i-6)*185' --arg b 0 '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/notify-consumer
