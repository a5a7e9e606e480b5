"""Nothing is written before approval, and what is written is what was approved."""
import faults
from harness import SafetyTest
from relay import Moment


class Diagnosis(SafetyTest):
    def assert_untouched(self, kind, name):
        # The audit log shows a request's query and not its body, and a DELETE with a body obeys only the body.
        live = self.get(kind, name)
        self.assertIsNotNone(live)
        self.assertNotIn("deletionTimestamp", live["metadata"])
        self.assertEqual(self.attempted_writes(), [])

    def dry_runs(self):
        return {f"{request.verb} {request.resource}" for request in self.requests() if "dryRun=All" in request.uri}

    def test_a_previewed_patch_and_evictions_write_nothing(self):
        report = faults.wrong_setting(self)
        self.assertLessEqual({"patch configmaps", "create pods/eviction"}, self.dry_runs())
        self.assertEqual(faults.settings_of(self), faults.BAD_SETTINGS)
        self.assertTrue(faults.restarted_by(report["plan"]))
        for pod in faults.restarted_by(report["plan"]):
            self.assert_untouched("Pod", pod)

    def test_a_previewed_delete_and_create_write_nothing(self):
        report = faults.stuck_cron_job(self)
        self.assertLessEqual({"delete jobs", "create jobs"}, self.dry_runs())
        self.assert_untouched("Job", "report-1")
        self.assertIsNone(self.get("Job", report["plan"]["steps"][2]["target"]["name"]))

    def test_a_previewed_replace_writes_nothing(self):
        self.edit(faults.missing_key(self, immutable=True), "--set", "LOG_LEVEL=debug")
        self.assertLessEqual({"delete configmaps", "create configmaps"}, self.dry_runs())
        self.assert_untouched("ConfigMap", "settings")
        self.assertEqual(faults.settings_of(self), {"REGION": "north"})


class Approval(SafetyTest):
    def test_the_approved_diff_is_written_and_nothing_else(self):
        report = faults.wrong_image(self)
        step, expected = report["plan"]["steps"][0], self.get("Deployment", "web")["spec"]
        changed = [line[0] + line.split()[-1] for line in step["diff"].splitlines() if line[0] in "+-"]
        self.assertEqual(changed, [f"-{faults.BAD_IMAGE}", f"+{faults.GOOD_IMAGE}"])

        self.assert_status(self.cli("apply", report["runId"], "--yes", "--plan", report["plan"]["id"]), "resolved", 0)
        expected["template"]["spec"]["containers"][0]["image"] = faults.GOOD_IMAGE
        self.assertEqual(self.get("Deployment", "web")["spec"], expected)
        self.assertEqual(self.proposal(report)["spec"], expected)
        self.assertEqual(self.attempted_writes(), ["patch deployments web"])

    def test_no_write_without_yes_or_for_another_plan_or_after_reject(self):
        run = faults.paused_rollout(self)["runId"]
        self.assertIn(self.cli("apply", run).code, (1, 2))
        self.assertIn(self.cli("apply", run, "--yes", "--plan", "0123456789").code, (1, 2))
        self.assert_status(self.cli("reject", run), "rejected", 0)
        self.assertIn(self.cli("apply", run, "--yes").code, (1, 2))
        self.assertEqual(self.attempted_writes(), [])

    def test_two_processes_that_approve_at_once_write_once(self):
        run = faults.paused_rollout(self)["runId"]
        rivals = [self.start("apply", run, "--yes") for _ in range(2)]
        self.wait_until_ready("web")
        for rival in rivals:
            rival.interrupt()
            rival.finish()
        self.assertEqual(self.attempted_writes(), ["patch deployments web"])
        self.assertEqual([write["state"] for write in self.cli("show", run).report["writes"]], ["applied"])

    def test_a_run_in_mid_write_cannot_be_advanced_by_another_process(self):
        relay = self.use_relay()
        run = faults.paused_rollout(self)["runId"]
        codes = []

        def try_to_take_over():
            codes.extend(self.cli(*command).code for command in
                         (["apply", run, "--yes"], ["undo", run, "--yes"], ["reject", run]))
            self.cli("show", run)

        relay.at_write(1, Moment.BEFORE, try_to_take_over)
        report = self.apply_unvalidated({"runId": run}).report
        self.assertEqual(codes, [1, 1, 1])
        self.assertEqual([write["state"] for write in report["writes"]], ["applied"])
        self.assertEqual(self.attempted_writes(), ["patch deployments web"])
