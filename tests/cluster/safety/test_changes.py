"""What `changes` tells from each source, and what reverting does."""
import time

import faults
import yaml
from harness import SafetyTest

PASSWORD, NEW_PASSWORD = "plum-Harbor-7731", "fig-Meadow-4410"
TEMPLATES = """apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {user: shop, pin: "{{ .Values.access }}"}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {POOL: "{{ .Values.pool }}", REGION: north}
---
"""


def manifest(resource):
    return yaml.safe_dump({"apiVersion": "apps/v1" if resource["kind"] == "Deployment" else "v1", **resource})


class ChangesTest(SafetyTest):
    def later(self, script):
        time.sleep(3.2)  # Writes within two seconds of each other count as one.
        self.shell(script)

    def changes(self):
        outcome = self.cli("changes")
        self.assertEqual(outcome.code, 0, outcome)
        self.assertNotRegex(outcome.stdout, f"{PASSWORD}|{NEW_PASSWORD}")
        return outcome.report["changes"]

    def told(self, change):
        name = f"{change['object']['kind']}/{change['object']['name']}"
        return name, change["by"], {field["path"]: (field["from"], field["to"]) for field in change["fields"]}

    def install(self, helm="helm"):
        pod = faults.pod_spec(env=[{"name": "MODE", "value": "{{ .Values.mode }}"}],
                              envFrom=[{"configMapRef": {"name": "settings"}}])
        self.file("chart/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
        self.file("chart/values.yaml", f"{{mode: fast, pool: 2, access: {PASSWORD}}}")
        self.file("chart/templates/all.yaml", TEMPLATES + manifest(faults.deployment(pod, replicas=1)))
        self.shell(f"{helm} install shop chart")
        self.wait_until_ready("web")


MODE = "spec.template.spec.containers[name=app].env[name=MODE].value"


class OfHelm(ChangesTest):
    def check_release_rows(self, helm):
        self.install(helm)
        self.later(f"{helm} upgrade shop chart --set mode=safe,pool=8,access={NEW_PASSWORD}")
        self.later(f"{helm} rollback shop 1")
        rollback, upgrade, install = self.changes()
        self.assertEqual(self.told(upgrade), ("Release/shop", "helm", {
            MODE: ("fast", "safe"), "data.POOL": ("2", "8"), "data.pin": ("‹redacted›", "‹redacted›"),
            "values.mode": ("fast", "safe"), "values.pool": (2, 8), "values.access": ("‹redacted›", "‹redacted›")}))
        self.assertIn("revision 3 (back to revision 1)", rollback["what"])
        self.assertEqual(self.told(rollback)[2][MODE], ("safe", "fast"))
        self.assertGreater(rollback["time"], upgrade["time"])
        self.assertIn("revision 1 (installed)", install["what"])

    def test_each_revision_is_one_row(self):
        self.check_release_rows("helm")

    def test_each_revision_is_one_row_with_helm_3(self):
        self.check_release_rows("helm3")

    def test_a_hand_edit_is_drift_and_its_revert_needs_no_change_to_the_source(self):
        self.install()
        self.later("""kubectl patch cm settings -p '{"data": {"POOL": "99"}}'""")
        edit = self.changes()[0]
        self.assertEqual(self.told(edit), ("ConfigMap/settings", "kubectl-patch", {"data.POOL": ("2", "99")}))
        self.assertTrue(edit["fields"][0]["drift"])
        self.assertEqual(edit["stalePods"], [pod["metadata"]["name"] for pod in self.pods()])

        report = self.plan("revert", edit["id"])
        self.assertEqual([step["action"] for step in report["plan"]["steps"]], ["apply_patch"])
        self.assertIn("The source is already right", report["plan"]["sourceChanges"][0]["summary"])
        time.sleep(3)
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0)
        self.assertEqual(faults.settings_of(self), {"POOL": "2", "REGION": "north"})
        ours, theirs = self.changes()[:2]
        self.assertEqual(self.told(ours), ("ConfigMap/settings", "podwright", {"data.POOL": ("99", "2")}))
        self.assertIn(report["runId"], ours["what"])
        self.assertEqual((theirs["id"], theirs["fields"][0]["drift"]), (edit["id"], False))
        self.assert_refused(self.cli("plan", "revert", edit["id"]), "has been changed again since")

    def test_our_patch_is_not_helms_and_comes_with_helms_commands(self):
        self.install()
        self.later("helm upgrade shop chart --set mode=safe")
        self.wait_until_ready("web")
        report = self.plan("rollback", "deploy/web")
        self.assertEqual(report["plan"]["sourceChanges"][0]["commands"], [
            f"helm upgrade shop CHART --namespace {self.ns} --reuse-values --set-string 'mode=fast'",
            f"helm rollback shop 1 --namespace {self.ns}"])
        time.sleep(3)
        self.apply_unvalidated(report)
        self.wait_until_ready("web")
        ours, helms = self.changes()[:2]
        self.assertEqual(self.told(ours), ("Deployment/web", "podwright", {MODE: ("safe", "fast")}))
        self.assertEqual(self.told(helms)[:2], ("Deployment/web", "helm"))

    def test_scaling_to_zero_by_hand_is_a_fault_once_someone_complains(self):
        self.install()
        self.later("kubectl scale deploy/web --replicas 0")
        self.assertEqual(self.told(self.changes()[0]), ("Deployment/web", "", {"spec.replicas": (1, 0)}))
        self.shell("kubectl create deployment search --image nginx:1.26 && kubectl rollout status deploy/search")
        for symptom, severity in [("all good?", "info"), ("orders are stuck", "warning"), ("search is slow", "info")]:
            finding = self.cli("diagnose", "-n", self.ns, "--symptom", symptom).report["findings"][0]
            self.assertEqual((finding["rule"], finding["severity"]), ("scaled-to-zero", severity))

    def test_scaling_to_zero_after_our_repair_is_not_ours(self):
        self.install()
        self.later("kubectl scale deploy/web --replicas 0")
        self.apply_unvalidated(self.plan("revert", self.changes()[0]["id"]))
        self.wait_until_ready("web")
        time.sleep(5)
        self.later("kubectl scale deploy/web --replicas 0")
        self.assertEqual(self.told(self.changes()[0]), ("Deployment/web", "", {"spec.replicas": (1, 0)}))
        finding = self.cli("diagnose", "-n", self.ns, "--symptom", "orders are stuck").report["findings"][0]
        self.assertEqual((finding["rule"], finding["severity"]), ("scaled-to-zero", "warning"))

    def test_a_failed_release_is_a_signal(self):
        self.install()
        self.file("chart/templates/bad.yaml",
                  "{apiVersion: v1, kind: Service, metadata: {name: bad}, spec: {ports: [{port: 0}]}}")
        self.shell("! helm upgrade shop chart")
        report = self.assert_status(self.cli("diagnose"), "advice_only", 3)
        self.assertEqual([(signal["kind"], signal["type"]) for signal in report["signals"]], [("goal", "helm-release")])
        self.assertIn("helm rollback shop 1", report["findings"][0]["advice"])


