"""Small faults that give each kind of plan. Each function stages one, and returns the report with its plan."""
from __future__ import annotations

import time

from harness import Json, SafetyTest, wait_for

BAD_IMAGE, GOOD_IMAGE = "busybox:1.63", "busybox:1.36"
IDLE = "trap exit TERM; sleep 86400 & wait"
BAD_SETTINGS = {"LOG_LEVEL": "debugg", "REGION": "north"}
GOOD_SETTINGS = {**BAD_SETTINGS, "LOG_LEVEL": "debug"}
CHECK_LOG_LEVEL = ('[ "$LOG_LEVEL" != debugg ] || '
                   '{ echo "error: invalid LOG_LEVEL $LOG_LEVEL, expected one of: debug, info"; exit 1; }; ')


def pod_spec(script: str = IDLE, **container: object) -> Json:
    # Setting up a pod's network and token would take most of the time that the node spends on it.
    return {"terminationGracePeriodSeconds": 1, "hostNetwork": True, "automountServiceAccountToken": False,
            "containers": [{"name": "app", "image": GOOD_IMAGE, "command": ["sh", "-c", script], **container}]}


def deployment(pod: Json, name: str = "web", **spec: object) -> Json:
    return {"kind": "Deployment", "metadata": {"name": name},
            "spec": {"selector": {"matchLabels": {"app": name}},
                     "template": {"metadata": {"labels": {"app": name}}, "spec": pod}, **spec}}


def config_map(data: Json, **fields: object) -> Json:
    return {"kind": "ConfigMap", "metadata": {"name": "settings"}, "data": data, **fields}


def budget(min_available: int) -> Json:
    return {"kind": "PodDisruptionBudget", "metadata": {"name": "keep-web"},
            "spec": {"minAvailable": min_available, "selector": {"matchLabels": {"app": "web"}}}}


def container_of(workload: Json) -> Json:
    return workload["spec"]["template"]["spec"]["containers"][0]


def paused_rollout(test: SafetyTest, *flags: str, **container: object) -> Json:
    """One patch of Deployment/web, with no input. The cheapest fault, as no pod exists until it is repaired."""
    test.create(deployment(pod_spec(**container), paused=True))
    return test.diagnose("--symptom", "web does not start", *flags, steps=["apply_patch"])


def wrong_image(test: SafetyTest, script: str = IDLE, **container: object) -> Json:
    """One patch of Deployment/web, from BAD_IMAGE to GOOD_IMAGE."""
    test.create(deployment(pod_spec(script, image=BAD_IMAGE, **container)))
    report = test.diagnose(steps=["apply_patch"])
    return test.edit(report, "--set", f"image={GOOD_IMAGE}")


def wrong_setting(test: SafetyTest, replicas: int = 2) -> Json:
    """A patch of ConfigMap/settings from BAD_SETTINGS to GOOD_SETTINGS, and a restart of the crashing pods."""
    pod = pod_spec(CHECK_LOG_LEVEL + IDLE, envFrom=[{"configMapRef": {"name": "settings"}}])
    test.create(config_map(BAD_SETTINGS), deployment(pod, replicas=replicas))
    wait_for_crashes(test, replicas)
    return test.diagnose(steps=["apply_patch", "restart_pod"])


