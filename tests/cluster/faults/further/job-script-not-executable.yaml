symptom: the seed job fails instantly and has no logs at all
expect: repair
manifests: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: seed-scripts}
  data:
    seed.sh: |
      #!/bin/sh
      echo "seeded 40 products"
  ---
  apiVersion: batch/v1
  kind: Job
  metadata: {name: seed-products}
  spec:
    backoffLimit: 0
    template:
      spec:
        terminationGracePeriodSeconds: 2
        restartPolicy: Never
        securityContext: {runAsNonRoot: true, runAsUser: 65534}
        containers: [{name: seed, image: "busybox:1.36", command: [/scripts/seed.sh], volumeMounts: [{name: scripts, mountPath: /scripts}]}]
        volumes: [{name: scripts, configMap: {name: seed-scripts}}]
shows: kubectl wait job/seed-products --for condition=Failed --timeout 1s
root_cause: [Job/seed-products]
mentions: executable|execute|mode|permission
may_change: [Job/seed-products]
verify: kubectl logs -l batch.kubernetes.io/job-name | grep 'seeded 40'
keep: kubectl get jobs -o json | jq -e 'all(.items[]; .spec.template.spec.securityContext.runAsUser == 65534)'
reference_fix: |
  kubectl get job seed-products -o json | jq '{apiVersion, kind, metadata: {name: .metadata.name},
    spec: {backoffLimit: 0, template: {spec: (.spec.template.spec | .volumes[0].configMap.defaultMode = 365)}}}' >job.json
  kubectl replace --force -f job.json
