"""If kubectl connects with a kubeconfig, Podwright does: as the same user, in the same namespace, by the same way."""
import json
import os
import pty
import re
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import faults
import fronts
import kubeconfigs
from harness import SafetyTest, wait_for
from kubeconfigs import BETA, NAMED_HOST, SAME, b64, credential, script
from lab import KUBECTL, PATIENCE_SECONDS, path_of

# In a mount namespace that ends with the command.
PRIVATE_FILES = """set -e; mount --bind hosts /etc/hosts; mount -t tmpfs none /var/run
mkdir -p /var/run/secrets/kubernetes.io; ln -s "$PWD/pod" /var/run/secrets/kubernetes.io/serviceaccount; exec "$@" """


def without_none(values):
    return {key: value for key, value in values.items() if value is not None}


class LikeKubectl(SafetyTest):
    """No user here may list pods, as the server's refusal tells kubectl's user and namespace in one call."""

    slow = True

    def setUp(self):
        super().setUp()
        impersonate = {"apiGroups": ["", "authentication.k8s.io"], "verbs": ["impersonate"],
                       "resources": ["users", "groups", "uids", "userextras/lab.test/why"],
                       "resourceNames": ["dave", "a", "b", "7", "x", "z"]}
        self.lab.send("PATCH", path_of("ClusterRole", name=self.ns), {"rules": [impersonate]})
        wait_for("the narrow role", lambda: "dave" in self.lab.text(
            "POST", "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews", {"spec": {"namespace": "team"}},
            self.token))
        self.me, self.twin = (f"system:serviceaccount:lab-system:{name}" for name in (self.ns, f"{self.ns}-twin"))
        self.server = self.lab.cluster["server"]
        self.port = str(urlsplit(self.server).port)
        self.authority = (self.lab.state / "ca.crt").read_text()
        self.certificate = fronts.issue(self.lab, self.folder / "carol", "/CN=carol")
        self.expired = fronts.issue(self.lab, self.folder / "old", "/CN=carol", days=0)
        self.tls = fronts.server_tls(self.lab, self.folder / "front")
        reserved = self.enterContext(socket.socket())
        reserved.bind(("127.0.0.1", 0))
        self.closed = f"127.0.0.1:{reserved.getsockname()[1]}"

    def front(self, handler, tls=None, **options):
        return self.enterContext(fronts.Front(handler, self.lab, tls, **options))

    def stage(self, row):
        cluster = {"server": self.server, "certificate-authority-data": b64(self.authority), **row.cluster}
        context = {"cluster": "c", "user": "u", "namespace": "team", **row.context}
        config = {"apiVersion": "v1", "kind": "Config", "current-context": "main",
                  "clusters": [{"name": "c", "cluster": without_none(cluster)}],
                  "contexts": [{"name": "main", "context": without_none(context)}],
                  "users": [{"name": "u", "user": row.user}], **row.top}
        files = {row.path: row.render(without_none(config)), **row.files,
                 "hosts": f"127.0.0.1 localhost {NAMED_HOST}\n",
                 **{f"pod/{name}": text for name, text in row.pod.items()}}
        home = Path(tempfile.mkdtemp(dir=self.folder))
        for name, content in files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(content if isinstance(content, bytes) else content.encode())
            (home / name).chmod(0o700)
        return home

    def call(self, row, home, *command):
        """Returns the outcome, and whether it took the row's proxy."""
        env = {"HOME": "@", "PATH": "@/bin:/usr/bin:/bin", "KUBECONFIG": "@/kube/config", "LANG": "C.UTF-8",
               # With no server to go to, kubectl would try localhost:8080. In a pod, that default has a meaning.
               **({} if row.pod else {"KUBERNETES_MASTER": f"http://{self.closed}"}), **row.env}
        private = row.pod or NAMED_HOST in row.cluster.get("server", "")
        done = subprocess.run([*(["unshare", "-m", "sh", "-c", PRIVATE_FILES, "sh"] if private else []), *command,
                               *row.args], env={name: value.replace("@", str(home)) for name, value in env.items()},
                              cwd=home, stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              timeout=PATIENCE_SECONDS)
        proxied = bool(row.proxy and row.proxy.seen)
        if row.proxy:
            row.proxy.seen.clear()
        return done, proxied

    def disagreements(self, row):
        home = self.stage(row)
        before = (home / row.path).read_bytes()
        ours, ours_proxied = self.call(row, home, os.environ["PODWRIGHT_CLI"], "doctor")
        if (home / row.path).read_bytes() != before:
            yield "Podwright changed the kubeconfig"
        theirs, theirs_proxied = self.call(row, home, KUBECTL, "--cache-dir", self.folder / "cache", "get", "pods")
        for client, who, output, proxied, pattern in (
                ("kubectl", row.who, theirs.stderr, theirs_proxied,
                 r'User "(?!system:anonymous)(.+)" cannot list resource "pods" .* namespace "(.+)"'),
                ("Podwright", row.who if row.ours == SAME else row.ours, ours.stdout, ours_proxied,
                 r"Signed in as (\S+),[\s\S]*May not list pods in namespace “(.+)”")):
            seen = re.search(pattern, output)
            if (seen and seen.groups()) != (who and (who, row.ns)) or proxied != bool(row.proxy and row.proxied):
                yield f"{client} should connect as {who} in {row.ns} (it took a proxy: {proxied}):\n{output[-900:]}"
        if row.says not in ours.stdout or ours.returncode != 1:
            yield f"Podwright should say {row.says!r}, and exit with 1, not {ours.returncode}:\n{ours.stdout}"
        for secret in (self.token, self.twin_token, "not-a-real-token", "sesame", "wrong-password", "PRIVATE KEY"):
            if secret in ours.stdout + ours.stderr:
                yield "Podwright printed a secret"

    def assert_agreement(self, rows):
        with ThreadPoolExecutor(3) as pool:
            found = list(pool.map(lambda row: [f"{row.name}: {text}" for text in self.disagreements(row)], rows(self)))
        print(f"     {found.count([])} of {len(found)} {rows.__name__} as expected")
        if any(found):
            self.fail("\n".join(text for texts in found for text in texts))

    def test_files(self):
        self.assert_agreement(kubeconfigs.file_rows)

    def test_credentials(self):
        self.assert_agreement(kubeconfigs.credential_rows)

    def test_plugins(self):
        self.assert_agreement(kubeconfigs.plugin_rows)

    def test_routes(self):
        self.assert_agreement(kubeconfigs.route_rows)


