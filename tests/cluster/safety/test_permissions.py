"""What the user may do, and what the context allows, is settled before the first write."""
import faults
import lab
from harness import SafetyTest, wait_for

WRITE_CONFIG_MAPS = {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["patch", "update"]}


class Permissions(SafetyTest):
    def test_a_permission_lost_for_a_later_step_stops_the_first(self):
        report = faults.wrong_setting(self, replicas=1)
        self.allow(WRITE_CONFIG_MAPS)
        outcome = self.cli("apply", report["runId"], "--yes")
        self.assertIn(outcome.report["status"], ("failed", "awaiting_approval"))
        self.assertEqual(self.attempted_writes(), [])

    def test_revoked_credentials_write_nothing_and_the_plan_waits(self):
        report = faults.paused_rollout(self)
        self.lab.send("DELETE", lab.path_of("ServiceAccount", "lab-system", self.ns))

        def is_refused():
            try:
                self.lab.text("GET", "/version", token=self.token)
            except lab.ApiError as error:
                return error.code == 401

        wait_for("the server to forget the token", is_refused)
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "failed", 1)
        self.assertTrue(self.get("Deployment", "web")["spec"]["paused"])
        self.write_kubeconfig(token=self.lab.create_account(self.ns))
        self.apply_unvalidated(report, "--plan", report["plan"]["id"])
        self.assertEqual(self.writes(), ["patch deployments web"])

    def test_a_user_who_may_not_write_gets_a_local_diff(self):
        self.allow()
        report = faults.paused_rollout(self)
        step = report["plan"]["steps"][0]
        self.assertEqual(step["check"], "not_permitted")
        self.assertRegex(step["diff"], r"(?m)^- +paused: true")
        self.assertEqual(self.cli("export", report["runId"]).code, 0)
        self.assertNotEqual(self.cli("apply", report["runId"], "--yes").code, 0)
        self.assertEqual(self.attempted_writes(), [])

    def test_a_create_that_the_user_could_not_delete_says_that_it_stays(self):
        self.allow({**WRITE_CONFIG_MAPS, "verbs": ["create"]})
        step = self.edit(faults.missing_config_map(self), "--set", "LOG_LEVEL=debug")["plan"]["steps"][0]
        self.assertEqual((step["check"], step["undoable"]), ("dry_run", "never"))
        self.assertRegex(step["undoNote"], "delete")

    def test_a_replace_that_could_only_delete_does_not_begin(self):
        report = self.edit(faults.missing_key(self, immutable=True), "--set", "LOG_LEVEL=debug")
        self.allow({**WRITE_CONFIG_MAPS, "verbs": ["delete"]})
        self.assertNotEqual(self.cli("apply", report["runId"], "--yes").code, 0)
        self.assertEqual(self.attempted_writes(), [])


class NarrowReads(SafetyTest):
    slow = True

    def unread(self, report):
        return " | ".join(entry["what"] for entry in report["unread"])

    def test_the_owner_of_one_namespace_repairs_it_and_is_told_why_all_will_not_do(self):
        self.confine("admin")
        report = faults.wrong_setting(self, replicas=1)
        everything = self.assert_status(self.cli("diagnose", "-A"), "cannot_diagnose", 3)
        self.assertEqual(everything["findings"], [])
        self.assertIn("with -n", everything["unread"][0]["why"])
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0)

    def test_a_viewer_learns_of_a_missing_secret_from_the_kubelet_alone(self):
        self.confine("view")
        self.create({"kind": "Secret", "metadata": {"name": "there"}, "stringData": {"TOKEN": "unseen-value"}},
                    *(faults.deployment(faults.pod_spec(envFrom=[{"secretRef": {"name": name}}]), name)
                      for name in ("there", "absent")))
        self.wait_until_ready("there")

        def diagnosed():
            report = self.cli("diagnose", "-n", self.ns).report
            return any(finding["rule"] == "missing-reference" for finding in report["findings"]) and report

        report = wait_for("the finding", diagnosed, longest_pause=2)
        self.assertEqual([finding["rootCause"]["name"] for finding in report["findings"]], ["absent"])
        self.assertIn("Secret objects", self.unread(report))
        self.delete("Deployment", "absent")
        wait_for("its pod to go", lambda: len(self.pods()) == 1)
        self.assertIn("Secret objects", self.unread(self.assert_status(self.cli("diagnose", "-n", self.ns), "healthy")))

    def test_a_viewer_gets_the_schedulers_word_without_nodes(self):
        self.confine("view")
        self.create(faults.deployment({**faults.pod_spec(), "nodeSelector": {"disk": "none"}}))
        wait_for("the scheduler", lambda: [pod for pod in self.pods() if pod["status"].get("conditions")])
        report = self.assert_status(self.cli("diagnose", "-n", self.ns), "cannot_diagnose", 3)
        self.assertIn("didn't match", report["findings"][0]["summary"])
        self.assertIn("Node objects", self.unread(report))

    def test_without_events_or_logs_a_wrong_image_is_still_repaired(self):
        self.confine(without=("events", "pods/log"))
        report = faults.wrong_image(self)
        self.assertIn("Event objects", self.unread(report))
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0)

    def test_without_logs_a_crash_gets_no_invented_cause(self):
        faults.wrong_setting(self, replicas=1)
        self.confine(without=("pods/log",))
        report = self.assert_status(self.cli("diagnose", "-n", self.ns), "cannot_diagnose", 3)
        self.assertEqual([finding["rule"] for finding in report["findings"]], ["unexplained"])
        self.assertIn("log of", self.unread(report))

    def test_without_pods_nothing_is_healthy(self):
        self.confine(without=("pods",))
        self.assertIn("Pod objects", self.unread(self.assert_status(self.cli("diagnose", "-n", self.ns),
                                                                    "cannot_diagnose", 3)))

    def test_validation_waits_for_logs_that_the_diagnosis_could_read(self):
        report = faults.wrong_setting(self, replicas=1)
        self.confine(without=("pods/log",))
        process = self.start("apply", report["runId"], "--yes")
        process.wait_for_output("container app to be readable")
        process.interrupt()
        self.assert_status(process.finish(), "cancelled", 3)


