"""From a bad commit to a merged fix, on real parts. Needs `lab argocd`, `lab apps gitea`, and `run --argocd`."""
import base64
import json
import os
import re
import subprocess
import unittest
import urllib.request

from harness import SafetyTest, wait_for
from lab import KUBECTL

PASSWORD = "plum-Harbor-7731"
GITEA = """
apiVersion: v1
kind: Pod
metadata: {name: gitea}
spec:
  terminationGracePeriodSeconds: 1
  containers:
  - name: gitea
    image: gitea/gitea
    command: [sh, -ec]
    args:
    - |
      printf '[database]\\nDB_TYPE = sqlite3\\n[security]\\nINSTALL_LOCK = true\\n' >/data/app.ini
      printf '[server]\\nDISABLE_SSH = true\\n' >>/data/app.ini
      gitea -c /data/app.ini migrate
      gitea -c /data/app.ini admin user create --admin --username team --email team@example.com --password PASSWORD
      exec gitea -c /data/app.ini web
    readinessProbe: {httpGet: {path: /api/healthz, port: 3000}, periodSeconds: 1}
    volumeMounts: [{name: data, mountPath: /data}]
  volumes: [{name: data, emptyDir: {}}]
""".replace("PASSWORD", PASSWORD)
TEMPLATE = """apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: api
        image: {{ .Values.api.image }}
"""
VALUES = "# Production.\napi:\n  image: nginx:1.27 # bumped by the release job\n"


@unittest.skipUnless("PODWRIGHT_ARGOCD" in os.environ, "needs --argocd")
class WholeWay(SafetyTest):
    slow = True

    def start_gitea(self):
        """Argo CD reaches it at the pod's address, and the user through a forwarded port."""
        self.kubectl("apply", "-f", "-", stdin=GITEA)
        self.kubectl("wait", "--for", "condition=Ready", "pod/gitea", "--timeout", "170s")
        forward = self.enterContext(subprocess.Popen(
            [KUBECTL, "--kubeconfig", self.lab.kubeconfig, "-n", self.ns, "port-forward", "pod/gitea", ":3000"],
            stdout=subprocess.PIPE, text=True))
        self.addCleanup(forward.kill)
        self.address = re.search(r"127\.0\.0\.1:\d+", forward.stdout.readline())[0]
        self.ask_gitea("user/repos", {"name": "shop", "default_branch": "main"})
        return f"http://{self.get('Pod', 'gitea')['status']['podIP']}:3000/team/shop.git"

    def ask_gitea(self, path, body):
        request = urllib.request.Request(f"http://{self.address}/api/v1/{path}", json.dumps(body).encode(), {
            "Content-Type": "application/json",
            "Authorization": "Basic " + base64.b64encode(f"team:{PASSWORD}".encode()).decode()})
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
                return reply.status
        except urllib.error.HTTPError:
            return None

    def state_of_application(self):
        status = self.lab.send("GET", self.application).get("status", {})
        sync = status.get("sync", {})
        return sync.get("revision"), sync.get("status"), status.get("health", {}).get("status")

    def test_a_bad_commit_is_repaired_committed_merged_and_resumed(self):
        repository, clone = self.start_gitea(), self.folder / "clone"
        self.file("clone/chart/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
        self.file("clone/chart/values.yaml", "api: {image: nginx}")
        self.file("clone/chart/templates/api.yaml", TEMPLATE)
        self.file("clone/chart/values-prod.yaml", VALUES)
        self.file("clone/chart/values-staging.yaml", VALUES)
        self.shell("git init -q -b main && git add . && git commit -q -m shop && git remote add origin "
                   f"http://team:{PASSWORD}@{self.address}/team/shop.git && git push -q -u origin main", clone)
        policy = {"automated": {"selfHeal": True}}
        self.application = f"/apis/argoproj.io/v1alpha1/namespaces/argocd/applications/{self.ns}"
        self.lab.send("POST", self.application.rsplit("/", 1)[0], {
            "apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": self.ns},
            "spec": {"project": "default", "syncPolicy": policy,
                     "source": {"repoURL": repository, "path": "chart", "targetRevision": "main",
                                "helm": {"valueFiles": ["values-prod.yaml"]}},
                     "destination": {"server": "https://kubernetes.default.svc", "namespace": self.ns}}})
        self.addCleanup(self.lab.send, "DELETE", self.application)
        wait_for("the first sync", lambda: self.state_of_application()[1:] == ("Synced", "Healthy"))

        # A colleague pushes it, so the user's clone is behind.
        self.shell("git clone -q \"$(git -C clone remote get-url origin)\" other && cd other"
                   " && sed -i s/1.27/9.99/ chart/values-prod.yaml && git commit -qam bump && git push -q")
        report = self.diagnose("--symptom", "the release of api does not come up", steps=["apply_patch", "apply_patch"])
        self.assertEqual([step["target"]["kind"] for step in report["plan"]["steps"]], ["Application", "Deployment"])
        change = report["recentChanges"][0]
        self.assertEqual((change["by"], change["fields"][0]["from"], change["fields"][0]["to"]),
                         ("argocd-controller", "nginx:1.27", "nginx:9.99"))
        self.assert_status(self.cli("apply", report["runId"], "--yes"), "resolved", 0)
        wait_for("the comparison", lambda: self.state_of_application()[1] == "OutOfSync")
        self.assert_refused(self.cli("plan", "resume", report["runId"]), "resuming would undo the repair")

        pushed = self.cli("commit", report["runId"], "--repo", str(clone), "--yes", "--push")
        done = self.assert_status(pushed, "committed", 0)
        self.assertNotIn(PASSWORD, pushed.stdout + pushed.stderr)
        self.assertEqual([file["path"] for file in done["files"]], ["chart/values-prod.yaml"])
        self.assertRegex(done["pullRequest"], rf"^http://.*/team/shop/.*{done['branch']}$")
        wait_for("the pull request", lambda: self.ask_gitea(
            "repos/team/shop/pulls", {"title": "Fix", "head": done["branch"], "base": "main"}))
        wait_for("the merge", lambda: self.ask_gitea("repos/team/shop/pulls/1/merge", {"Do": "merge"}), 2)
        self.assert_status(self.cli("commit", report["runId"], "--repo", str(clone), "--yes"), "in_source", 0)
        self.assertEqual(self.shell("git show origin/main:chart/values-prod.yaml", clone), VALUES)

        merged = self.shell("git rev-parse origin/main", clone).strip()
        wait_for("Argo CD to read the merge", lambda: self.state_of_application()[:2] == (merged, "Synced"))
        self.assert_status(self.cli("apply", self.plan("resume", report["runId"])["runId"], "--yes"), "resolved", 0)
        self.assertEqual(self.lab.send("GET", self.application)["spec"]["syncPolicy"], policy)
        self.assertEqual(self.state_of_application(), (merged, "Synced", "Healthy"))
