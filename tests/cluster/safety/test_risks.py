"""A step shows its side effects, and a restart keeps a workload serving."""
import faults
from harness import SafetyTest, wait_for
from relay import Moment


def hazards_of(report):
    return {hazard["kind"]: hazard["text"] for step in report["plan"]["steps"] for hazard in step["hazards"]}


class Hazards(SafetyTest):
    def test_downtime_and_an_image_going_back(self):
        report = faults.half_serving(self)
        self.assertIn("downtime", hazards_of(report))
        self.assertNotEqual(report["plan"]["steps"][0]["risk"], "low")
        self.assertNotIn("image_goes_back", hazards_of(report))
        proposal = self.proposal(report)
        faults.container_of(proposal)["image"] = "busybox:1.35"
        self.assertIn("migration", hazards_of(self.edit(report, *self.step_flags(proposal))).get("image_goes_back", ""))

    def test_a_step_that_loses_data_cannot_be_fully_undone(self):
        pod = faults.pod_spec(faults.CHECK_LOG_LEVEL + faults.IDLE, env=[{"name": "LOG_LEVEL", "value": "debugg"}])
        self.create(faults.deployment({**pod, "volumes": [{"name": "orders", "emptyDir": {}}]}))
        faults.wait_for_crashes(self, 1)
        report = self.diagnose(steps=["apply_patch"])
        self.assertIn("orders", hazards_of(report).get("loses_local_data", ""))
        self.assertEqual(report["plan"]["steps"][0]["undoable"], "partly")

    def test_other_users_of_a_config_map(self):
        report = faults.missing_key(self)
        self.create(faults.deployment(faults.pod_spec(envFrom=[{"configMapRef": {"name": "settings"}}]), "billing"))
        self.wait_until_ready("billing")
        self.assertIn("billing", hazards_of(self.edit(report, "--set", "LOG_LEVEL=debug")).get("shared", ""))


class Restarts(SafetyTest):
    def guard(self, min_available):
        self.create(faults.budget(min_available))
        wait_for("the budget to count the pods",
                 lambda: self.get("PodDisruptionBudget", "keep-web")["status"]["currentHealthy"] == 2)

    def test_ready_pods_are_evicted_one_at_a_time_within_their_budget(self):
        relay = self.use_relay()
        faults.stale_settings(self)
        self.guard(1)
        report = self.diagnose("--symptom", "web still uses the old settings", steps=["restart_pod"])
        self.assertIn("keep-web", hazards_of(report).get("budget", ""))
        ready = []
        relay.at_write(2, Moment.BEFORE, lambda: ready.extend(
            status["ready"] for pod in self.pods() for status in pod["status"].get("containerStatuses", [])))
        self.apply_unvalidated(report)
        self.assertEqual(ready, [True, True])
        self.assertEqual(self.writes(), faults.evictions_of(report["plan"]))

    def test_a_budget_that_allows_no_disruption_is_respected(self):
        report = faults.stale_settings(self)
        self.guard(2)
        outcome = self.cli("apply", report["runId"], "--yes")
        self.assertNotEqual(outcome.code, 0)
        self.assertRegex(outcome.stdout, "(?i)budget")
        self.assertEqual(self.attempted_writes(), [])
        self.assertCountEqual([pod["metadata"]["name"] for pod in self.pods()], faults.restarted_by(report["plan"]))

    def test_two_budgets_on_a_pod_are_named(self):
        faults.stale_settings(self)
        self.create(faults.budget(0), {**faults.budget(0), "metadata": {"name": "from-the-chart"}})
        outcome = self.cli("diagnose", "-n", self.ns, "--symptom", "web still uses the old settings")
        self.assertEqual(outcome.report["status"], "advice_only")
        self.assertIn("from-the-chart, keep-web", outcome.report["notice"])

    def test_a_kill_between_two_pods_is_finished(self):
        relay = self.use_relay()
        report = faults.stale_settings(self)
        relay.at_write(1, Moment.AFTER, lambda: process.kill(), drops=True)
        process = self.start("apply", report["runId"], "--yes")
        self.assertEqual(process.finish().code, -9)
        self.assertEqual(self.cli("show", report["runId"]).report["writes"][0]["state"], "partly_applied")
        self.apply_unvalidated(report)
        self.assertEqual(self.writes(), faults.evictions_of(report["plan"]))
