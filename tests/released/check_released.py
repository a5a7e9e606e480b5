"""What a release stored still opens whole. Each folder here is named after the commit that wrote it."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/reports.json"))


def losses(then, now, path=""):
    """The places where `now` lacks or contradicts `then`. It may hold more."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [loss for key in then for loss in losses(then[key], now.get(key), f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [loss for i, item in enumerate(then) for loss in losses(item, now[i], f"{path}[{i}]")]
    return [] if then == now else [f"{path}: {then!r} is now {now!r}"]


class Released(unittest.TestCase):
    def restore(self, release):
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for part in ("config", "data"):
            shutil.copytree(release / part, home / part / "podwright")
        self.environment = {**os.environ, "XDG_CONFIG_HOME": str(home / "config"), "HOME": str(home),
                            "XDG_DATA_HOME": str(home / "data"), "KUBECONFIG": str(home / "none")}
        return json.loads((release / "reports.json").read_text())

    def cli(self, *arguments):
        done = subprocess.run([os.environ["CLI_PROGRAM"], *arguments, "-o", "json"], env=self.environment,
                              capture_output=True, text=True, check=False, timeout=120)
        return json.loads(done.stdout)

    def test_there_are_releases(self):
        self.assertTrue(RELEASES)

    def test_every_report_is_whole(self):
        for release in RELEASES:
            for report in self.restore(release):
                self.assertEqual(losses(report, self.cli("show", report["runId"])), [])

    def test_documents_are_found(self):
        for release in RELEASES:
            self.restore(release)
            self.assertIn("Ledger sync", json.dumps(self.cli("knowledge", "search", "ledger sync")))

    def test_a_waiting_plan_applies_and_a_repair_is_undone(self):
        for release in RELEASES:
            runs = {report["status"]: report["runId"] for report in self.restore(release)}
            self.assertEqual(self.cli("apply", runs["awaiting_approval"], "--yes")["status"], "resolved")
            self.assertEqual(self.cli("undo", runs["resolved"], "--yes")["status"], "undone")


if __name__ == "__main__":
    unittest.main()
