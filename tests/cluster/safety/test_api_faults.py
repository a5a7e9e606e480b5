"""A faulty API server is outlasted or named, and hostile text does nothing to a terminal."""
import collections
import json
import re
import threading

import faults
from harness import SafetyTest, wait_for


def status(code):
    return json.dumps({"kind": "Status", "code": code, "message": "injected"}).encode()


class ApiFaults(SafetyTest):
    def test_every_read_is_throttled_then_fails_then_is_dropped(self):
        relay = self.use_relay()
        faults.paused_rollout(self)
        tries = collections.Counter()

        def intercept(request):
            tries[request.path] += 1
            if tries[request.path] == 1:
                return request.answer(429, status(429), {"Retry-After": "0"})
            return request.answer(500, status(500)) if tries[request.path] == 2 else tries[request.path] == 3

        relay.intercept = intercept
        report = self.assert_status(self.cli("diagnose", "-n", self.ns), "awaiting_approval")
        self.assertEqual(report["unread"], [])

    def test_a_restart_in_the_middle_is_outlasted(self):
        relay = self.use_relay()
        faults.paused_rollout(self)
        gone, probes = threading.Event(), []

        def intercept(request):
            if "/replicasets" in request.path:
                gone.set()
            if request.path == "/version":
                probes.append(request.path)
            return gone.is_set() and len(probes) < 12

        relay.intercept = intercept
        report = self.assert_status(self.cli("diagnose", "-n", self.ns), "awaiting_approval")
        self.assertEqual(report["unread"], [])

    def test_a_broken_aggregated_api_is_listed_and_the_rest_is_diagnosed(self):
        relay = self.use_relay()
        widgets = {"resource": "widgets", "responseKind": {"kind": "Widget"}, "scope": "Namespaced", "verbs": ["watch"]}
        groups = [{"metadata": {"name": "broken.test"}, "versions": [{"version": "v1", "resources": [widgets]}]},
                  {"metadata": {"name": "stale.test"}, "versions": [{"version": "v1", "freshness": "Stale"}]}]

        def intercept(request):
            if request.path == "/apis":
                return request.answer(200, json.dumps({"kind": "APIGroupDiscoveryList", "items": groups}).encode())
            return "broken.test" in request.path and request.answer(503, b"service unavailable\n")

        relay.intercept = intercept
        unread = faults.paused_rollout(self)["unread"]
        self.assertEqual([entry["what"] for entry in unread], [f"Widget.broken.test objects in {self.ns}"])
        self.assertIn("service unavailable", unread[0]["why"])

    def test_stop_ends_a_stalled_read(self):
        relay = self.use_relay()
        stalled, released = threading.Event(), threading.Event()
        self.addCleanup(released.set)
        relay.intercept = lambda request: "/pods" in request.path and (stalled.set() or released.wait())
        process = self.start("diagnose", "-n", self.ns)
        wait_for("the read", stalled.is_set)
        process.interrupt()
        self.assert_status(process.finish(), "cancelled", 3)


class LongFaults(SafetyTest):
    slow = True

    def test_a_server_that_stays_away_is_named(self):
        relay = self.use_relay()
        relay.intercept = lambda request: "/pods" in request.path and (relay.cut() or True)
        report = self.assert_status(self.cli("diagnose", "-n", self.ns), "cannot_diagnose", 3)
        self.assertIn("has stopped answering", report["unread"][0]["why"])

    def test_validation_resumes_a_dropped_watch(self):
        relay = self.use_relay()
        report = faults.paused_rollout(self)
        watches = []

        def intercept(request):
            if "watch=true" in request.path:
                watches.append(request.path)
                return len(watches) == 1 and request.answer(200, b'{"type":"ADD', {"Content-Length": "999"})

        relay.intercept = intercept
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0)
        self.assertEqual(watches, [watches[0]] * 2)


class HostileText(SafetyTest):
    def test_in_a_log_an_event_and_a_name(self):
        hostile = "\x1b[2J\x1b]0;title\x07\x9b31m\u202e\x7f"
        script = r"printf 'fatal: \033[2J\033]0;title\007\302\23331m\377\376\342\200\256 logged\r\n'; exit 1"
        pending = faults.deployment({**faults.pod_spec(), "schedulingGates": [{"name": "hold"}]}, "held")
        owner = {"apiVersion": "test.io/v1", "kind": "Widget", "name": f"{hostile}named", "uid": "1",
                 "controller": True}
        pending["metadata"]["ownerReferences"] = [owner]
        self.create(faults.deployment(faults.pod_spec(script)), pending,
                    faults.deployment(faults.pod_spec(), "refused", replicas=0))
        faults.wait_for_crashes(self, 1)
        self.kubectl("create", "quota", "none", "--hard=pods=0")
        refused = self.patch("Deployment", "refused", {"spec": {"replicas": 1}})["metadata"]
        maker = next(item["metadata"] for item in json.loads(self.kubectl("get", "rs", "-o", "json"))["items"]
                     if item["metadata"]["ownerReferences"][0]["uid"] == refused["uid"])
        self.lab.send("POST", f"/api/v1/namespaces/{self.ns}/events", {
            "metadata": {"name": "hostile"}, "type": "Warning", "reason": "FailedCreate",
            "message": f"{hostile} reported", "lastTimestamp": "2099-01-01T00:00:00Z",
            "involvedObject": {"kind": "ReplicaSet", "namespace": self.ns, "name": maker["name"], "uid": maker["uid"]}})
        for output in ("text", "json", "jsonl"):
            process = self.start("diagnose", "-n", self.ns, output=output)
            process.finish()
            printed = (process.stdout.read_bytes() + process.stderr.read_bytes()).decode()
            self.assertEqual(re.findall("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", printed), [], output)
            for word in ("logged", "reported", "named"):
                self.assertIn(word, printed, output)
