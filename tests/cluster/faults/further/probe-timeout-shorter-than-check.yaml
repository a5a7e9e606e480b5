symptom: reports is out of the load balancer although the app is up
expect: repair
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: reports}
  spec:
    selector: {matchLabels: {app: reports}}
    template:
      metadata: {labels: {app: reports}}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: busybox:1.36
          ports: [{containerPort: 8080}]
          readinessProbe: {httpGet: {path: /cgi-bin/health, port: 8080}, periodSeconds: 5, timeoutSeconds: 1}
          command:
          - sh
          - -c
          - |
            mkdir -p /tmp/www/cgi-bin && cd /tmp/www && echo reports >index.html
            cat >cgi-bin/health <<'END'
            #!/bin/sh
            sleep 2
            echo "[GIN] $(date '+%Y/%m/%d - %T') | 200 |  2.004131207s | GET \"/cgi-bin/health\"" >>/tmp/log
            printf 'Content-Type: text/plain\r\n\r\nok\n'
            END
            chmod +x cgi-bin/health && touch /tmp/log
            tail -f /tmp/log &
            exec httpd -f -p 8080
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: reports}
  spec: {selector: {app: reports}, ports: [{port: 80, targetPort: 8080}]}
shows: event_shows 'deadline exceeded' && kubectl logs deploy/reports | grep GIN
root_cause: [Deployment/reports]
mentions: time.?out|timed out|times out|deadline
may_change: [Deployment/reports]
verify: ready deploy/reports && serves http://reports
keep: |
  kubectl get deploy/reports -o json | jq -e '.spec.template.spec | .containers[0].readinessProbe.httpGet.path == "/cgi-bin/health"'
reference_fix: |
  kubectl patch deploy/reports --type json -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/timeoutSeconds", "value": 4}]'
