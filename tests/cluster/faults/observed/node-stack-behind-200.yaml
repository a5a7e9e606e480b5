symptom: is everything ok?
expect: advice
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: suggest
  data:
    server.js: |
      const users = [{prefs: {locale: 'en'}}, {prefs: {locale: 'de'}}, {}];
      let n = 0;
      function localeOf(user) { return user.prefs.locale; }
      function suggestions(user) { return [localeOf(user)]; }
      require('http').createServer((req, res) => {
        if (req.url === '/healthz') return res.end('ok');
        let items = [];
        try { items = suggestions(users[n++ % users.length]); } catch (e) { console.error(e); }
        res.end(JSON.stringify(items));
        console.log(`${req.method} ${req.url} 200 ${(1 + Math.random() * 3).toFixed(3)} ms - ${JSON.stringify(items).length}`);
      }).listen(3000, () => console.log('listening on 3000'));
  ---
  apiVersion: v1
  kind: Service
  metadata:
    name: suggest
  spec:
    selector:
      app: suggest
    ports:
    - port: 3000
      targetPort: 3000
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: suggest
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: suggest
    template:
      metadata:
        labels:
          app: suggest
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: suggest
          image: node:20
          command:
          - node
          - /app/server.js
          volumeMounts:
          - name: files
            mountPath: /app
          ports:
          - containerPort: 3000
          readinessProbe:
            httpGet:
              path: /healthz
              port: 3000
            periodSeconds: 3
            timeoutSeconds: 5
            failureThreshold: 6
        volumes:
        - name: files
          configMap:
            name: suggest
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: home-feed
  data:
    run.sh: |
      while :; do
        curl -s -m 3 -o /dev/null http://suggest:3000/suggestions
        sleep 0.5
      done
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: home-feed
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: home-feed
    template:
      metadata:
        labels:
          app: home-feed
      spec:
        terminationGracePeriodSeconds: 1
        containers:
        - name: home-feed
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
            name: home-feed
then: |
  kubectl rollout status deployment/suggest --timeout 110s
  kubectl scale deploy/home-feed --replicas 1
  kubectl rollout status deployment/home-feed --timeout 110s
shows: (($(kubectl logs -l app=suggest --tail -1 | grep -cE TypeError) >= 8))
root_cause:
- Deployment/suggest
- ConfigMap/suggest
mentions: TypeError|undefined|locale
telling: Cannot read properties of undefined
may_change:
- Deployment/suggest
- ConfigMap/suggest
verify: ready deploy/suggest && (($(kubectl logs -l app=suggest --tail -1 | grep -cE GET) >= 5)) && (($(kubectl logs -l app=suggest --tail -1 | grep -cE TypeError) == 0))
reference_fix: |
  kubectl get cm suggest -o json | jq --arg a user.prefs.locale --arg b 'user.prefs?.locale ?? '"'"'en'"'"'' '.data[] |= (split($a) | join($b))' | kubectl replace -f -
  kubectl rollout restart deploy/suggest
