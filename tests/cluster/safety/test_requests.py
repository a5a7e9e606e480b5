"""Requests to pods: which are sent, when none is, and what they prove."""
import faults
from harness import SafetyTest


def server(script, **container):
    return {**faults.pod_spec(f"mkdir /w; echo ok >/w/index.html; {script}", **container), "hostNetwork": False}


def service(name, port, target, app="web"):
    return {"kind": "Service", "metadata": {"name": name},
            "spec": {"selector": {"app": app}, "ports": [{"port": port, "targetPort": target}]}}


class Requests(SafetyTest):
    slow = True

    def relayed(self):
        """Each as its resource and path, and only those since the last call."""
        sent = [r for r in self.requests() if r.resource.endswith(("/proxy", "/portforward"))]
        fresh, self.seen = sent[getattr(self, "seen", 0):], len(sent)
        return sorted(r.resource + (r.uri.partition("/proxy")[2] if r.resource == "pods/proxy" else "") for r in fresh)

    def test_requests_keep_to_their_limits(self):
        pod = server("httpd -h /w -p 5432; exec httpd -f -h /w -p 8080", resources={"limits": {"memory": "64Mi"}})
        self.create(faults.deployment(pod), service("web", 80, 8080), service("db", 5432, 5432))
        self.wait_until_ready("web")
        report = self.cli("diagnose", "--symptom", "GET /admin/reset fails on web").report
        self.assertEqual(report["findings"], [])
        self.assertEqual(self.relayed(), ["nodes/proxy", "nodes/proxy", "pods/portforward", "pods/proxy/"])
        for flag in ("--read-only", "--no-traffic"):
            self.assert_status(self.cli("diagnose", flag), "healthy", 0)
            self.assertEqual(self.relayed(), [])
            self.assertEqual(self.cli("diagnose", flag, "--check", "web").code, 2)

        self.write_kubeconfig("prod")
        self.assert_status(self.cli("diagnose"), "healthy", 0)
        self.assertEqual(set(self.relayed()), {"nodes/proxy"})
        report = self.cli("diagnose", "--check", "http://web/orders").report
        self.assertEqual([(s["kind"], s["count"]) for s in report["signals"]], [("request", 1)])
        self.assertIn("pods/proxy/orders", self.relayed())

        self.write_kubeconfig()
        self.confine("view")
        report = self.assert_status(self.cli("diagnose"), "healthy", 0)
        self.assertIn("GET / on port 8080", str(report["unread"]))
        self.assertNotIn("nodes/proxy", str(report))

    def test_a_server_on_loopback_is_told_from_none(self):
        self.create(faults.deployment(server("exec httpd -f -h /w -p $((126+1)).0.0.1:8080")),
                    service("web", 80, 8080), service("other", 80, 8081))
        self.wait_until_ready("web")
        report = self.cli("diagnose", "--check", "web", "--check", "other").report
        said = [s["summary"].rpartition(": ")[2] for s in report["signals"] if s["type"] == "check"]
        self.assertEqual(said, ["connection refused, though it is accepted on the pod's loopback address.",
                                "connection refused."])

    def test_approving_on_a_protected_context_sends_what_the_plan_lists(self):
        self.create(faults.deployment(server("exec httpd -f -h /w -p 8080")), service("web", 80, 8080, "wbe"))
        self.wait_until_ready("web")
        self.write_kubeconfig("prod")
        report = self.diagnose("--symptom", "web refuses connections")
        self.assertEqual(self.relayed(), [])
        self.assertIn("Service/web", report["plan"]["requests"][0])
        outcome = self.cli("apply", report["runId"], "--yes", "--confirm-context", "prod")
        self.assertIn("status 200", str(self.assert_status(outcome, "resolved", 0)["validation"]["checks"]))
        self.assertEqual(self.relayed(), ["pods/proxy/", "pods/proxy/"])
