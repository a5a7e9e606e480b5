symptom: security asked about failed logins. is sign-in working?
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: sign-in
  data:
    run.sh: |
      i=0
      while :; do
        i=$((i+1)); t=$(date -u +%T)
        if [ $((i%12)) = 0 ]; then
          echo "[$t WRN] Login failed for user u$((2000+i*37%900)): invalid password (attempt 1 of 5)"
          echo "[$t INF] HTTP POST /login responded 401 in $((80+i%9)).2 ms"
          sleep 0.5
        fi
        echo "[$t INF] User u$((2000+i*37%900)) signed in"
        echo "[$t INF] HTTP POST /login responded 200 in $((82+i%11)).6 ms"
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: sign-in
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: sign-in
    template:
      metadata:
        labels:
          app: sign-in
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: sign-in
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
            name: sign-in
then: |
  kubectl rollout status deployment/sign-in --timeout 110s
shows: (($(kubectl logs -l app=sign-in --tail -1 | grep -cE 'Login failed') >= 3))
verify: ready deploy/sign-in
