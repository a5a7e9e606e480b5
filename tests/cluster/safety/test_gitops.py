"""Objects of Helm, Argo CD and Flux. Helm is real; the others are their records, and a thread that reverts."""
import json
import os
import subprocess
import threading

import faults
import yaml
from lab import KUBECTL, PATIENCE_SECONDS, path_of
from records import API_VERSIONS, RecordsTest

TOKEN = "plum-Harbor-7731"
REPOSITORY = "https://git.example/shop.git"
REPOSITORY_WITH_TOKEN = REPOSITORY.replace("://", f"://{TOKEN}@")
SELF_HEALING = {"automated": {"selfHeal": True, "prune": True}, "syncOptions": ["CreateNamespace=true"]}


class GitOpsTest(RecordsTest):
    def add_record(self, kind, spec, **metadata):
        self.define(kind)
        self.lab.send("POST", self.record_path(kind), {"apiVersion": API_VERSIONS[kind], "kind": kind,
                                                       "metadata": {"name": "shop", **metadata}, "spec": spec})

    def spec_of(self, kind):
        return self.lab.send("GET", self.record_path(kind) + "/shop")["spec"]

    def stage(self, steps, **marks):
        """A paused Deployment/web with these labels or annotations."""
        web = faults.deployment(faults.pod_spec(), paused=True)
        self.create({**web, "metadata": {"name": "web", **marks}})
        return self.plan_of(steps)

    def plan_of(self, steps):
        report = self.diagnose("--symptom", "web does not start")
        self.assertEqual([step["target"]["kind"] for step in report["plan"]["steps"]], steps)
        self.assertNotIn(TOKEN, json.dumps(report))
        return report

    def stage_argo(self, steps, policy=SELF_HEALING, **metadata):
        source = {"repoURL": REPOSITORY_WITH_TOKEN, "path": "apps/web", "targetRevision": "main"}
        self.add_record("Application", {"source": source, "destination": {"name": "in-cluster"}, "syncPolicy": policy},
                        **metadata)
        tracking = f"{self.ns}_shop:apps/Deployment:{self.ns}/web"
        return self.stage(steps, annotations={"argocd.argoproj.io/tracking-id": tracking})

    def flux_labels(self, controller):
        return {f"{controller}.toolkit.fluxcd.io/name": "shop", f"{controller}.toolkit.fluxcd.io/namespace": self.ns}

    def assert_source(self, report, **expected):
        [source] = report["plan"]["sourceChanges"]
        self.assertEqual({key: source[key] for key in expected}, expected)
        return source

    def run_command(self, *command):
        env = {"PATH": f"{KUBECTL.parent}:{os.environ['PATH']}", "KUBECONFIG": str(self.lab.kubeconfig),
               "HOME": str(self.folder)}
        done = subprocess.run(command, env=env, text=True, capture_output=True, timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, 0, done.stderr)

    def resume_as_reminded(self, report):
        [reminder] = report["reminders"]
        self.run_command("dash", "-c", reminder[reminder.index("kubectl "):])


