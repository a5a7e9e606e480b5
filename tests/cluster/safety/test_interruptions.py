"""A plan that cannot go on is taken back, or says where it stands."""
import base64
import contextlib
import subprocess

import faults
from harness import SafetyTest
from relay import Moment

STOP_SECONDS = 3  # Stop is promised to work within one.


class Refusal(SafetyTest):
    def test_step_1_is_undone_when_step_2_is_forbidden(self):
        relay = self.use_relay()
        report = faults.wrong_setting(self)
        only_patches = {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["patch"]}
        relay.at_write(2, Moment.BEFORE, lambda: self.allow(only_patches))
        failed = self.assert_status(self.cli("apply", report["runId"], "--yes"), "failed", 1)
        self.assertEqual(faults.settings_of(self), faults.BAD_SETTINGS)
        self.assertEqual(self.attempted_writes(), ["patch configmaps settings", faults.evictions_of(report["plan"])[0],
                                                   "patch configmaps settings"])
        self.assertEqual([(write["state"], write["undo"]) for write in failed["writes"]],
                         [("applied", False), ("refused", False), ("applied", True)])
        self.assertFalse(failed["canUndo"])

    def test_step_1_is_undone_when_the_object_of_step_2_changes(self):
        relay = self.use_relay()
        report = faults.stuck_cron_job(self)
        original = self.get("CronJob", "report")["spec"]
        relay.at_write(1, Moment.AFTER, lambda: self.patch("Job", "report-1", {"spec": {"parallelism": 0}}))
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "failed", 1)
        self.assertEqual(self.get("CronJob", "report")["spec"], original)
        self.assertEqual(self.writes(), ["patch cronjobs report"] * 2)

    def test_a_replace_whose_create_is_forbidden_says_that_the_object_is_gone(self):
        relay = self.use_relay()
        run = faults.missing_key(self, immutable=True)["runId"]
        relay.at_write(2, Moment.BEFORE, self.allow)
        failed = self.assert_status(self.cli("apply", run, "--yes", "--set", "LOG_LEVEL=debug"), "failed", 1)
        self.assertEqual(failed["writes"][0]["state"], "half_applied")
        self.allow({"apiGroups": [""], "resources": ["configmaps"], "verbs": ["*"]})
        self.assert_status(self.cli("undo", run, "--yes"), "undone", 0)
        self.assertEqual(faults.settings_of(self), {"REGION": "north"})


class Stop(SafetyTest):
    def stop_during_the_first_write(self):
        relay = self.use_relay()
        report = faults.wrong_setting(self)

        def stop():
            process.interrupt()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.child.wait(STOP_SECONDS)

        relay.at_write(1, Moment.AFTER, stop)
        process = self.start("apply", report["runId"], "--yes")
        interruption = self.assert_status(process.finish(), "cancelled", 3)["interruption"]
        self.assertEqual(self.attempted_writes(), ["patch configmaps settings"])
        # Stop gives the read-back less than a second, which a busy server can miss.
        self.assertEqual(interruption["applied"] + interruption["uncertain"], ["apply_patch ConfigMap/settings"])
        interruption = self.cli("show", report["runId"]).report["interruption"]
        self.assertEqual([len(interruption[part]) for part in ("applied", "remaining", "uncertain")], [1, 1, 0])
        self.assertRegex(self.cli("show", report["runId"], output="text").stdout, r"(?s)(?=.*\bapply )(?=.*\bundo )")
        self.assertTrue(self.cli("runs").report["runs"][0]["interrupted"])
        return report

    def test_then_finish(self):
        report = self.stop_during_the_first_write()
        self.assertNotIn("interruption", self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0))
        self.assertEqual(self.writes(), ["patch configmaps settings", *faults.evictions_of(report["plan"])])

    def test_then_undo(self):
        self.assert_status(self.cli("undo", self.stop_during_the_first_write()["runId"], "--yes"), "undone", 0)
        self.assertEqual(faults.settings_of(self), faults.BAD_SETTINGS)
        self.assertEqual(self.writes(), ["patch configmaps settings"] * 2)

    def test_then_leave(self):
        report = self.cli("reject", self.stop_during_the_first_write()["runId"]).report
        self.assertNotIn("interruption", report)
        self.assertTrue(report["canUndo"])
        self.assertEqual(self.writes(), ["patch configmaps settings"])


class Kill(SafetyTest):
    def kill_at_first_write(self, stage, moment, *flags):
        self.relay = self.use_relay()
        run = stage(self)["runId"]
        self.relay.at_write(1, moment, lambda: process.kill(), drops=True)
        process = self.start("apply", run, "--yes", *flags)
        self.assertEqual(process.finish().code, -9)
        return run

    def test_a_step_whose_field_a_colleague_has_since_changed_is_uncertain(self):
        run = self.kill_at_first_write(faults.missing_key, Moment.AFTER, "--set", "LOG_LEVEL=debug")
        self.patch("ConfigMap", "settings", {"data": {"LOG_LEVEL": "info"}})
        self.assertEqual(len(self.cli("show", run).report["interruption"]["uncertain"]), 1)
        self.cli("undo", run, "--yes", "--partial")
        self.assertEqual(self.attempted_writes(), ["patch configmaps settings"])

    def test_a_step_is_uncertain_while_the_cluster_is_out_of_reach(self):
        run = self.kill_at_first_write(faults.paused_rollout, Moment.AFTER)
        self.relay.cut()
        self.assertEqual(len(self.cli("show", run).report["interruption"]["uncertain"]), 1)
        self.relay.reset()
        self.assertEqual(len(self.cli("show", run).report["interruption"]["applied"]), 1)

    def test_finish_checks_for_drift(self):
        run = self.kill_at_first_write(faults.paused_rollout, Moment.BEFORE)
        self.cli("show", run)
        self.patch("Deployment", "web", {"spec": {"replicas": 2}})
        self.assert_status(self.cli("apply", run, "--yes"), "awaiting_approval", 3)
        self.assertEqual(self.attempted_writes(), [])

    def test_finish_reads_back_once_more_for_a_write_that_landed_late(self):
        run = self.kill_at_first_write(faults.paused_rollout, Moment.BEFORE)
        self.assertEqual(len(self.cli("show", run).report["interruption"]["remaining"]), 1)
        self.patch("Deployment", "web", {"spec": {"paused": False}})
        self.apply_unvalidated({"runId": run})
        self.assertEqual(self.attempted_writes(), [])

    def test_finish_asks_again_for_a_secret(self):
        run = self.kill_at_first_write(faults.missing_secret, Moment.BEFORE, "--set", "PASSWORD=new-41d07c9e")
        self.assert_status(self.cli("apply", run, "--yes"), "needs_input", 3)
        self.assertEqual(self.attempted_writes(), [])
        self.apply_unvalidated({"runId": run}, "--set", "PASSWORD=new-41d07c9e")
        self.assertEqual(base64.b64decode(self.get("Secret", "login")["data"]["PASSWORD"]), b"new-41d07c9e")