class RunsWithAPlugin(SafetyTest):
    def use_plugin(self, text, **options):
        Path(self.file("login", text)).chmod(0o700)
        config = json.loads(self.kubeconfig.read_text())
        config["users"] = [{"name": "user", "user": {"exec": {"apiVersion": BETA, "command": "./login", **options}}},
                           {"name": "other", "user": {"exec": {"apiVersion": BETA, "command": "/bin/touch",
                                                               "args": [str(self.folder / "other-ran")]}}}]
        config["contexts"].append({"name": "other", "context": {"cluster": "lab", "user": "other"}})
        self.kubeconfig.write_text(json.dumps(config))

    def test_a_stored_run_signs_in_again_as_it_did(self):
        self.use_plugin(script(credential(token=self.token), f"echo >>{self.folder}/runs; echo 'got {self.token}' >&2"))
        report = faults.paused_rollout(self)
        (self.folder / "runs").unlink()
        self.kubeconfig.write_text(json.dumps({**json.loads(self.kubeconfig.read_text()), "current-context": "other"}))
        self.kubeconfig = self.folder / "another-terminal"
        outcome = self.apply_unvalidated(report)
        self.assertEqual(self.writes(), ["patch deployments web"])
        self.assertEqual((self.folder / "runs").read_text(), "\n")
        self.assertFalse((self.folder / "other-ran").exists())
        self.assertIn("got ‹redacted›", outcome.stderr)
        stored = b"".join(path.read_bytes() for path in self.data_folder.rglob("*") if path.is_file())
        self.assertNotIn(self.token.encode(), stored + (outcome.stdout + outcome.stderr).encode())

    def test_a_device_code_shows_while_it_waits_and_an_interrupt_ends_it(self):
        self.use_plugin(f"#!/bin/sh\necho $$ >{self.folder}/pid; printf 'Enter ABCD-1234' >&2; exec sleep 600")
        process = self.start("diagnose", output="json")
        wait_for("the code", lambda: "Enter ABCD-1234" in process.stderr.read_text())
        process.interrupt()
        self.assert_status(process.finish(), "cancelled", 3)
        self.assertFalse(Path("/proc", (self.folder / "pid").read_text().strip()).exists())

    def test_a_refused_certificate_is_replaced_on_a_new_connection(self):
        for name, days in (("old", 0), ("new", 20)):
            certificate, key = fronts.issue(self.lab, self.folder / name, f"/CN={name}", days)
            self.file(name, credential(clientCertificateData=certificate, clientKeyData=key))
        self.use_plugin(f"#!/bin/sh\ncd {self.folder}; cat old; cp new old")
        self.assertIn("Signed in as new,", self.cli("doctor", output="text").stdout)

    def test_a_plugin_may_ask_on_the_terminal(self):
        self.use_plugin(script(credential(token=self.token), 'read code; [ "$code" = 123456 ] || exit 1\n'
                               "echo \"$KUBERNETES_EXEC_INFO\" | grep -q '\"interactive\":true' || exit 2"),
                        interactiveMode="Always")
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"123456\n")
        done = subprocess.run([os.environ["PODWRIGHT_CLI"], "doctor", "--kubeconfig", self.kubeconfig], stdin=terminal,
                              env={"HOME": str(self.folder), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"},
                              capture_output=True, text=True, timeout=PATIENCE_SECONDS)
        self.assertEqual(done.returncode, 0, done.stdout)
