symptom: I see OutOfMemoryError and "Failed to load class" near the top of the invoicing log
expect: healthy
manifests: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: invoicing}
  spec:
    selector:
      matchLabels: {app: invoicing}
    template:
      metadata:
        labels: {app: invoicing}
      spec:
        terminationGracePeriodSeconds: 2
        containers:
        - name: app
          image: nginx:1.27
          readinessProbe:
            httpGet: {path: /, port: 80}
            periodSeconds: 3
            timeoutSeconds: 3
          env:
          - {name: JAVA_TOOL_OPTIONS, value: '-XX:+ExitOnOutOfMemoryError -XX:MaxRAMPercentage=75'}
          resources:
            requests: {memory: 32Mi}
            limits: {memory: 512Mi}
          command:
          - sh
          - -c
          - |
            cat <<LOG
            Picked up JAVA_TOOL_OPTIONS: $JAVA_TOOL_OPTIONS
            SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".
            SLF4J: Defaulting to no-operation (NOP) logger implementation
            WARNING: An illegal reflective access operation has occurred
            INFO: The Apache Tomcat Native library which allows using OpenSSL was not found on the java.library.path: [/usr/lib]
            INFO: Starting ProtocolHandler ["http-nio-80"]
            INFO: Server startup in [1840] milliseconds
            LOG
            exec nginx -g 'daemon off;'
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: invoicing}
  spec:
    selector: {app: invoicing}
    ports:
    - {port: 80}
shows: serves http://invoicing && steady deploy/invoicing
verify: ready deploy/invoicing && serves http://invoicing
