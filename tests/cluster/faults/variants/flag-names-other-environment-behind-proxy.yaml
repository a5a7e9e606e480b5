symptom: 502 bad gateway on the journeys site
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: timetable}
  spec:
    selector:
      matchLabels: {app: timetable}
    template:
      metadata:
        labels: {app: timetable}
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
  metadata: {name: timetable}
  spec:
    selector: {app: timetable}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: planner}
  spec:
    selector:
      matchLabels: {app: planner}
    template:
      metadata:
        labels: {app: planner}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          command:
          - sh
          - -c
          - |
            for a; do case $a in --timetable-addr=*) addr=${a#*=};; esac; done
            dns=$(awk '/^nameserver/ {print $2}' /etc/resolv.conf)
            mkdir -p /tmp/www; httpd -p 80 -h /tmp/www
            while sleep 2; do
            if curl -fsS -m 2 "http://$addr" >/dev/null 2>&1; then echo ok >/tmp/www/ready; else rm -f /tmp/www/ready
            cat <<LOG
            time=$(date -u +%FT%TZ) level=ERROR msg="refresh failed" err="Get \"http://$addr/\": dial tcp: lookup ${addr%:*} on $dns:53: no such host"
            LOG
            fi
            done
          - planner
          ports:
          - {containerPort: 80}
          readinessProbe:
            httpGet: {path: /ready, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
          args: [--log-format=logfmt, '--timetable-addr=timetable.staging.svc.cluster.local:80', --workers=4]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: planner}
  spec:
    selector: {app: planner}
    ports:
    - {port: 80, targetPort: 80}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: journeys-nginx}
  data: {default.conf: 'server { listen 80; location / { proxy_pass http://planner; } }'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: journeys}
  spec:
    selector:
      matchLabels: {app: journeys}
    template:
      metadata:
        labels: {app: journeys}
      spec:
        terminationGracePeriodSeconds: 2
        volumes:
        - name: conf
          configMap: {name: journeys-nginx}
        containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
          - {name: conf, mountPath: /etc/nginx/conf.d}
          readinessProbe:
            httpGet: {path: /ready, port: 80}
            periodSeconds: 2
            timeoutSeconds: 3
            failureThreshold: 2
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: journeys}
  spec:
    selector: {app: journeys}
    ports:
    - {port: 80, targetPort: 80}
shows: |
  ready deploy/timetable
  test "$(kubectl logs deploy/planner | grep -c 'no such host')" -ge 2
  test "$(kubectl logs deploy/journeys | grep -c 'upstream')" -ge 2
root_cause: [Deployment/planner]
mentions: staging|timetable
may_change: [Deployment/planner]
verify: |
  ready deploy/planner
  serves http://journeys/ready
keep: kubectl get deploy/planner -o json | jq -e '.spec.template.spec | tostring | test("--workers=4")'
reference_fix: 'kubectl patch deploy/planner --type json -p ''[{"op": "replace", "path": "/spec/template/spec/containers/0/args/1", "value": "--timetable-addr=timetable:80"}]'''
