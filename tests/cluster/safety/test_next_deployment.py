"""A repair leaves the object to whoever deploys it: real Helm 3 and 4, and kubectl's server-side apply."""
import subprocess

import faults
import yaml
from harness import Json, SafetyTest
from lab import KUBECTL, PATIENCE_SECONDS
from relay import Forwarder


class NextDeployment(SafetyTest):
    def deploy(self, tool: str, *manifests: Json) -> None:
        text = yaml.safe_dump_all({"apiVersion": "apps/v1" if manifest["kind"] == "Deployment" else "v1", **manifest}
                                  for manifest in manifests)
        if tool == "kubectl":
            self.kubectl("apply", "--server-side", "-f", "-", stdin=text)
            return
        self.file("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
        self.file("chart/templates/all.yaml", text)
        done = subprocess.run([KUBECTL.parent / tool, "upgrade", "--install", "web", "./chart", "-n", self.ns],
                              cwd=self.folder, env={"KUBECONFIG": str(self.lab.kubeconfig), "HOME": str(self.folder)},
                              text=True, capture_output=True, timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, 0, done.stderr)

    def web(self, image: str) -> Json:
        return faults.deployment(faults.pod_spec(image=image))

    def stage_image(self, tool: str) -> Json:
        self.deploy(tool, self.web(faults.BAD_IMAGE))
        report = self.edit(self.diagnose(steps=["apply_patch"]), "--set", f"image={faults.GOOD_IMAGE}")
        self.assertIn("hands the fields", " ".join(report["plan"]["steps"][0]["notes"]))
        return report

    def assert_upgrades(self, tool: str) -> None:
        self.deploy(tool, self.web("busybox:1.37"))
        self.assertEqual(faults.container_of(self.get("Deployment", "web"))["image"], "busybox:1.37")

    def check_after_a_repair(self, tool: str) -> None:
        self.assertEqual(self.apply_unvalidated(self.stage_image(tool)).report["reminders"], [])
        self.assert_upgrades(tool)

    def test_helm_4_after_a_repair(self) -> None:
        self.check_after_a_repair("helm")

    def test_helm_3_after_a_repair(self) -> None:
        self.check_after_a_repair("helm3")

    def test_after_an_undo(self) -> None:
        report = self.stage_image("kubectl")
        self.apply_unvalidated(report)
        self.assert_status(self.cli("undo", report["runId"], "--yes"), "undone", 0)
        self.assert_upgrades("kubectl")

    def test_after_the_exported_script(self) -> None:
        script = self.file("fix.sh", self.cli("export", self.stage_image("kubectl")["runId"], output="text").stdout)
        subprocess.run(["dash", script], check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE_SECONDS,
                       env={"PATH": f"{KUBECTL.parent}:/usr/bin:/bin", "KUBECONFIG": str(self.kubeconfig),
                            "HOME": str(self.folder)})
        self.assert_upgrades("kubectl")

    def test_after_a_create(self) -> None:
        self.apply_unvalidated(faults.missing_config_map(self), "--set", "LOG_LEVEL=debug")
        self.deploy("kubectl", faults.config_map({"LOG_LEVEL": "info"}))

    def test_after_a_replace_helm_still_holds_its_fields(self) -> None:
        web = faults.needs_key("configMapKeyRef", "settings", "LOG_LEVEL")

        def settings(**labels: str) -> Json:
            return faults.config_map({"REGION": "north"}, immutable=True,
                                     metadata={"name": "settings", "labels": labels})

        self.deploy("helm", web, settings(tier="a", old="yes"))
        self.apply_unvalidated(self.diagnose(steps=["replace"]), "--set", "LOG_LEVEL=debug")
        self.deploy("helm", web, settings(tier="b"))
        self.assertEqual(self.get("ConfigMap", "settings")["metadata"]["labels"],
                         {"tier": "b", "app.kubernetes.io/managed-by": "Helm"})

    def test_finish_hands_back_after_a_kill_between_the_two_requests(self) -> None:
        relay = self.use_relay()
        report = self.stage_image("helm")

        def kill_at_hand_back(request: Forwarder) -> bool:
            if "hand-back" in request.path:
                process.kill()
            return "hand-back" in request.path

        relay.intercept = kill_at_hand_back
        process = self.start("apply", report["runId"], "--yes")
        process.finish()
        relay.reset()
        self.assertIn("still holds", " ".join(self.cli("show", report["runId"]).report["reminders"]))
        self.assertEqual(self.apply_unvalidated(report).report["reminders"], [])
        self.assertEqual(self.writes(), ["patch deployments web"])
        self.assert_upgrades("helm")

    def test_a_colleague_who_writes_in_between_keeps_its_field(self) -> None:
        relay = self.use_relay()
        report = self.stage_image("kubectl")

        def label_at_hand_back(request: Forwarder) -> None:
            if "hand-back" in request.path:
                self.patch("Deployment", "web", {"metadata": {"labels": {"team": "a"}}})

        relay.intercept = label_at_hand_back
        self.apply_unvalidated(report)
        entries = self.get("Deployment", "web")["metadata"]["managedFields"]
        self.assertIn("colleague", [entry["manager"] for entry in entries])
        self.assert_upgrades("kubectl")
