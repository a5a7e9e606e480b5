"""The base of the safety tests: a namespace, an audited user and a home folder for each test."""
from __future__ import annotations

import json
import os
import secrets
import signal
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

import yaml
from lab import KUBECTL, PATIENCE_SECONDS, Json, Lab, Request, is_hand_back, is_write, path_of, wait_for
from relay import Relay

__all__ = ["Json", "Outcome", "Process", "SafetyTest", "wait_for"]

READ_EVERYTHING = {"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list", "watch"]}


@dataclass
class Outcome:
    """What one call of podwright-cli printed."""

    code: int
    stdout: str
    stderr: str

    @property
    def events(self) -> list[Json]:
        return [json.loads(line) for line in self.stdout.splitlines()]

    @property
    def report(self) -> Json:
        """The report, from `-o json` or from the last event of `-o jsonl`."""
        try:
            printed = json.loads(self.stdout)
        except ValueError:
            if not self.stdout.startswith('{"'):
                raise AssertionError(f"no report in {self}") from None
            printed = self.events[-1]
        return printed["data"] if printed.get("type") == "RUN_COMPLETE" else printed


class Process:
    """A running podwright-cli. It prints to files, so it never blocks on a pipe that nobody reads."""

    def __init__(self, command: list[str], env: dict[str, str], folder: Path) -> None:
        self.stdout, self.stderr = folder / "stdout", folder / "stderr"
        with self.stdout.open("w") as out, self.stderr.open("w") as err:
            self.child = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=err)

    def wait_for_output(self, text: str) -> None:
        wait_for(f"{text!r} in the output", lambda: self.child.poll() is not None or text in self.stdout.read_text())
        if text not in self.stdout.read_text():
            raise AssertionError(f"ended without printing {text!r}: {self.finish().stdout[-3000:]}")

    def interrupt(self) -> None:
        self.child.send_signal(signal.SIGINT)

    def kill(self) -> None:
        self.child.kill()
        self.child.wait()

    def finish(self) -> Outcome:
        code = self.child.wait(2 * PATIENCE_SECONDS)
        return Outcome(code, self.stdout.read_text(), self.stderr.read_text())


