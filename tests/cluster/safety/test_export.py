"""Exports of real plans, applied with the real kubectl, give what was approved and hold no secret."""
import base64
import json
import os
import re
import subprocess

import faults
import yaml
from harness import SafetyTest, wait_for
from lab import KUBECTL, PATIENCE_SECONDS

AWKWARD = ["on", "No", "null", "", "0644", "1e3", "9007199254740993", "-n", " padded ", "a: b # c",
           "it's \"quoted\" \\", "$(touch pwned) `touch pwned` $HOME", "%s", "naïve\u2028☃", "a\nEOF\n'\n\n",
           "crlf\r\n"]
PLANTED = "plum-Harbor-7731"
NEW_PASSWORD = "new 'it' \"is\" $(touch pwned) \\ ☃\n"


class ExportTest(SafetyTest):
    def export(self, report, export_format="kubectl"):
        outcome = self.cli("export", report["runId"], "--format", export_format, output="text")
        self.assertEqual(outcome.code, 0, outcome)
        for forbidden in (PLANTED, base64.b64encode(PLANTED.encode()).decode()[:20], "redacted"):
            self.assertNotIn(forbidden, outcome.stdout)
        return outcome.stdout

    def run_script(self, script, code=0, **variables):
        """Runs it as the product's user, whose writes are audited. Returns what it printed as errors."""
        env = {"PATH": f"{KUBECTL.parent}:{os.environ['PATH']}", "KUBECONFIG": str(self.kubeconfig),
               "KUBECACHEDIR": str(self.folder / "cache"), **variables}
        done = subprocess.run(["dash", self.file("script.sh", script)], cwd=self.folder, env=env, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, code, f"{done.stderr}\n{script}")
        self.assertFalse((self.folder / "pwned").exists())
        return done.stderr

    def edit_to(self, report, proposal):
        # PyYAML leaves "y" and "1e3" bare, which Kubernetes reads as a boolean and a number.
        return self.edit(report, *self.step_flags(json.dumps(proposal)))

    def with_awkward_variables(self, report):
        proposal = self.proposal(report)
        env = faults.container_of(proposal)["env"]
        env[1]["value"] = "$(FIRST)/new"
        env += [{"name": f"V{number}", "value": value} for number, value in enumerate(AWKWARD) if value]
        return self.edit_to(report, proposal), env

    def secret_values(self):
        return {key: base64.b64decode(value).decode() for key, value in self.get("Secret", "login")["data"].items()}


def variables():
    return [{"name": "FIRST", "value": "a"}, {"name": "SECOND", "value": "$(FIRST)"},
            {"name": "DB_PASSWORD", "value": PLANTED}]


def with_password(env):
    return [{**variable, "value": PLANTED} if variable["name"] == "DB_PASSWORD" else variable for variable in env]


class Script(ExportTest):
    def test_a_patch_with_awkward_values_arrives_and_a_changed_object_is_refused(self):
        report, env = self.with_awkward_variables(faults.paused_rollout(self, env=variables()))
        script = self.export(report)
        self.assertIn("--context=lab", script)

        def stage(env):
            spec = faults.pod_spec(env=env)
            return self.patch("Deployment", "web", {"spec": {"template": {"spec": spec}}})["spec"]

        reordered = stage(variables()[1:] + variables()[:1])
        self.run_script(script, code=1)
        self.assertEqual(self.get("Deployment", "web")["spec"], reordered)
        stage(variables())
        self.run_script(script)
        live = self.get("Deployment", "web")
        self.assertEqual(faults.container_of(live)["env"], with_password(env))
        self.assertNotIn("paused", live["spec"])

    def test_a_new_key_does_not_overwrite_one_that_appeared_since(self):
        script = self.export(self.edit(faults.missing_key(self), "--set", "LOG_LEVEL=on"))
        self.patch("ConfigMap", "settings", {"data": {"LOG_LEVEL": "theirs"}})
        self.run_script(script, code=1)
        self.patch("ConfigMap", "settings", {"data": {"LOG_LEVEL": None}})
        self.run_script(script)
        self.assertEqual(faults.settings_of(self), {"REGION": "north", "LOG_LEVEL": "on"})

    def test_a_secret_is_created_from_the_environment(self):
        script = self.export(faults.missing_secret(self))
        self.assertIn("PODWRIGHT_PASSWORD", self.run_script(script, code=1))
        self.assertEqual(self.attempted_writes(), [])
        self.run_script(script, PODWRIGHT_PASSWORD=NEW_PASSWORD)
        self.assertEqual(self.secret_values(), {"PASSWORD": NEW_PASSWORD})

    def test_a_secret_is_trimmed_at_run_time_and_its_pod_is_evicted(self):
        report = faults.rejected_password(self, PLANTED + "\n")
        self.run_script(self.export(report))
        self.assertEqual(self.secret_values(), {"PASSWORD": PLANTED})
        self.assertEqual(self.writes(), ["patch secrets login", *faults.evictions_of(report["plan"])])

    def test_a_replacement_keeps_a_masked_value(self):
        data = {"db.url": f"postgres://shop:{PLANTED}@db/shop\n", "REGION": "0644"}
        self.create(faults.config_map(data, immutable=True),
                    faults.needs_key("configMapKeyRef", "settings", "LOG_LEVEL"))
        self.run_script(self.export(self.diagnose(steps=["replace"])), PODWRIGHT_LOG_LEVEL="1e3")
        self.assertEqual(faults.settings_of(self), {**data, "LOG_LEVEL": "1e3"})
        self.assertTrue(self.get("ConfigMap", "settings")["immutable"])

    def test_a_job_is_replaced_with_the_password_that_it_had(self):
        pod = {**faults.pod_spec("true", image=faults.BAD_IMAGE, env=variables()), "restartPolicy": "Never"}
        self.create({"kind": "Job", "metadata": {"name": "once"}, "spec": {"template": {"spec": pod}}})
        self.run_script(self.export(self.edit(self.diagnose(steps=["replace"]), "--set", f"image={faults.GOOD_IMAGE}")))
        container = faults.container_of(self.get("Job", "once"))
        self.assertEqual((container["image"], container["env"]), (faults.GOOD_IMAGE, variables()))

    def test_patch_delete_and_create(self):
        report = faults.stuck_cron_job(self)
        self.run_script(self.export(report))
        self.assertEqual(self.get("CronJob", "report")["spec"], self.proposal(report)["spec"])
        self.assertIsNone(self.get("Job", "report-1"))
        run = report["plan"]["steps"][2]["target"]["name"]
        wait_for("the new run", lambda: self.get("Job", run)["status"].get("succeeded"))

    def test_serving_pods_restart_in_turn_and_a_budget_holds(self):
        report = faults.stale_settings(self)
        script = self.export(report)
        self.create(faults.budget(2))
        wait_for("the budget", lambda: self.get("PodDisruptionBudget", "keep-web")["status"].get("currentHealthy") == 2)
        self.assertIn("disruption budget", self.run_script(script, code=1))
        self.assertEqual(self.writes(), [])

        # This one refuses the second eviction unless the first pod has been replaced.
        self.patch("PodDisruptionBudget", "keep-web", {"spec": {"minAvailable": 1}})
        wait_for("room", lambda: self.get("PodDisruptionBudget", "keep-web")["status"]["disruptionsAllowed"])
        self.run_script(script)
        self.assertCountEqual(self.writes(), faults.evictions_of(report["plan"]))