class Argo(GitOpsTest):
    def play_controller(self):
        """Pauses Deployment/web again, as its source says, for as long as the application heals itself."""
        finished = threading.Event()

        def reconcile():
            while not finished.wait(0.2):
                drifted = not self.get("Deployment", "web")["spec"].get("paused")
                if drifted and "automated" in self.spec_of("Application")["syncPolicy"]:
                    self.lab.send("PATCH", path_of("Deployment", self.ns, "web") + "?fieldManager=argocd-controller",
                                  {"spec": {"paused": True}})

        thread = threading.Thread(target=reconcile)
        thread.start()
        self.addCleanup(thread.join)
        self.addCleanup(finished.set)

    def test_the_pause_comes_first_keeps_the_repair_and_is_resumed_by_undo(self):
        report = self.stage_argo(["Application", "Deployment"])
        source = self.assert_source(report, tool="Argo CD", reverts="by_itself", repository=REPOSITORY, path="apps/web")
        self.assertIn("remove spec.paused", source["summary"])
        self.play_controller()
        applied = self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0)
        self.assertEqual(self.writes(), ["patch applications shop", "patch deployments web"])
        self.assertEqual(self.spec_of("Application")["syncPolicy"], {"syncOptions": SELF_HEALING["syncOptions"]})
        self.assertIn("resume", applied["reminders"][0])
        undone = self.assert_status(self.cli("undo", report["runId"], "--yes"), "undone", 0)
        self.assertEqual(self.spec_of("Application")["syncPolicy"], SELF_HEALING)
        self.assertFalse(undone.get("reminders"))

    def test_it_is_resumed_through_the_gate_once_the_source_agrees(self):
        report = self.stage_argo(["Application", "Deployment"])
        self.assertTrue(self.apply_unvalidated(report).report["canResume"])

        def compare(verdict):
            web = {"group": "apps", "kind": "Deployment", "namespace": self.ns, "name": "web", "status": verdict}
            self.lab.send("PATCH", self.record_path("Application") + "/shop",
                          {"status": {"resources": [web], "sync": {"revision": "4f1c9a77e0d2"}}})

        compare("OutOfSync")
        self.assert_refused(self.cli("plan", "resume", report["runId"]), "resuming would undo the repair")
        compare("Synced")
        resume = self.plan("resume", report["runId"])
        self.assertNotIn("automated", self.spec_of("Application")["syncPolicy"])
        self.assert_status(self.cli("apply", resume["runId"], "--yes"), "resolved", 0)
        self.assertEqual(self.spec_of("Application")["syncPolicy"], SELF_HEALING)
        paused = self.cli("show", report["runId"]).report
        self.assertEqual((paused["canResume"], paused["reminders"]), (False, []))

    def test_without_the_pause_the_revert_is_named(self):
        edited = self.edit(self.stage_argo(["Application", "Deployment"]), "--drop", "1")
        self.assertEqual([step["target"]["kind"] for step in edited["plan"]["steps"]], ["Deployment"])
        self.play_controller()
        applied = self.assert_status(self.cli("apply", edited["runId"], "--yes"), "not_resolved", 3)
        self.assertIn("reverted by argocd-controller", applied["validation"]["summary"])
        self.assertEqual(self.writes(), ["patch deployments web"])
        self.assertFalse(applied.get("reminders"))

    def test_the_reminded_command_restores_the_policy(self):
        applied = self.apply_unvalidated(self.stage_argo(["Application", "Deployment"])).report
        self.assertNotEqual(self.spec_of("Application")["syncPolicy"], SELF_HEALING)
        self.resume_as_reminded(applied)
        self.assertEqual(self.spec_of("Application")["syncPolicy"], SELF_HEALING)

    def test_the_exported_script_pauses_too(self):
        report = self.stage_argo(["Application", "Deployment"])
        script = self.cli("export", report["runId"], output="text").stdout
        self.assertNotIn(TOKEN, script)
        self.run_command("env", f"KUBECONFIG={self.kubeconfig}", "dash", self.file("script.sh", script))
        self.assertEqual(self.writes(), ["patch applications shop", "patch deployments web"])
        self.assertNotIn("automated", self.spec_of("Application")["syncPolicy"])

    def test_a_manual_application_needs_no_pause(self):
        self.assert_source(self.stage_argo(["Deployment"], policy={}), reverts="at_next_deployment")

    def test_an_application_that_is_not_here_is_unknown(self):
        tracking = f"{self.ns}:apps/Deployment:{self.ns}/web"
        report = self.stage(["Deployment"], annotations={"argocd.argoproj.io/tracking-id": tracking})
        self.assert_source(report, tool="Argo CD", reverts="unknown")


class FluxAndHelm(GitOpsTest):
    def install_chart(self, **labels):
        web = faults.deployment(faults.pod_spec(), paused=True)
        self.file("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
        self.file("chart/templates/web.yaml",
                  yaml.safe_dump({"apiVersion": "apps/v1", **web, "metadata": {"name": "web", "labels": labels}}))
        self.run_command("helm", "install", "store", str(self.folder / "chart"), "--namespace", self.ns)

    def test_a_kustomization_is_suspended_and_resumed(self):
        spec = {"interval": "5m", "path": "./web", "sourceRef": {"kind": "GitRepository", "name": "shop"}}
        self.add_record("GitRepository", {"url": REPOSITORY_WITH_TOKEN, "ref": {"branch": "main"}})
        self.add_record("Kustomization", spec)
        report = self.stage(["Kustomization", "Deployment"], labels=self.flux_labels("kustomize"))
        self.assert_source(report, tool="Flux", reverts="by_itself", repository=REPOSITORY, path="./web")
        applied = self.apply_unvalidated(report).report
        self.assertEqual(self.spec_of("Kustomization"), {**spec, "suspend": True})
        self.resume_as_reminded(applied)
        self.assertEqual(self.spec_of("Kustomization"), spec)

    def test_a_helm_release_is_named(self):
        self.install_chart()
        self.assert_source(self.plan_of(["Deployment"]), tool="Helm", reverts="at_next_deployment", release="store",
                           changes=[{"path": "spec.paused"}])

    def test_flux_on_top_of_helm_wins(self):
        self.add_record("HelmRelease", {"interval": "1m", "driftDetection": {"mode": "enabled"}})
        self.install_chart(**self.flux_labels("helm"))
        self.assert_source(self.plan_of(["HelmRelease", "Deployment"]), tool="Flux", reverts="by_itself",
                           release="store")
