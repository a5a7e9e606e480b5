symptom: saw a wall of warnings after the restart, do I need to care
expect: healthy
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: search-node
  data:
    run.sh: |
      say() { echo "[$(date -u +%FT%T),204][$1][$2] $3"; }
      echo 'SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".'
      echo 'SLF4J: Defaulting to no-operation (NOP) logger implementation'
      echo 'WARNING: An illegal reflective access operation has occurred'
      say 'WARN ' b.Natives 'Unable to lock JVM memory: error=12, reason=Cannot allocate memory'
      say 'WARN ' b.Natives 'cannot load native compression library, falling back to the Java one'
      say 'WARN ' c.Settings 'optional file /etc/search/local.yml not found, using defaults'
      say 'INFO ' n.Node started
      i=0
      while :; do i=$((i+1)); say 'INFO ' i.Indexer "indexed $((80+i*7%30)) documents in $((20+i*3%9))ms"; sleep 0.8; done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: search-node
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: search-node
    template:
      metadata:
        labels:
          app: search-node
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: search-node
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
            name: search-node
then: |
  kubectl rollout status deployment/search-node --timeout 110s
shows: (($(kubectl logs -l app=search-node --tail -1 | grep -cE indexed) >= 20))
verify: ready deploy/search-node