class Kustomization(ExportTest):
    def apply_beside(self, text, *manifests):
        self.file("app/own.yaml", yaml.safe_dump_all(manifests))
        self.file("app/kustomization.yaml", text.replace("resources: []", "resources: [own.yaml]"))
        self.kubectl("apply", "-k", str(self.folder / "app"))

    def test_a_patch_keeps_order_and_awkward_values(self):
        report, env = self.with_awkward_variables(faults.paused_rollout(self, env=variables()))
        own = {"apiVersion": "apps/v1", **faults.deployment(faults.pod_spec(env=variables()), paused=False)}
        self.apply_beside(self.export(report, "kustomize"), own)
        self.assertEqual(faults.container_of(self.get("Deployment", "web"))["env"], with_password(env))

    def test_a_port_is_patched_in_a_manifest_without_defaults(self):
        own = {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web", "namespace": self.ns},
               "spec": {"selector": {"app": "web"}, "ports": [{"port": 80, "targetPort": "htpp"}]}}
        pod = {**faults.pod_spec(ports=[{"name": "http", "containerPort": 8080}]), "hostNetwork": False}
        self.create(own, faults.deployment(pod))
        report = self.diagnose(steps=["apply_patch"])
        self.apply_beside(self.export(report, "kustomize"), own)
        self.assertEqual(self.get("Service", "web")["spec"], self.proposal(report)["spec"])
        self.assertEqual(self.get("Service", "web")["spec"]["ports"][0]["targetPort"], "http")

    def test_a_replacement_works_after_the_command_in_its_comment(self):
        report = faults.missing_key(self, immutable=True)
        proposal = self.proposal(report)
        proposal["data"].update({"LOG_LEVEL": "y", **{f"k.{number}": value for number, value in enumerate(AWKWARD)}})
        text = self.export(self.edit_to(report, proposal), "kustomize")
        self.run_script(re.search(r"Before applying, run: (.*)", text)[1])
        self.apply_beside(text, {"apiVersion": "v1", **faults.config_map({"REGION": "north"}, immutable=True)})
        self.assertEqual(faults.settings_of(self), proposal["data"])

    def test_a_new_object_is_shown_for_adding(self):
        text = self.export(self.edit(faults.missing_config_map(self), "--set", "LOG_LEVEL=0644"), "kustomize")
        self.apply_beside(text, yaml.safe_load(re.sub(r"(?m)^# ?", "", text.split("# ---\n")[1])))
        self.assertEqual(faults.settings_of(self), {"LOG_LEVEL": "0644"})

    def test_a_plan_that_is_all_secret_is_refused(self):
        outcome = self.cli("export", faults.missing_secret(self)["runId"], "--format", "kustomize")
        self.assertEqual(outcome.code, 1)
        self.assertIn("data.PASSWORD", json.dumps(outcome.report["error"]))
