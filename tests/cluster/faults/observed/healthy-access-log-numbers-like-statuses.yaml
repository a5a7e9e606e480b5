symptom: the dashboard that greps for 500 went red on images
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: images
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t=$(date -u '+%d/%b/%Y:%H:%M:%S +0000')
        echo "198.51.100.$((i%200+1)) - - [$t] \"GET /thumb/500/$((500+i%5)).webp HTTP/1.1\" 200 $((500+i%5)) \"-\" \"Mozilla/5.0\" 0.00$((i%7+1))"
        echo "203.0.113.$((i%90+1)) - - [$t] \"GET /icons/error-404.svg HTTP/1.1\" 304 0 \"-\" \"Mozilla/5.0\" 0.001"
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: images
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: images
    template:
      metadata:
        labels:
          app: images
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: images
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
            name: images
then: |
  kubectl rollout status deployment/images --timeout 110s
shows: (($(kubectl logs -l app=images --tail -1 | grep -cE thumb) >= 30))
verify: ready deploy/images
