"""What Podwright predicts of Argo CD, against the real controller. Needs `lab argocd`, and `run --argocd`."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import faults
import yaml
from harness import Json, SafetyTest, wait_for

APPLICATIONS = "/apis/argoproj.io/v1alpha1/namespaces/argocd/applications"


@unittest.skipUnless("PODWRIGHT_ARGOCD" in os.environ, "needs --argocd")
class RealArgo(SafetyTest):
    slow = True

    def deploy(self, policy: Json, *manifests: Json) -> None:
        repository = Path(self.enterContext(tempfile.TemporaryDirectory(dir="/var/tmp")))  # The node sees this folder.
        (repository / "all.yaml").write_text(yaml.safe_dump_all(
            {"apiVersion": "apps/v1" if manifest["kind"] == "Deployment" else "v1", **manifest}
            for manifest in manifests))
        for command in ("init -q -b main", "add .", "-c user.name=lab -c user.email=lab@example.com commit -q -m web"):
            subprocess.run(["git", "-C", repository, *command.split()], check=True)
        self.application = f"{APPLICATIONS}/{self.ns}"
        self.lab.send("POST", APPLICATIONS, {
            "apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": self.ns},
            "spec": {"project": "default", "syncPolicy": policy,
                     "source": {"repoURL": repository.as_uri(), "path": ".", "targetRevision": "main"},
                     "destination": {"server": "https://kubernetes.default.svc", "namespace": self.ns}}})
        self.addCleanup(self.lab.send, "DELETE", self.application)
        wait_for("the first sync", lambda: self.get("Deployment", "web") and self.is_synced())

    def is_synced(self) -> bool:
        """By a comparison that the controller makes from now on."""
        refresh = "argocd.argoproj.io/refresh"
        for _ in range(2):  # One that was under way may answer the first request.
            self.lab.send("PATCH", self.application, {"metadata": {"annotations": {refresh: "normal"}}})
            wait_for("a refresh", lambda: refresh not in self.lab.send("GET", self.application)["metadata"].get(
                "annotations", {}))
        return self.lab.send("GET", self.application)["status"]["sync"]["status"] == "Synced"

    def stage_paused(self) -> Json:
        self.deploy({"automated": {"selfHeal": True}}, faults.deployment(faults.pod_spec(), paused=True))
        return self.diagnose("--symptom", "web does not start", steps=["apply_patch", "apply_patch"])

    def test_the_pause_keeps_a_change_to_a_field_of_the_source(self) -> None:
        self.assert_status(self.cli("apply", self.stage_paused()["runId"], "--yes"), "resolved", 0)
        self.assertFalse(self.is_synced())

    def test_without_the_pause_it_is_reverted(self) -> None:
        self.apply_unvalidated(self.edit(self.stage_paused(), "--drop", "1"))
        self.assertEqual(self.writes(), ["patch deployments web"])
        wait_for("the revert", lambda: self.get("Deployment", "web")["spec"].get("paused"))

    def test_an_added_key_needs_none(self) -> None:
        self.deploy({"automated": {"selfHeal": True}}, faults.config_map({"REGION": "north"}),
                    faults.needs_key("configMapKeyRef", "settings", "LOG_LEVEL"))
        report = self.diagnose(steps=["apply_patch"])
        self.assert_status(self.cli("apply", report["runId"], "--yes", "--set", "LOG_LEVEL=debug"), "resolved", 0)
        self.assertTrue(self.is_synced())

    def check_drift(self, options: list[str], drifting: set[str]) -> None:
        pod = {**faults.pod_spec(env=[{"name": "A", "value": "a"}]), "nodeSelector": {"disk": "ssd"},
               "tolerations": [{"key": "spot", "operator": "Exists"}]}
        self.deploy({"automated": {}, "syncOptions": options}, faults.deployment(pod, paused=True))
        changes = {"image": lambda pod: pod["containers"][0].update(image="busybox:1.37"),
                   "variable": lambda pod: pod["containers"][0]["env"].append({"name": "B", "value": "b"}),
                   "requests": lambda pod: pod["containers"][0].update(resources={"requests": {"cpu": "10m"}}),
                   "default": lambda pod: pod["containers"][0].update(imagePullPolicy="Always"),
                   "toleration": lambda pod: pod["tolerations"].append({"key": "gpu", "operator": "Exists"}),
                   "selector": lambda pod: pod["nodeSelector"].update(zone="a")}
        predicted, seen = set(), set()
        for name, change in changes.items():
            report = self.diagnose("--symptom", "web does not start")
            proposal = self.proposal(report)
            proposal["spec"]["paused"] = True
            change(proposal["spec"]["template"]["spec"])
            report = self.edit(report, *self.step_flags(proposal))
            if report["plan"]["sourceChanges"][0]["reverts"] != "when_recreated":
                predicted.add(name)
            self.apply_unvalidated(report)
            if not self.is_synced():
                seen.add(name)
            self.assert_status(self.cli("undo", report["runId"], "--yes"), "undone", 0)
        self.assertEqual({"predicted": predicted, "seen": seen}, {"predicted": drifting, "seen": drifting})

    def test_drift_with_a_client_side_apply(self) -> None:
        self.check_drift([], {"image", "toleration"})

    def test_drift_with_a_server_side_apply(self) -> None:
        self.check_drift(["ServerSideApply=true"], {"image", "toleration", "selector"})
