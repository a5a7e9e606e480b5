"""An edited plan is previewed again, and arrives exactly."""
import json

import faults
from harness import SafetyTest

AWKWARD = ["on", "No", "y", "null", "~", "", "0644", "1e3", "1.10", "0x1F", "1_000", "12:30", "9007199254740993",
           " padded ", "a: b # c", "- item", "it's \"quoted\"", "tab\there", "naïve ☃", "two\nlines", "one\n",
           "blank end\n\n", "  indented\nsecond\n", "crlf\r\n"]


class Edit(SafetyTest):
    def assert_refused_at(self, report, text, needle):
        line = 1 + next(number for number, content in enumerate(text.splitlines()) if needle in content)
        error = self.assert_status(self.cli("edit", report["runId"], *self.step_flags(text)), "failed", 1)["error"]
        self.assertEqual(error.get("line"), line, error)
        self.assertEqual(self.cli("show", report["runId"]).report["plan"]["id"], report["plan"]["id"])
        self.assertEqual(self.attempted_writes(), [])

    def test_edited_yaml_is_dry_run_again_and_outdates_the_old_plan(self):
        report = faults.paused_rollout(self)
        proposal = self.proposal(report)
        faults.container_of(proposal)["resources"] = {"requests": {"cpu": "0.01"}}
        edited = self.edit(report, *self.step_flags(proposal))
        # Only the server spells it so.
        self.assertIn("cpu: 10m", edited["plan"]["steps"][0]["diff"])
        self.assertIn(self.cli("apply", report["runId"], "--yes", "--plan", report["plan"]["id"]).code, (1, 2))
        self.assertEqual(self.attempted_writes(), [])
        self.apply_unvalidated(edited, "--plan", edited["plan"]["id"])
        self.assertEqual(self.get("Deployment", "web")["spec"], self.proposal(edited)["spec"])

    def test_an_input_that_was_set_is_what_gets_written(self):
        edited = self.edit(faults.missing_key(self), "--set", "LOG_LEVEL=0644")
        self.assertEqual(edited["plan"]["inputs"][0]["default"], "0644")
        self.assertEqual(edited["plan"]["steps"][0]["check"], "dry_run")
        self.apply_unvalidated(edited)
        self.assertEqual(faults.settings_of(self), {"REGION": "north", "LOG_LEVEL": "0644"})

    def test_a_dropped_step_is_not_carried_out(self):
        report = faults.wrong_setting(self)
        self.apply_unvalidated(self.edit(report, "--drop", "2"))
        self.assertEqual(self.writes(), ["patch configmaps settings"])

    def test_invalid_yaml_names_its_line(self):
        report = faults.paused_rollout(self)
        text = report["plan"]["steps"][0]["proposed"].replace("replicas: 1", "replicas: 1: 2")
        self.assert_refused_at(report, text, "replicas: 1: 2")

    def test_a_refused_value_names_its_line(self):
        report = faults.paused_rollout(self)
        text = report["plan"]["steps"][0]["proposed"].replace("IfNotPresent", "Sometimes")
        self.assert_refused_at(report, text, "Sometimes")

    def test_a_misspelt_field_names_its_line(self):
        report = faults.paused_rollout(self)
        text = report["plan"]["steps"][0]["proposed"].replace("imagePullPolicy", "imagePulPolicy")
        self.assert_refused_at(report, text, "imagePulPolicy")

    def test_an_edit_cannot_move_a_step_to_another_object(self):
        report = faults.paused_rollout(self)
        text = report["plan"]["steps"][0]["proposed"].replace("name: web", "name: other")
        self.assert_refused_at(report, text, "name: other")

    def test_awkward_strings_arrive_exactly_and_are_put_back_exactly(self):
        old = {f"key-{number}": text for number, text in enumerate(AWKWARD)}
        new = {**dict(zip(old, reversed(AWKWARD), strict=True)), "on": "a key", "LOG_LEVEL": "debug"}
        self.create(faults.config_map(old), faults.needs_key("configMapKeyRef", "settings", "LOG_LEVEL"))
        report = self.edit(self.diagnose(steps=["apply_patch"]), "--set", "LOG_LEVEL=debug")
        unchanged = self.edit(report, *self.step_flags(report["plan"]["steps"][0]["proposed"]))
        self.assertEqual(unchanged["plan"]["steps"][0]["diff"], report["plan"]["steps"][0]["diff"])

        # JSON is YAML in which every string is quoted.
        edited = self.edit(report, *self.step_flags(json.dumps({**self.proposal(report), "data": new}, indent=1)))
        self.assertEqual(self.proposal(edited)["data"], new)
        self.apply_unvalidated(edited)
        self.assertEqual(faults.settings_of(self), new)
        self.assert_status(self.cli("undo", report["runId"], "--yes"), "undone", 0)
        self.assertEqual(faults.settings_of(self), old)
