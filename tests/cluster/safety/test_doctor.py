"""`doctor` names the link that fails and what to do. test_kubeconfigs.py has many more ways to fail to connect."""
import fronts
from harness import SafetyTest, wait_for
from lab import path_of

LINKS = ["file", "credentials", "tls", "version", "permissions", "model"]


class Doctor(SafetyTest):
    def doctor(self, outcomes, *args):
        """Returns what each link says."""
        outcome = self.cli("doctor", *args)
        checks = outcome.report["checks"]
        self.assertEqual([(check["link"], check["outcome"]) for check in checks],
                         list(zip(LINKS, outcomes.split(), strict=True)), checks)
        self.assertEqual((outcome.code, outcome.report["status"]), (1, "failed") if "failed" in outcomes else (0, "ok"))
        for check in checks:
            self.assertEqual(bool(check["advice"]), check["outcome"] in ("warning", "failed"), check)
        return {check["link"]: f"{check['text']} {check['advice']}" for check in checks}

    def gateway(self, tls=None, **options):
        return self.enterContext(fronts.Front(fronts.Gateway, self.lab, tls, **options))

    def test_all_is_well_in_each_format_and_nothing_is_written(self):
        said = self.doctor("ok ok ok ok ok skipped")
        self.assertIn(f"lab-system:{self.ns}", said["credentials"])
        self.assertIn("May patch", said["permissions"])
        self.assertEqual([line["link"] for line in self.cli("doctor", output="jsonl").events], LINKS)
        self.assertRegex(self.cli("doctor", output="text").stdout, r"(?m)^ok +Version +Kubernetes v1\.")
        self.assertIn("no namespace “gone”", self.doctor("ok ok ok ok failed skipped", "-n", "gone")["permissions"])
        self.assertEqual(self.attempted_writes(), [])
        earlier = len(self.requests())
        self.doctor("ok ok ok ok ok skipped", "--read-only", "-A")
        self.assertEqual({request.verb for request in self.requests()[earlier:]}, {"get", "list"})

    def test_a_viewer_of_one_namespace(self):
        self.create({"kind": "RoleBinding", "metadata": {"name": "view"},
                     "roleRef": {"kind": "ClusterRole", "name": "view"},
                     "subjects": [{"kind": "ServiceAccount", "namespace": "lab-system", "name": self.ns}]})
        self.lab.send("DELETE", path_of("ClusterRoleBinding", name=self.ns))
        wait_for("the narrow role", lambda: self.cli("doctor").report["checks"][4]["outcome"] == "warning")
        said = self.doctor("ok ok ok ok warning skipped")["permissions"]
        self.assertIn("may not read: secrets, nodes. May not patch", said)
        self.assertIn("all namespaces", self.doctor("ok ok ok ok failed skipped", "-A")["permissions"])

    def test_files(self):
        self.file("CONFIG/podwright/config.yaml", "version: 1\n contexts: {}")
        self.assertRegex(self.doctor("failed ok ok ok ok skipped")["file"], "config.yaml.*Line 2")
        self.write_settings({})
        self.kubeconfig.write_text("a: 1\n b: 2")
        self.assertRegex(self.doctor("failed skipped skipped skipped skipped skipped")["file"], "kubeconfig.*Line 2")
        self.doctor("ok skipped skipped skipped skipped skipped", "--demo", "oomkilled")
        self.doctor("failed skipped skipped skipped skipped skipped", "--demo", "gone")

    def test_the_server(self):
        self.write_kubeconfig(token="not-a-real-token")
        self.doctor("ok failed ok skipped skipped skipped")
        self.write_kubeconfig(cluster={"server": self.lab.cluster["server"], "insecure-skip-tls-verify": True})
        self.doctor("ok ok warning ok ok skipped")
        expired = self.gateway(fronts.server_tls(self.lab, self.folder / "old", days=0))
        self.write_kubeconfig(cluster={**self.lab.cluster, "server": expired.url})
        self.assertIn("clock", self.doctor("ok skipped failed skipped skipped skipped")["tls"])
        answers = {"/version": (200, {"gitVersion": "v1.24.3"})}
        gateway = self.gateway(fronts.server_tls(self.lab, self.folder / "new"), answers=answers)
        self.write_kubeconfig(cluster={**self.lab.cluster, "server": gateway.url})
        self.assertIn("1.27", self.doctor("ok ok ok warning ok skipped")["version"])
        answers["/version"] = (503, {"message": "etcd is away"})
        self.assertIn("etcd is away", self.doctor("ok ok ok failed skipped skipped")["version"])

    def test_the_model(self):
        answers = {"/v1/models": (200, {"data": [{"id": "small"}]})}
        server = self.gateway(closed=True, answers=answers)
        self.doctor("ok ok ok ok ok ok", "--model", "openai/small", "--base-url", server.url)
        self.doctor("ok ok ok ok ok warning", "--model", "openai/large", "--base-url", server.url)
        answers["/v1/models"] = (401, {"error": {"message": "Incorrect API key"}})
        said = self.doctor("ok ok ok ok ok failed", "--model", "openai/small", "--base-url", server.url)
        self.assertIn("key", said["model"])
        self.assertEqual(server.seen, ["GET /v1/models"] * 3)
        self.file("CONFIG/podwright/config.yaml", f"model: {{name: openai/small, baseUrl: '{server.url}'}}")
        self.doctor("ok ok ok ok ok skipped")  # Set up, but not turned on for this context.
        self.assertEqual(len(server.seen), 3)
