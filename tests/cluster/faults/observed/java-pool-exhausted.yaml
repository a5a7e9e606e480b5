symptom: booking hangs and then fails for lots of customers
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: reservations
  data:
    run.sh: |
      say() { echo "$(date -u +%FT%T).$((100+i*37%899))Z $1 1 --- [nio-8080-exec-$((i%9+1))] $2"; }
      i=0
      say ' INFO' 'c.e.r.ReservationsApplication : Started ReservationsApplication in 6.214 seconds'
      while :; do
        i=$((i+1))
        say ' INFO' "c.e.r.web.AvailabilityController : availability served from cache for venue $((i%40))"
        if [ $((i%3)) = 0 ]; then
          say ERROR 'o.a.c.c.C.[.[.[/].[dispatcherServlet] : Servlet.service() for servlet [dispatcherServlet] threw exception'
          printf '%b\n' '' 'org.springframework.transaction.CannotCreateTransactionException: Could not open JPA EntityManager for transaction' \
            '\tat org.springframework.orm.jpa.JpaTransactionManager.doBegin(JpaTransactionManager.java:466)' \
            '\tat com.example.reservations.BookingService.hold(BookingService.java:88)' \
            '\tat java.base/java.lang.Thread.run(Thread.java:840)' \
            'Caused by: java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after 30000ms (total=10, active=10, idle=0, waiting=27)' \
            '\tat com.zaxxer.hikari.pool.HikariPool.createTimeoutException(HikariPool.java:686)' \
            '\tat com.zaxxer.hikari.pool.HikariPool.getConnection(HikariPool.java:179)' '\t... 52 common frames omitted'
        fi
        sleep 0.8
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: reservations
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: reservations
    template:
      metadata:
        labels:
          app: reservations
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: reservations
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
            name: reservations
then: |
  kubectl rollout status deployment/reservations --timeout 110s
shows: (($(kubectl logs -l app=reservations --tail -1 | grep -cE '^Caused by') >= 6))
root_cause:
- Deployment/reservations
mentions: pool|Connection is not available|SQLTransient
telling: Connection is not available
may_change:
- Deployment/reservations
- ConfigMap/reservations
verify: ready deploy/reservations && (($(kubectl logs -l app=reservations --tail -1 | grep -cE availability) >= 5)) && (($(kubectl logs -l app=reservations --tail -1 | grep -cE 'Caused by') == 0))
reference_fix: |
  # Stands in for a release that returns its connections.
  kubectl get cm reservations -o json | jq --arg a '$((i%3)) = 0' --arg b '$i = 0' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/reservations