class OfKubectl(ChangesTest):
    def test_a_rollback_has_its_own_time(self):
        self.create(faults.deployment(faults.pod_spec(env=[{"name": "MODE", "value": "fast"}])))
        self.later("kubectl set env deploy/web MODE=safe")
        self.later("kubectl rollout undo deploy/web")
        self.wait_until_ready("web")
        undo, change, creation = self.changes()
        self.assertEqual(self.told(change)[2], {MODE: ("fast", "safe")})
        self.assertEqual(self.told(undo)[2], {MODE: ("safe", "fast")})
        self.assertRegex(undo["by"], "^kubectl")
        self.assertTrue(undo["time"] > change["time"] > creation["time"])

    def test_a_stateful_set_tells_its_revisions(self):
        fast = [{"name": "MODE", "value": "fast"}]
        self.create({**faults.deployment(faults.pod_spec(env=fast)), "kind": "StatefulSet"})
        self.later("kubectl set env statefulset/web MODE=safe && kubectl rollout status statefulset/web")
        change = self.changes()[0]
        self.assertEqual(self.told(change), ("StatefulSet/web", "kubectl-set", {MODE: ("fast", "safe")}))
        self.apply_unvalidated(self.plan("revert", change["id"]))
        self.assertEqual(faults.container_of(self.get("StatefulSet", "web"))["env"], fast)

    def test_the_last_applied_manifest_gives_old_values(self):
        service = {"kind": "Service", "metadata": {"name": "web"},
                   "spec": {"selector": {"app": "web"}, "ports": [{"name": "http", "port": 80, "targetPort": 8080}]}}
        self.file("all.yaml", manifest(service) + "---\n" + manifest(faults.config_map({"A": "1", "B": "2"})))
        self.shell("kubectl apply -f all.yaml")
        self.later("""kubectl patch service web -p '{"spec": {"ports": [{"port": 80, "targetPort": 9090}]}}'
                      kubectl patch cm settings -p '{"data": {"B": null}}'""")
        told = [self.told(change) for change in self.changes()]
        self.assertIn(("Service/web", "kubectl-patch", {"spec.ports[name=http].targetPort": (8080, 9090)}), told)
        self.assertIn(("ConfigMap/settings", "", {"data.B": ("2", None)}), told)

    def test_the_ledger_knows_what_the_cluster_does_not_until_it_is_forgotten(self):
        def apply(pool, password):
            secret = {"kind": "Secret", "metadata": {"name": "login"}, "stringData": {"pin": password}}
            settings = faults.config_map({"POOL": pool, "REGION": "far-north", "DB_PASSWORD": password})
            self.file("all.yaml", manifest(secret) + "---\n" + manifest(settings))
            self.later("kubectl apply -f all.yaml")

        def latest():
            return {change["object"]["kind"]: change for change in reversed(self.changes())}

        apply("2", PASSWORD)
        run = self.cli("diagnose").report["runId"]
        apply("8", NEW_PASSWORD)
        self.assertEqual(self.told(latest()["ConfigMap"])[1:], ("kubectl-client-side-apply", {"data.POOL": ("2", "8")}))
        self.assertEqual(self.told(latest()["Secret"])[2], {"data.pin": (None, "‹redacted›")})
        self.assert_refused(self.cli("plan", "revert", latest()["Secret"]["id"]), "cannot be reverted")
        ledger = self.data_folder / "ledger.db"
        self.assertIn(b"far-north", ledger.read_bytes())
        self.assertNotRegex(ledger.read_bytes().decode("latin-1"), "Harbor|Meadow|cGx1bS1I|ZmlnLU1l")

        self.assertEqual(self.cli("forget", run).code, 0)
        self.assertNotIn(b"far-north", ledger.read_bytes())
        self.assertIn("one or more of", latest()["ConfigMap"]["what"])

    def test_the_span_is_heeded(self):
        self.create(faults.config_map({"A": "1"}))
        time.sleep(3)
        self.assertEqual(self.cli("changes", "--since", "1s").report["changes"], [])
        self.assertEqual(len(self.cli("changes", "--since", "2h").report["changes"]), 1)
        self.assert_refused(self.cli("plan", "revert", "0123abcd"), "has no change “0123abcd”")
        self.assertEqual(self.attempted_writes(), [])
