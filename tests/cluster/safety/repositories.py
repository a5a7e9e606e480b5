"""A clone with a remote, for the tests of `commit`."""
from __future__ import annotations

from harness import Json, Outcome
from records import RecordsTest


class RepositoryTest(RecordsTest):
    def make_clone(self, files: dict[str, str]) -> None:
        """`${NS}` in a file becomes the namespace."""
        self.clone = self.folder / "clone"
        for name, text in files.items():
            (self.clone / name).parent.mkdir(parents=True, exist_ok=True)
            (self.clone / name).write_bytes(text.replace("${NS}", self.ns).encode())
        self.git("init -q -b main && git add -A && git commit -q -m start && git init -q --bare -b main ../remote.git"
                 " && git remote add origin ../remote.git && git push -q -u origin main")

    def git(self, command: str) -> str:
        return self.shell(f"git {command}", self.clone)

    def plan_patch(self, target: str, patch: str) -> Json:
        """A plan at the gate that makes this strategic merge patch."""
        self.file("patch.yaml", patch)
        self.shell(f"kubectl patch {target} --patch-file patch.yaml --dry-run=server -o yaml > edited.yaml")
        return self.plan("edit", target, str(self.folder / "edited.yaml"))

    def commit(self, report: Json, *flags: str, within: str = "") -> Outcome:
        return self.cli("commit", report["runId"], "--repo", str(self.clone / within), *flags)

    def files_changed_on(self, branch: str) -> dict[str, str]:
        names = self.git(f"diff --name-only {branch}^ {branch}").splitlines()
        return {name: self.git(f"cat-file blob '{branch}:{name}'") for name in names}
