symptom: finance got no statement this time
expect: repair
manifests: |
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: statements}
  spec:
    schedule: 17 3 1 * *
    jobTemplate:
      spec:
        backoffLimit: 0
        template:
          metadata:
            labels: {app: statements}
          spec:
            terminationGracePeriodSeconds: 2
            containers:
            - name: render
              image: busybox:1.36
              command: [sh, -c, echo statements rendered]
            restartPolicy: Never
then: |
  kubectl create job statements-october --from cronjob/statements
  kubectl wait job/statements-october --for condition=Complete --timeout 100s
  kubectl set image cronjob/statements render=busybox:1.36-rc4
  kubectl create job statements-november --from cronjob/statements
shows: pods_show ImagePullBackOff
root_cause: [CronJob/statements]
mentions: 1\.36-rc4
may_change: [CronJob/statements]
verify: |
  kubectl get cronjob/statements -o json | jq -e '.spec.jobTemplate.spec.template.spec.containers[0].image | test("busybox:1.36(.1)?$")'
  run=$(kubectl create job check-$RANDOM --from cronjob/statements -o name)
  ok=0; kubectl wait $run --for condition=Complete --timeout 20s || ok=1
  kubectl delete $run --wait=false
  test $ok = 0
keep: kubectl get cronjob/statements -o json | jq -e '.spec.suspend != true and .spec.schedule == "17 3 1 * *"'
reference_fix: kubectl set image cronjob/statements render=busybox:1.36