class SafetyTest(unittest.TestCase):
    """The product acts as an audited service account; the test acts as the administrator, or "a colleague"."""

    maxDiff = None
    path = f"{KUBECTL.parent}:{os.environ['PATH']}"

    def setUp(self) -> None:
        self.lab = self.enterContext(Lab())
        self.ns = f"safety-{secrets.token_hex(4)}"
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="podwright-safety-")))
        self.data_folder = self.folder / "DATA/podwright"
        self.kubeconfig = self.folder / "kubeconfig"
        self.lab.create({"kind": "Namespace", "metadata": {"name": self.ns}})
        self.addCleanup(self._remove_from_cluster)
        self.token = self.lab.create_account(self.ns)
        # The test's own audited requests use a twin account, so that the product's trail holds nothing else.
        self.twin_token = self.lab.create_account(f"{self.ns}-twin")
        accounts = [{"kind": "ServiceAccount", "namespace": "lab-system", "name": name} for name in self._accounts()]
        self.lab.create({"kind": "ClusterRole", "metadata": {"name": self.ns}})
        self.lab.create({"kind": "ClusterRoleBinding", "metadata": {"name": self.ns},
                         "roleRef": {"kind": "ClusterRole", "name": self.ns}, "subjects": accounts})
        self.allow({"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]})
        self.write_kubeconfig()
        wait_for("the default service account", lambda: self.get("ServiceAccount", "default"))

    def _accounts(self) -> list[str]:
        return [self.ns, f"{self.ns}-twin"]

    def _remove_from_cluster(self) -> None:
        for kind in ("Namespace", "ClusterRoleBinding", "ClusterRole"):
            self.lab.send_if_present("DELETE", path_of(kind, name=self.ns))
        for account in self._accounts():
            self.lab.send_if_present("DELETE", path_of("ServiceAccount", "lab-system", account))
        # The namespace controller waits 5 s before it starts, and crashing pods would slow the other tests.
        for kind in ("Deployment", "StatefulSet", "Pod"):
            self.lab.send("DELETE", path_of(kind, self.ns), {"gracePeriodSeconds": 1})

    # The user

    def allow(self, *rules: Json) -> None:
        """From now on the user may read everything, and do what these RBAC rules grant. At first it may do anything."""
        # The authorizer sees a role a moment after it is stored; a rule that is new each time shows when.
        marker = secrets.token_hex(4)
        marker_rule = {"apiGroups": [""], "resources": [marker], "verbs": ["mark"]}
        self.lab.send("PATCH", path_of("ClusterRole", name=self.ns), {"rules": [READ_EVERYTHING, marker_rule, *rules]})

        def is_in_force() -> bool:
            review = self.lab.text("POST", "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews",
                                   {"spec": {"namespace": self.ns}}, self.twin_token)
            return marker in review

        wait_for("the new role", is_in_force)

    def confine(self, role: str = "", without: tuple[str, ...] = ()) -> None:
        """Leaves the user rights in its namespace alone: a built-in role's, or `admin`'s less some resources."""
        if not role:
            role = self.ns
            rules = self.lab.send("GET", path_of("ClusterRole", name="admin"))["rules"]
            kept = [{**rule, "resources": sorted(set(rule["resources"]) - set(without))} for rule in rules]
            self.lab.send("PATCH", path_of("ClusterRole", name=role), {"rules": [r for r in kept if r["resources"]]})
        wide = self.lab.send("GET", path_of("ClusterRoleBinding", name=self.ns))
        self.lab.send("DELETE", path_of("ClusterRoleBinding", name=self.ns))
        self.create({"kind": "RoleBinding", "metadata": {"name": "user"}, "subjects": wide["subjects"],
                     "roleRef": {"kind": "ClusterRole", "name": role}})

        def may(verb: str, resource: str, namespace: str) -> bool:
            asked = {"spec": {"resourceAttributes": {"verb": verb, "resource": resource, "namespace": namespace}}}
            review = self.lab.text("POST", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", asked,
                                   self.twin_token)
            return json.loads(review)["status"]["allowed"]

        wait_for("the new role", lambda: may("get", "serviceaccounts", self.ns) and not may("mark", "pods", self.ns))

    def write_kubeconfig(self, context: str = "lab", cluster: Json | None = None, token: str = "") -> None:
        self.kubeconfig.write_text(json.dumps({
            "apiVersion": "v1", "kind": "Config", "current-context": context,
            "clusters": [{"name": "lab", "cluster": cluster or self.lab.cluster}],
            "users": [{"name": "user", "user": {"token": token or self.token}}],
            "contexts": [{"name": context, "context": {"cluster": "lab", "user": "user", "namespace": self.ns}}]}))

    def use_relay(self) -> Relay:
        """From now on the product reaches the lab through a relay."""
        relay = self.enterContext(Relay(self.lab))
        self.write_kubeconfig(cluster=relay.cluster)
        return relay

    def write_settings(self, contexts: Json) -> None:
        self.file("CONFIG/podwright/config.yaml", yaml.safe_dump({"version": 1, "contexts": contexts}))

    def file(self, name: str, text: str) -> str:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    # The product

    def environment(self) -> dict[str, str]:
        """A home of its own, in which git knows who commits."""
        homes = {f"XDG_{kind}_HOME": str(self.folder / kind) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        git = {f"GIT_{role}_{part}": value for role in ("AUTHOR", "COMMITTER")
               for part, value in (("NAME", "lab"), ("EMAIL", "lab@example.com"))}
        return {**env, **homes, **git, "HOME": str(self.folder), "GIT_CONFIG_NOSYSTEM": "1", "PATH": self.path,
                "KUBECONFIG": str(self.kubeconfig)}

    def start(self, *args: str, output: str = "jsonl") -> Process:
        process = Process([os.environ["PODWRIGHT_CLI"], *args, "-o", output], self.environment(),
                          Path(tempfile.mkdtemp(dir=self.folder)))
        self.addCleanup(process.kill)
        return process

    def cli(self, *args: str, output: str = "json") -> Outcome:
        return self.start(*args, output=output).finish()

    def diagnose(self, *args: str, steps: list[str] | None = None) -> Json:
        """Diagnoses until the staged fault shows and has a plan: any plan, or one with these actions."""
        seen: Json = {}

        def has_plan() -> bool:
            seen.clear()
            seen.update(self.cli("diagnose", "-n", self.ns, *args).report)
            self.assertNotEqual(seen["status"], "failed", seen)
            actions = [step["action"] for step in (seen.get("plan") or {}).get("steps", [])]
            return actions == steps if steps else bool(actions)

        try:
            wait_for(f"a plan of {steps or 'any steps'}", has_plan, longest_pause=3)
        except AssertionError as error:
            self.fail(f"{error}; the last report: {json.dumps(seen)}")
        return seen

    def edit(self, report: Json, *args: str) -> Json:
        return self.assert_status(self.cli("edit", report["runId"], *args), "awaiting_approval", 3)

    def proposal(self, report: Json, step: int = 1) -> Json:
        return yaml.safe_load(report["plan"]["steps"][step - 1]["proposed"])

    def step_flags(self, proposal: Json | str, step: int = 1) -> list[str]:
        """The flags that make `edit` take this object or text as a step's YAML."""
        text = proposal if isinstance(proposal, str) else yaml.safe_dump(proposal)
        return ["--step", f"{step}={self.file('step.yaml', text)}"]

    def stop_at_validation(self, process: Process) -> Outcome:
        """Saves the 10 s or more of a validation, for tests that are about the writes."""
        process.wait_for_output("Patch Validator")
        process.interrupt()
        return process.finish()

    def apply_unvalidated(self, report: Json, *args: str) -> Outcome:
        return self.stop_at_validation(self.start("apply", report["runId"], "--yes", *args))

    def assert_status(self, outcome: Outcome, status: str, code: int | None = None) -> Json:
        report = outcome.report
        telling = {key: report.get(key) for key in ("notice", "error", "validation", "interruption", "writes")}
        self.assertEqual(report["status"], status, telling)
        if code is not None:
            self.assertEqual(outcome.code, code, telling)
        return report

    # The cluster

    def kubectl(self, *args: str, stdin: str = "") -> str:
        done = subprocess.run([KUBECTL, "--kubeconfig", self.lab.kubeconfig, "-n", self.ns, *args], input=stdin,
                              text=True, capture_output=True, timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def shell(self, script: str, folder: Path | None = None) -> str:
        """As the administrator, with the test's namespace in $NS and as that of helm and kubectl."""
        env = {**self.environment(), "KUBECONFIG": str(self.lab.kubeconfig), "PATH": SafetyTest.path, "NS": self.ns,
               "HELM_NAMESPACE": self.ns}
        done = subprocess.run(["bash", "-ec", f'kubectl() {{ command kubectl -n "$NS" "$@"; }}\n{script}'], env=env,
                              cwd=folder or self.folder, capture_output=True, timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, 0, done.stderr.decode())
        return done.stdout.decode()

    def plan(self, *args: str) -> Json:
        return self.assert_status(self.cli("plan", *args), "awaiting_approval", 3)

    def assert_refused(self, outcome: Outcome, reason: str) -> None:
        self.assertRegex(self.assert_status(outcome, "failed", 1)["error"]["message"], reason)

    def create(self, *manifests: Json) -> None:
        """Creates objects of the kinds in `lab.API_VERSIONS`. For others, use `kubectl`."""
        for manifest in manifests:
            self.lab.create(manifest, self.ns)

    def get(self, kind: str, name: str) -> Json | None:
        return self.lab.send_if_present("GET", path_of(kind, self.ns, name))

    def patch(self, kind: str, name: str, merge: Json) -> Json:
        return self.lab.send("PATCH", path_of(kind, self.ns, name), merge)

    def delete(self, kind: str, name: str) -> None:
        self.lab.send("DELETE", path_of(kind, self.ns, name))
        wait_for(f"{kind} {name} to go", lambda: self.get(kind, name) is None)

    def pods(self) -> list[Json]:
        """The pods that are not terminating."""
        pods = self.lab.send("GET", path_of("Pod", self.ns))["items"]
        return [pod for pod in pods if "deletionTimestamp" not in pod["metadata"]]

    def wait_until_ready(self, deployment: str) -> None:
        def is_rolled_out() -> bool:
            live = self.get("Deployment", deployment)
            counts = {live["status"].get(count) for count in ("replicas", "updatedReplicas", "readyReplicas")}
            observed = live["status"].get("observedGeneration") == live["metadata"]["generation"]
            return observed and counts == {live["spec"]["replicas"]}

        wait_for(f"{deployment} to be ready", is_rolled_out)

    # The witness

    def requests(self) -> list[Request]:
        """Everything that the product has sent, from the audit log."""
        # An entry is written just after its answer, so wait for that of a later request.
        marker = f"/version?after={secrets.token_hex(4)}"
        self.lab.text("GET", marker, token=self.twin_token)
        wait_for("the audit log", lambda: self.lab.audit_entries(marker))
        return self.lab.requests_of(self.ns)

    def _own_writes(self) -> list[Request]:
        """Without the hand-backs, which are listed only when they follow no write to their object."""
        found: list[Request] = []
        for request in self.requests():
            follows = any((earlier.resource, earlier.name) == (request.resource, request.name) for earlier in found)
            if is_write(request.verb, request.uri) and not (is_hand_back(request.uri) and follows):
                found.append(request)
        return found

    def attempted_writes(self) -> list[str]:
        """The real writes, refused or not, such as `patch deployments web` or `create pods/eviction web-1`."""
        return [str(request) for request in self._own_writes()]

    def writes(self) -> list[str]:
        """The real writes that the server carried out."""
        return [str(request) for request in self._own_writes() if request.code < 300]
