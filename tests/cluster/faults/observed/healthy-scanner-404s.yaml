symptom: lots of 404s and error lines on the brochure site, is it down?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: brochure
  data:
    default.conf: |
      server {
        listen 80;
        root /tmp;
        location = / { return 200 "welcome\n"; }
        location = /pricing { return 200 "pricing\n"; }
      }
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: brochure
  spec:
    selector:
      app: brochure
    ports:
    - port: 80
      targetPort: 80
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: brochure
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: brochure
    template:
      metadata:
        labels:
          app: brochure
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: brochure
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
            name: brochure
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: visitors
  data:
    run.sh: |
      while :; do
        for p in wp-login.php .env phpmyadmin/index.php .git/config xmlrpc.php admin/config.php actuator/env backup.zip; do
          curl -s -m 3 -o /dev/null -A 'Mozilla/5.0 (compatible; SiteSurvey/0.4)' http://brochure/$p
          curl -s -m 3 -o /dev/null -A 'Mozilla/5.0 (X11; Linux x86_64) Firefox/128.0' http://brochure/pricing
          sleep 0.8
        done
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: visitors
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: visitors
    template:
      metadata:
        labels:
          app: visitors
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: visitors
          image: nginx:alpine
          command:
          - sh
          - /app/run.sh
          volumeMounts:
          - name: files
            mountPath: /app
        volumes:
        - name: files
          configMap:
            name: visitors
then: |
  kubectl rollout status deployment/brochure --timeout 110s
  kubectl scale deploy/visitors --replicas 1
  kubectl rollout status deployment/visitors --timeout 110s
shows: (($(kubectl logs -l app=brochure --tail -1 | grep -cE '" 404 ') >= 16))
verify: ready deploy/brochure && serves http://brochure/pricing
