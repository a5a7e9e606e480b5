"""The source edit on repositories as teams keep them. The layouts are in layouts/, with their form in its README."""
from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import yaml
from harness import Json
from repositories import RepositoryTest

HERE = Path(__file__).resolve().parent
# Leaves the marks of Argo CD, which is not running.
AS_ARGO = """as_argo() {
  kubectl annotate --local -f - -o yaml "argocd.argoproj.io/tracking-id=${NS}_$1:apps/Deployment:$NS/$2" |
    kubectl apply --field-manager argocd-controller -f -
}
"""


class Layouts(RepositoryTest):
    def check(self, layout: Json) -> None:
        def stored(text: str) -> str:
            return text.replace("\n", "\r\n") if layout.get("crlf") else text

        files = {name: layout.get("bom", False) * "\ufeff" + stored(text) for name, text in layout["files"].items()}
        self.make_clone(files)
        for kind in layout.get("kinds", []):
            self.define(kind)
        self.shell(AS_ARGO + layout["deploy"], self.clone)
        target = self.shell(f"echo {layout['object']}").strip()
        outcome = self.commit(self.plan_patch(target, yaml.safe_dump(layout["patch"])), "--yes",
                              within=layout.get("within", ""))
        for secret in layout.get("secrets", []):
            self.assertNotIn(secret, outcome.stdout + outcome.stderr)
        if "refuses" in layout:
            self.assert_refused(outcome, layout["refuses"])
            self.assertEqual(self.git("branch --list 'podwright/*'"), "")
            return
        report = self.assert_status(outcome, "committed" if layout["edits"] else "in_source", 0)
        expected = {}
        for edit in layout["edits"]:
            text = expected.get(edit["file"], files[edit["file"]])
            self.assertEqual(text.count(stored(edit["old"])), 1, "the layout has to name one place")
            expected[edit["file"]] = text.replace(stored(edit["old"]), stored(edit["new"]))
        self.assertEqual(self.files_changed_on(report["branch"]) if expected else {},
                         {name: text.replace("${NS}", self.ns) for name, text in expected.items()})
        self.assertRegex(" ".join(report["derived"] + report["notes"]), layout.get("says", "^$"))


def case_for(layout: Json) -> Callable[[Layouts], None]:
    return lambda test: test.check(layout)


for path in sorted((HERE / "layouts").glob("*.yaml")):
    for each in yaml.safe_load(path.read_text())["layouts"]:
        setattr(Layouts, f"test_{path.stem}_{each['name']}".replace("-", "_"), case_for(each))
