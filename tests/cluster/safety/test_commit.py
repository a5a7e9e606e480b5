"""What `commit` does to a clone, and what it leaves alone."""
import shutil

import faults
import yaml
from repositories import RepositoryTest

SETTINGS = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\ndata:\n  POOL: '2'\n"
FIXED = SETTINGS.replace("'2'", "'8'")


class Commit(RepositoryTest):
    def stage(self, **more):
        self.make_clone({"settings.yaml": SETTINGS, "notes.txt": "one\n", **more})
        self.shell("kubectl apply -f settings.yaml", self.clone)
        return self.plan_patch("cm/settings", "data: {POOL: '8'}")

    def state_of_clone(self):
        return self.git("status --porcelain --branch && git diff && git diff --cached && git stash list && cat *.*")

    def test_a_repair_becomes_a_commit_with_its_cause_and_evidence(self):
        web = {"apiVersion": "apps/v1", **faults.deployment(faults.pod_spec(image=faults.BAD_IMAGE))}
        self.make_clone({"web.yaml": yaml.safe_dump(web)})
        self.shell("kubectl apply -f web.yaml", self.clone)
        report = self.edit(self.diagnose(steps=["apply_patch"]), "--set", f"image={faults.GOOD_IMAGE}")
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0)
        done = self.assert_status(self.commit(report, "--yes"), "committed", 0)
        self.assertEqual(self.files_changed_on(done["branch"]),
                         {"web.yaml": yaml.safe_dump(web).replace(faults.BAD_IMAGE, faults.GOOD_IMAGE)})
        message = self.git(f"log -1 --format=%B {done['branch']}")
        self.assertEqual(message.splitlines()[0], "Set image of Deployment/web to busybox:1.36")
        self.assertIn(" ".join(report["findings"][0]["summary"].split()), " ".join(message.split()))
        self.assertRegex(message, r"Evidence:\n- Deployment/web")
        self.assertEqual(self.git("ls-remote --heads origin 'podwright/*'"), "")

        self.assert_status(self.cli("undo", report["runId"], "--yes"), "undone", 0)
        self.assert_refused(self.commit(report, "--yes"), "has no change for a source")

    def test_nothing_is_committed_without_approval(self):
        report = self.stage()
        self.assertEqual(self.commit(report).code, 2)
        shown = self.assert_status(self.commit(report, "--preview"), "previewed", 0)
        self.assertIn("-  POOL: '2'\n+  POOL: '8'\n", shown["files"][0]["diff"])
        self.assertEqual(self.git("branch --format='%(refname:short)'"), "main\n")

    def test_a_dirty_working_tree_stays_as_it_is(self):
        report = self.stage()
        self.git("status && echo '# mine' >> settings.yaml && echo two >> notes.txt "
                 "&& git add notes.txt && touch new.txt")
        before = self.state_of_clone()
        done = self.assert_status(self.commit(report, "--yes"), "committed", 0)
        self.assertEqual(self.state_of_clone(), before)
        self.assertEqual(self.files_changed_on(done["branch"]), {"settings.yaml": FIXED})
        self.assertIn("uncommitted changes to settings.yaml", done["notes"][0])

    def test_a_missing_tool_is_named(self):
        report = self.stage(**{"kustomization.yaml": "resources: [settings.yaml]\n"})
        tools = self.folder / "bin"
        tools.mkdir()
        self.path = str(tools)
        self.assert_refused(self.commit(report, "--yes"), "git is needed.*data.POOL of ConfigMap/settings to 8")
        (tools / "git").symlink_to(shutil.which("git"))
        self.assert_refused(self.commit(report, "--yes"), "kustomize is needed")
        self.assertEqual(self.git("branch --list 'podwright/*'"), "")

    def test_a_rejected_push_keeps_the_commit_for_the_next_try(self):
        report = self.stage()
        hook = self.folder / "remote.git/hooks/pre-receive"
        hook.write_text("#!/bin/sh\necho 'the repository is frozen'; exit 1\n")
        hook.chmod(0o755)
        rejected = self.commit(report, "--yes", "--push")
        self.assert_refused(rejected, "The commit is kept, on the branch podwright/.*the repository is frozen")
        self.assertEqual(self.files_changed_on(rejected.report["branch"]), {"settings.yaml": FIXED})

        hook.write_text("#!/bin/sh\necho 'Open one at:'; echo '  https://git.example/shop/pulls/new/fix'\n")
        done = self.assert_status(self.commit(report, "--yes", "--push"), "committed", 0)
        self.assertEqual((done["commit"], done["pullRequest"]),
                         (rejected.report["commit"], "https://git.example/shop/pulls/new/fix"))
        self.assertEqual(self.git(f"ls-remote origin {done['branch']}").split()[0], done["commit"])

    def test_after_the_branch_has_moved_the_fix_goes_on_top_and_the_earlier_one_stays(self):
        report = self.stage()
        first = self.assert_status(self.commit(report, "--yes"), "committed", 0)
        self.shell("git clone -q remote.git other && cd other "
                   "&& echo two >> notes.txt && git commit -qam two && git push -q")
        second = self.assert_status(self.commit(report, "--yes"), "committed", 0)
        self.assertEqual(second["branch"], first["branch"] + "-2")
        self.assertEqual(self.git(f"log -1 --format=%s {second['branch']}^"), "two\n")
        self.assertEqual(self.git(f"rev-parse {first['branch']}").strip(), first["commit"])
        self.assertIn("Your main differs from the one on origin", second["notes"][0])
        self.assertEqual(self.git("log -1 --format=%s main"), "start\n")

    def test_a_branch_that_moves_before_the_approval_refuses_it(self):
        report = self.stage(**{"kustomization.yaml": "resources: [settings.yaml]\n"})
        # It moves while the proof is rendered.
        tool = self.file("bin/kustomize", f"""#!/bin/sh
cd {self.clone} && git commit -q --allow-empty -m moved && git push -q && cd - >/dev/null && exec kubectl kustomize .
""")
        self.shell(f"chmod +x {tool}")
        self.path = f"{self.folder / 'bin'}:{self.path}"
        self.assert_refused(self.commit(report, "--yes"), "Nothing was committed: main has moved")
        self.assertEqual(self.git("branch --list 'podwright/*'"), "")

    def test_the_commit_is_signed_as_the_user_has_set(self):
        report = self.stage()
        signer = self.file("signer", """#!/bin/sh
cat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2
printf -- '-----BEGIN PGP SIGNATURE-----\\n\\nlab\\n-----END PGP SIGNATURE-----\\n'
""")
        self.git(f"config commit.gpgSign true && git config gpg.program {signer} && chmod +x {signer}")
        done = self.assert_status(self.commit(report, "--yes"), "committed", 0)
        self.assertIn("gpgsig -----BEGIN PGP SIGNATURE", self.git(f"cat-file commit {done['commit']}"))

    def test_a_secret_is_never_committed(self):
        self.make_clone({"login.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\n"})
        report = faults.rejected_password(self, "old-Harbor-7731")
        self.apply_unvalidated(report, "--set", "PASSWORD=new-Meadow-4410")
        refused = self.commit(report, "--yes")
        self.assert_refused(refused, "holds a secret, which is never committed")
        self.assertNotIn("Meadow", refused.stdout)

    def test_a_folder_that_is_no_clone_is_named(self):
        report = self.stage()
        self.assert_refused(self.commit(report, "--yes", within="../DATA"), "is not in a Git clone")
        self.assert_refused(self.commit(report, "--yes", within="absent"), "There is no folder")