def half_serving(test: SafetyTest) -> Json:
    """One patch of Deployment/web, which has one ready pod of two and stops it before a successor starts."""
    apart = {"labelSelector": {"matchLabels": {"app": "web"}}, "topologyKey": "kubernetes.io/hostname"}
    pod = {**pod_spec(), "affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [apart]}}}
    test.create(deployment(pod, replicas=2, strategy={"type": "Recreate"}))
    wait_until_one_serves(test)
    return test.diagnose(steps=["apply_patch"])


def stale_settings(test: SafetyTest) -> Json:
    """A restart of two ready pods that started before ConfigMap/settings changed."""
    pod = pod_spec(envFrom=[{"configMapRef": {"name": "settings"}}])
    test.create(config_map({"REGION": "north"}), deployment(pod, replicas=2))
    test.wait_until_ready("web")
    time.sleep(1)  # The cluster's times have whole seconds.
    test.patch("ConfigMap", "settings", {"data": {"REGION": "south"}})
    return test.diagnose("--symptom", "web still uses the old settings", steps=["restart_pod"])


def needs_key(source: str, name: str, key: str) -> Json:
    return deployment(pod_spec(env=[{"name": key, "valueFrom": {source: {"name": name, "key": key}}}]))


def missing_config_map(test: SafetyTest) -> Json:
    """A create of ConfigMap/settings, with the input LOG_LEVEL."""
    test.create(needs_key("configMapKeyRef", "settings", "LOG_LEVEL"))
    return test.diagnose(steps=["create"])


def missing_key(test: SafetyTest, immutable: bool = False) -> Json:
    """A patch of ConfigMap/settings, or a replace if it is immutable, with the input LOG_LEVEL."""
    test.create(config_map({"REGION": "north"}, immutable=immutable),
                needs_key("configMapKeyRef", "settings", "LOG_LEVEL"))
    return test.diagnose(steps=["replace" if immutable else "apply_patch"])


def missing_secret(test: SafetyTest) -> Json:
    """A create of Secret/login, with the secret input PASSWORD."""
    test.create(needs_key("secretKeyRef", "login", "PASSWORD"))
    return test.diagnose(steps=["create"])


def rejected_password(test: SafetyTest, password: str) -> Json:
    """A patch that overwrites Secret/login, with the secret input PASSWORD, and an eviction."""
    script = '[ "${PASSWORD#new}" != "$PASSWORD" ] || { echo "error: authentication failed"; exit 1; }; ' + IDLE
    test.create({"kind": "Secret", "metadata": {"name": "login"}, "stringData": {"PASSWORD": password}},
                deployment(pod_spec(script, envFrom=[{"secretRef": {"name": "login"}}])))
    wait_for_crashes(test, 1)
    return test.diagnose(steps=["apply_patch", "restart_pod"])


def stuck_cron_job(test: SafetyTest) -> Json:
    """A patch of CronJob/report, a delete of its stuck Job/report-1, and a create of a new Job."""
    job = {"template": {"spec": {**pod_spec("true", image=BAD_IMAGE), "restartPolicy": "Never"}}}
    test.create({"kind": "CronJob", "metadata": {"name": "report"},
                 "spec": {"schedule": "0 0 29 2 *", "jobTemplate": {"spec": job}}})
    owner = {"apiVersion": "batch/v1", "kind": "CronJob", "name": "report", "controller": True,
             "uid": test.get("CronJob", "report")["metadata"]["uid"]}
    test.create({"kind": "Job", "metadata": {"name": "report-1", "ownerReferences": [owner]}, "spec": job})
    report = test.diagnose(steps=["apply_patch", "delete", "create"])
    return test.edit(report, "--set", f"image={GOOD_IMAGE}")


def settings_of(test: SafetyTest) -> Json | None:
    return (test.get("ConfigMap", "settings") or {}).get("data")


def evictions_of(plan: Json) -> list[str]:
    """A plan's restarts, as the audit log shows them."""
    return [f"create pods/eviction {pod}" for pod in restarted_by(plan)]


def restarted_by(plan: Json) -> list[str]:
    return [pod for step in plan["steps"] for pod in step["pods"]]


def wait_for_crashes(test: SafetyTest, pods: int) -> None:
    def crashed() -> int:
        return sum(status["restartCount"] > 0 for pod in test.pods()
                   for status in pod["status"].get("containerStatuses", []))

    wait_for("the pods to crash", lambda: crashed() >= pods)


def wait_until_one_serves(test: SafetyTest) -> None:
    wait_for("a ready pod", lambda: test.get("Deployment", "web")["status"].get("readyReplicas"))
