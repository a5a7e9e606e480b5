- recording: client-reads-retired-redis-secret
  fires: "credentials Deployment/login -> apply_patch Deployment REDIS_PASSWORD={name:REDIS_PASSWORD,valueFrom:{secretKeyRef:{key:password,name:session-store-auth}}}"
  nearMiss: {repaired: true}
- recording: run-as-non-root-with-root-image
  fires: "non-root Deployment/redirector -> apply_patch Deployment runAsUser=ask"
  nearMiss: {repaired: true}
- recording: pod-security-refuses-pods
  fires: "pod-security Deployment/status-page -> apply_patch Deployment allowPrivilegeEscalation=false drop=[ALL] type=RuntimeDefault runAsNonRoot=true"
  nearMiss: {repaired: true}
- recording: rbac-verb-missing
  fires: "rbac Role/flag-sync -> apply_patch Role verbs=[get,list]"
  nearMiss: {repaired: true}
- recording: secret-ends-in-newline
  fires: "secret-newline Secret/mailer-env -> apply_patch Secret BROKER_PASSWORD=trim; restart_pod StatefulSet"
  nearMiss: {repaired: true}
- recording: token-turned-off-on-account
  fires: "token-not-mounted Deployment/backup-operator -> apply_patch Deployment automountServiceAccountToken=true"
  nearMiss: {repaired: true}
