"""The lab cluster as its administrator sees it: the API, and the audit log."""
from __future__ import annotations

import http.client
import json
import os
import re
import select
import ssl
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import yaml

Json = dict[str, Any]
T = TypeVar("T")

HOME = Path(os.environ.get("LAB_HOME", "/var/tmp/podwright-lab"))
SCRIPT = Path(__file__).resolve().parent.parent / "lab/lab"
KUBECTL = HOME / "tools/k8s/bin/kubectl"
PATIENCE_SECONDS = 180  # Bounds a hang on a busy machine. Nothing is asserted about speed.

API_VERSIONS = {kind: version for version, kinds in {
    "v1": "ConfigMap Namespace Pod Secret Service ServiceAccount",
    "apps/v1": "Deployment ReplicaSet StatefulSet",
    "autoscaling/v2": "HorizontalPodAutoscaler",
    "batch/v1": "CronJob Job",
    "policy/v1": "PodDisruptionBudget",
    "rbac.authorization.k8s.io/v1": "ClusterRole ClusterRoleBinding Role RoleBinding",
}.items() for kind in kinds.split()}


def wait_for(what: str, probe: Callable[[], T | None], longest_pause: float = 0.3) -> T:
    """Returns the probe's first true result."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    pause = longest_pause / 8
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(pause)
        pause = min(pause * 2, longest_pause)
    return result


def path_of(kind: str, namespace: str = "", name: str = "") -> str:
    version = API_VERSIONS[kind]
    scoped = namespace and kind != "Namespace" and not kind.startswith("Cluster")
    parts = ["api" if version == "v1" else "apis", version, f"namespaces/{namespace}" if scoped else "",
             f"{kind.lower()}s", name]
    return "/" + "/".join(filter(None, parts))


def is_write(method: str, uri: str) -> bool:
    """Whether a request asks for a change, unlike a read, a dry run or a permission question."""
    return method.lower() not in ("get", "list", "watch") and not re.search(r"dryRun=All|\.k8s\.io/v1/\w+reviews", uri)


def is_hand_back(uri: str) -> bool:
    """Whether a write is the one that follows a step's own, and gives up its fields."""
    return "fieldManager=podwright-hand-back" in uri


@dataclass(frozen=True)
class Request:
    """One entry of the audit log."""

    verb: str
    resource: str  # With its subresource, as in `pods/eviction`.
    name: str
    uri: str
    code: int

    def __str__(self) -> str:
        return f"{self.verb} {self.resource} {self.name}"


class ApiError(Exception):
    def __init__(self, code: int, text: str) -> None:
        super().__init__(f"{code}: {text}")
        self.code = code


class Lab:
    """Talks to the API server directly, since starting kubectl for each look would take most of the suite's time."""

    def __init__(self, mode: str = "full") -> None:
        self.state = HOME / mode
        self.kubeconfig = self.state / "kubeconfig"
        self.cluster: Json = yaml.safe_load(self.kubeconfig.read_text())["clusters"][0]["cluster"]
        self.anonymous_tls = ssl.create_default_context(cafile=self.state / "ca.crt")
        self.admin_tls = ssl.create_default_context(cafile=self.state / "ca.crt")
        self.admin_tls.load_cert_chain(self.state / "admin.crt", self.state / "admin.key")
        self.idle: dict[bool, list[http.client.HTTPSConnection]] = {True: [], False: []}
        self.audit_log = (self.state / "log/audit.log").open("rb")
        self.audit_log.seek(0, os.SEEK_END)
        self.audit_text = b""

    def __enter__(self) -> Lab:
        return self

    def __exit__(self, *_: object) -> None:
        self.audit_log.close()
        for connection in self.idle[True] + self.idle[False]:
            connection.close()

    def connect(self, admin: bool) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection(urlsplit(self.cluster["server"]).netloc, timeout=PATIENCE_SECONDS,
                                           context=self.admin_tls if admin else self.anonymous_tls)

    def reuse_connection(self, admin: bool) -> http.client.HTTPSConnection:
        try:
            connection = self.idle[admin].pop()
        except IndexError:
            return self.connect(admin)
        if connection.sock and select.select([connection.sock], [], [], 0)[0]:
            connection.close()  # The server has hung up. The next request opens it again.
        return connection

    def text(self, method: str, path: str, body: Json | None = None, token: str = "") -> str:
        """Sends a request as the administrator, or as the token's owner. A PATCH is a JSON merge patch."""
        headers = {"Content-Type": "application/merge-patch+json" if method == "PATCH" else "application/json",
                   "User-Agent": "colleague", **({"Authorization": f"Bearer {token}"} if token else {})}
        connection = self.reuse_connection(admin=not token)
        connection.request(method, path, None if body is None else json.dumps(body), headers)
        response = connection.getresponse()
        text = response.read().decode()
        self.idle[not token].append(connection)
        if response.status >= 400:
            raise ApiError(response.status, text)
        return text

    def send(self, method: str, path: str, body: Json | None = None) -> Json:
        return json.loads(self.text(method, path, body))

    def send_if_present(self, method: str, path: str, body: Json | None = None) -> Json | None:
        try:
            return self.send(method, path, body)
        except ApiError as error:
            if error.code != 404:
                raise
            return None

    def create(self, manifest: Json, namespace: str = "") -> Json:
        kind = manifest["kind"]
        return self.send("POST", path_of(kind, namespace), {"apiVersion": API_VERSIONS[kind], **manifest})

    def create_account(self, name: str) -> str:
        """Creates a service account whose requests are audited, and returns a token of it."""
        self.create({"kind": "ServiceAccount", "metadata": {"name": name}}, "lab-system")
        return self.send("POST", path_of("ServiceAccount", "lab-system", name) + "/token", {})["status"]["token"]

    def audit_entries(self, containing: str) -> list[Json]:
        """Of those written since this object was made."""
        path = Path(self.audit_log.name)
        is_rotated = path.exists() and path.stat().st_ino != os.fstat(self.audit_log.fileno()).st_ino
        self.audit_text += self.audit_log.read()
        if is_rotated:
            self.audit_log.close()
            self.audit_log = path.open("rb")
            self.audit_text += self.audit_log.read()
        needle = containing.encode()
        return [json.loads(line) for line in self.audit_text.split(b"\n")[:-1] if needle in line]

    def requests_of(self, account: str) -> list[Request]:
        found = []
        entries = self.audit_entries(f'"username":"system:serviceaccount:lab-system:{account}"')
        # A stream is logged as it starts, and again as it ends.
        for entry in {entry["auditID"]: entry for entry in entries}.values():
            target = entry.get("objectRef", {})
            resource = "/".join(filter(None, (target.get("resource"), target.get("subresource"))))
            found.append(Request(entry["verb"], resource, target.get("name", ""), entry["requestURI"],
                                 entry.get("responseStatus", {}).get("code", 0)))
        return found
