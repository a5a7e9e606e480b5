"""An object that holds a secret outlives an interruption between the halves of its replacement."""
import signal
import subprocess
from base64 import b64decode

import faults
from harness import Json, SafetyTest
from lab import KUBECTL, PATIENCE_SECONDS, path_of
from relay import Moment

OLD, NEW = "plum-Harbor-7731", "quince-Meadow-4410"


class SafeCopy(SafetyTest):
    def stage(self) -> Json:
        self.relay = self.use_relay()
        self.create({"kind": "Secret", "metadata": {"name": "login"}, "immutable": True, "stringData": {"TOKEN": OLD}},
                    faults.needs_key("secretKeyRef", "login", "PASSWORD"))
        report = self.diagnose(steps=["replace"])
        self.assertIn("podwright-copy-", " ".join(report["plan"]["steps"][0]["notes"]))
        return report

    def interrupt_after_the_delete(self, report: Json, number: int) -> None:
        def interrupt() -> None:
            process.child.send_signal(number)
            process.child.wait()

        self.relay.reset()
        self.relay.at_write(2, Moment.AFTER, interrupt, drops=True)
        process = self.start("apply", report["runId"], "--yes", "--set", f"PASSWORD={NEW}")
        process.finish()
        self.relay.reset()
        self.assertIsNone(self.get("Secret", "login"))
        self.assertIn("podwright-copy-", " ".join(self.cli("show", report["runId"]).report["reminders"]))

    def assert_only_login(self, **values: str) -> None:
        [secret] = self.lab.send("GET", path_of("Secret", self.ns))["items"]
        self.assertEqual(secret["metadata"]["name"], "login")
        self.assertEqual({key: b64decode(value).decode() for key, value in secret["data"].items()}, values)
        self.assertNotIn(OLD.encode(), (self.data_folder / "runs.db").read_bytes())

    def test_finish_after_a_kill_with_a_value_as_an_editor_saves_it(self) -> None:
        report = self.stage()
        self.interrupt_after_the_delete(report, signal.SIGKILL)
        self.apply_unvalidated(report, "--set-file", "PASSWORD=" + self.file("value", f"\ufeff{NEW}\r\n"))
        self.assert_only_login(TOKEN=OLD, PASSWORD=NEW)
        self.assert_status(self.cli("undo", report["runId"], "--yes"), "undone", 0)
        self.assert_only_login(TOKEN=OLD)

    def test_undo_after_a_closed_terminal(self) -> None:
        report = self.stage()
        self.interrupt_after_the_delete(report, signal.SIGHUP)
        self.assertEqual(self.assert_status(self.cli("undo", report["runId"], "--yes"), "undone", 0)["reminders"], [])
        self.assert_only_login(TOKEN=OLD)

    def test_a_whole_run_leaves_no_copy_and_takes_several_lines_exactly(self) -> None:
        key = f"-----BEGIN KEY-----\n{NEW}\n-----END KEY-----\n"
        self.apply_unvalidated(self.stage(), "--set-file", "PASSWORD=" + self.file("value", key))
        self.assert_only_login(TOKEN=OLD, PASSWORD=key)

    def test_the_exported_script_keeps_a_copy_too(self) -> None:
        script = self.file("fix.sh", self.cli("export", self.stage()["runId"], output="text").stdout)
        subprocess.run(["dash", script], check=True, stdout=subprocess.DEVNULL, timeout=PATIENCE_SECONDS,
                       env={"PATH": f"{KUBECTL.parent}:/usr/bin:/bin", "KUBECONFIG": str(self.kubeconfig),
                            "HOME": str(self.folder), "PODWRIGHT_PASSWORD": NEW})
        self.assertRegex(self.writes()[0], "^create secrets podwright-copy-")
        self.assert_only_login(TOKEN=OLD, PASSWORD=NEW)

    def test_without_the_right_to_keep_a_copy_nothing_is_deleted(self) -> None:
        report = self.stage()
        self.allow({"apiGroups": [""], "resources": ["secrets"], "verbs": ["create"]},
                   {"apiGroups": [""], "resources": ["secrets"], "verbs": ["delete"], "resourceNames": ["login"]})
        refused = self.cli("apply", report["runId"], "--yes", "--set", f"PASSWORD={NEW}").report
        self.assertIn("A copy cannot be kept", refused["error"]["message"])
        self.assert_status(self.cli("diagnose", "-n", self.ns), "advice_only")
        self.assertEqual(self.attempted_writes(), [])