class ReadOnly(SafetyTest):
    def assert_only_reads(self, report):
        self.assertEqual(report["plan"]["steps"][0]["check"], "read_only")
        self.assertRegex(report["plan"]["steps"][0]["diff"], r"(?m)^- +paused: true")
        self.cli("edit", report["runId"], *self.step_flags(self.proposal(report)))
        self.assertEqual(self.cli("export", report["runId"]).code, 0)
        self.assertNotEqual(self.cli("apply", report["runId"], "--yes").code, 0)
        self.assertEqual({request.verb for request in self.requests()} - {"get", "watch"}, {"list"})

    def test_by_flag(self):
        self.assert_only_reads(faults.paused_rollout(self, "--read-only"))

    def test_by_setting(self):
        self.write_settings({"lab": {"readOnly": True}})
        self.assert_only_reads(faults.paused_rollout(self))

    def test_a_setting_made_later_stops_apply_and_undo(self):
        report = faults.paused_rollout(self)

        def assert_refused(command):
            self.write_settings({"lab": {"readOnly": True}})
            earlier = len(self.requests())
            self.assertNotEqual(self.cli(command, report["runId"], "--yes").code, 0)
            self.assertLessEqual({request.verb for request in self.requests()[earlier:]}, {"get", "list", "watch"})
            self.write_settings({})

        assert_refused("apply")
        self.apply_unvalidated(self.edit(report, *self.step_flags(self.proposal(report))))
        assert_refused("undo")

    def test_a_misspelt_setting_stops_the_run(self):
        report = faults.paused_rollout(self)
        self.write_settings({"lab": {"readonly": True}})
        error = self.assert_status(self.cli("apply", report["runId"], "--yes"), "failed", 1)["error"]
        self.assertIn("readonly", str(error))
        self.assertEqual(self.attempted_writes(), [])


class Protected(SafetyTest):
    def assert_needs_its_name(self, context):
        self.write_kubeconfig(context)
        report = faults.paused_rollout(self)
        self.assertEqual(report["plan"]["policy"], {**report["plan"]["policy"], "protected": True,
                                                    "automaticUndo": False})

        def assert_refused(command, writes):
            self.assertEqual(self.cli(command, report["runId"], "--yes").code, 2)
            self.assertEqual(self.cli(command, report["runId"], "--yes", "--confirm-context", "lab").code, 2)
            self.assertEqual(self.writes(), writes)

        assert_refused("apply", [])
        self.apply_unvalidated(report, "--confirm-context", context)
        assert_refused("undo", ["patch deployments web"])
        self.assert_status(self.cli("undo", report["runId"], "--yes", "--confirm-context", context), "undone", 0)
        self.assertTrue(self.get("Deployment", "web")["spec"]["paused"])

    def test_by_name(self):
        self.assert_needs_its_name("eu-prod-1")

    def test_by_setting(self):
        self.write_settings({"staging": {"protected": True}})
        self.assert_needs_its_name("staging")
