"""The kubeconfigs that test_kubeconfigs.py gives to kubectl and to Podwright. They are model-written."""
from __future__ import annotations

import json
import shlex
from base64 import b64encode, urlsafe_b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml
from fronts import ConnectProxy, Front, Gateway, SocksProxy, Tunnel
from lab import Json

SAME = "the same"
BETA, V1 = "client.authentication.k8s.io/v1beta1", "client.authentication.k8s.io/v1"
NAMED_HOST = "api.lab.test"  # In a hosts file of the row's own. Unlike a loopback address, it is sent to proxies.


@dataclass
class Row:
    """Changes to a kubeconfig with the lab's address and authority, no credentials, and the namespace `team`."""

    name: str
    who: str | None  # The user that the server sees; None when it does not connect.
    user: Json = field(default_factory=dict)
    cluster: Json = field(default_factory=dict)
    context: Json = field(default_factory=dict)
    top: Json = field(default_factory=dict)
    ns: str = "team"
    render: Callable[[Json], str | bytes] = yaml.safe_dump
    path: str = "kube/config"
    files: dict[str, str] = field(default_factory=dict)
    env: dict[str, str] = field(default_factory=dict)  # @ stands for the row's folder, here and in `args`.
    args: list[str] = field(default_factory=list)
    pod: dict[str, str] = field(default_factory=dict)  # The files of a service account.
    proxy: Front | None = None
    proxied: bool = True
    says: str = ""  # Part of Podwright's account of a failure.
    ours: str | None = SAME  # A deliberate difference, which docs/clusters.md lists.


def b64(text: str) -> str:
    return b64encode(text.encode()).decode()


def credential(version: str = BETA, **status: str) -> str:
    return json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": status})


def script(output: str, before: str = "") -> str:
    return f"#!/bin/sh\n{before}\nprintf %s {shlex.quote(output)}\n"


def file_rows(t: Any) -> Iterator[Row]:
    me, user = t.me, {"token": t.token}
    yield Row("JSON with tabs", me, user, render=lambda c: json.dumps(c, indent="\t"))
    yield Row("BOM and CRLF", me, user, render=lambda c: "\ufeff" + yaml.safe_dump(c).replace("\n", "\r\n"))
    yield Row("CR alone", me, user, render=lambda c: yaml.safe_dump(c).replace("\n", "\r"))
    yield Row("UTF-16", me, user, render=lambda c: yaml.safe_dump(c).replace("\n", "\r\n").encode("utf-16"))
    yield Row("comments and markers", me, user, render=lambda c: "# a\n---\n" + yaml.safe_dump(c) + "# b\n...\n")
    yield Row("anchors and merge keys", me, {"MERGE": 0},
              render=lambda c: f"x: &me {{token: {t.token}}}\n" + yaml.safe_dump(c).replace("MERGE: 0", "<<: *me"))
    yield Row("a key twice", me, user, render=lambda c: "current-context: old\n" + yaml.safe_dump(c))
    yield Row("a second document", me, user, render=lambda c: yaml.safe_dump(c) + "---\ncurrent-context: other\n")
    yield Row("no kind", me, user, top={"kind": None, "apiVersion": None})
    yield Row("another kind", None, user, top={"kind": "Pod"}, says="does not hold clusters")
    yield Row("another apiVersion", None, user, top={"apiVersion": "v2"}, says="apiVersion")
    yield Row("bad indentation", None, render=lambda c: "kind: Config\n users: []\n", says="Line 2")
    yield Row("a user twice", None, top={"users": [{"name": "u", "user": user}, {"name": "u", "user": {**user}}]},
              says="twice")
    yield Row("empty", None, render=lambda c: "", says="no contexts")
    yield Row("no namespace", me, user, context={"namespace": None}, ns="default")
    yield Row("no current context", None, user, top={"current-context": None}, says="Choose one of: main")
    yield Row("a context by flag", me, user, top={"current-context": "gone"}, args=["--context", "main"])
    yield Row("an unknown context", None, user, args=["--context", "gone"], says="no context “gone”")
    yield Row("an undefined cluster", None, user, context={"cluster": "gone"}, says="“gone” is not defined")
    yield Row("an undefined user", None, user, context={"user": "gone"}, says="no credentials")
    yield Row("a broken entry elsewhere", me, top={"users": [
        {"name": "x", "user": {"client-certificate": "gone", "exec": {}}}, {"name": "u", "user": user}]})
    yield Row("the usual place", me, user, path=".kube/config", env={"KUBECONFIG": ""})
    yield Row("the flag beats the variable", me, user, env={"KUBECONFIG": "@/bad"}, files={"bad": "["},
              args=["--kubeconfig", "kube/config"])
    yield Row("the flag's file is missing", None, user, args=["--kubeconfig", "gone"], says="no kubeconfig")
    yield Row("the variable hides the usual place", None, user, path=".kube/config", env={"KUBECONFIG": "@/gone"},
              says="no kubeconfig")
    yield Row("a list with gaps and repeats", me, user, env={"KUBECONFIG": ":@/gone::kube/config:@/kube/config:"})
    yield Row("a list with a broken file", None, user, env={"KUBECONFIG": "@/kube/config:@/bad"}, files={"bad": "["},
              says="bad is malformed")
    other = {"other/config": json.dumps({"users": [{"name": "u", "user": {"tokenFile": "token"}}]}),
             "other/token": t.twin_token}
    yield Row("the first user wins, with its own folder", t.twin, user, files=other,
              env={"KUBECONFIG": "@/other/config:@/kube/config"})
    yield Row("a later user adds no fields", None, {"username": "ann"}, files=other,
              env={"KUBECONFIG": "@/kube/config:@/other/config"}, says="Credentials")
    first = {"current-context": "b",
             "contexts": [{"name": "b", "context": {"cluster": "c", "user": "u", "namespace": "b"}}]}
    yield Row("the first current context wins", me, user, ns="b", files={"first": json.dumps(first)},
              env={"KUBECONFIG": "@/first:@/kube/config"})


def credential_rows(t: Any) -> Iterator[Row]:
    me, user, (crt, key) = t.me, {"token": t.token}, t.certificate
    pair = {"client-certificate-data": b64(crt), "client-key-data": b64(key)}
    yield Row("a token", me, user)
    yield Row("a wrong token", None, {"token": "not-a-real-token"}, says="does not accept a token")
    yield Row("a token file beats a token", t.twin, {**user, "tokenFile": "../t"}, files={"t": t.twin_token + "\n"})
    yield Row("a token and a missing token file", me, {**user, "tokenFile": "gone"})
    yield Row("a missing token file", None, {"tokenFile": "gone"}, says="Cannot read")
    yield Row("an empty token file", None, {"tokenFile": "t"}, files={"kube/t": "\n"}, says="is empty")
    yield Row("a tilde is not expanded", None, {"tokenFile": "~/t"}, files={"t": t.token}, says="Cannot read")
    yield Row("a certificate", "carol", pair)
    yield Row("certificate files", "carol", {"client-certificate": "pki/c", "client-key": "./pki/k"},
              {"certificate-authority-data": None, "certificate-authority": "pki/ca"},
              files={"kube/pki/c": crt, "kube/pki/k": key, "kube/pki/ca": t.authority})
    yield Row("one file for both", "carol", {"client-certificate": "p", "client-key": "p"}, files={"kube/p": key + crt})
    yield Row("a certificate beats a token", "carol", {**pair, **user})
    yield Row("a certificate without a key", None, {"client-certificate-data": b64(crt)}, says="no key")
    yield Row("a key without a certificate", me, {**user, "client-key-data": b64(key)})
    yield Row("another certificate's key", None, {**pair, "client-key-data": b64(t.expired[1])}, says="cannot be used")
    yield Row("an expired certificate", None, {"client-certificate-data": b64(t.expired[0]),
                                               "client-key-data": b64(t.expired[1])}, says="expired on")
    yield Row("a certificate twice", None, {**pair, "client-certificate": "c"}, files={"kube/c": crt}, says="both")
    guarded = {"server": t.front(Gateway, t.tls, token=t.token).url}
    yield Row("a password", me, {"username": "ann", "password": "open/sesame"}, guarded)
    yield Row("a password and a token", None, {**user, "username": "ann", "password": "x"}, guarded, says="both")
    yield Row("impersonation", "dave", {**user, "as": "dave", "as-uid": "7", "as-groups": ["a", "b"],
                                        "as-user-extra": {"lab.test/why": ["x", "z"]}})
    yield Row("impersonation of a forbidden user", None, {**user, "as": "eve"}, says="impersonate")
    yield Row("impersonation of a forbidden group", None, {**user, "as": "dave", "as-groups": ["a", "c"]},
              says="impersonate")
    yield Row("groups without a user", None, {**user, "as-groups": ["a"]}, says="Add “as”")

    issuer = t.front(Gateway, None, closed=True, answers={})
    issuer.options["answers"].update({
        "/.well-known/openid-configuration": (200, {"token_endpoint": f"{issuer.url}/token"}),
        "/token": (200, {"access_token": "a", "token_type": "Bearer", "id_token": t.token, "refresh_token": "next"})})
    stale = "e30." + urlsafe_b64encode(b'{"exp":1}').decode().rstrip("=") + ".x"

    def oidc(**config: str) -> Json:
        return {"auth-provider": {"name": "oidc", "config": {"idp-issuer-url": issuer.url, "client-id": "c", **config}}}

    yield Row("oidc", me, oidc(**{"id-token": t.token}))
    yield Row("oidc, expired", None, oidc(**{"id-token": stale}), says="has expired")
    yield Row("oidc, renewable", me, oidc(**{"id-token": stale, "refresh-token": "r"}), ours=None,
              says="Run any kubectl")
    yield Row("the gcp provider", None, {"auth-provider": {"name": "gcp"}}, says="gke-gcloud-auth-plugin")

    pod = {"token": t.token, "ca.crt": t.authority, "namespace": "own"}
    inside = {"KUBERNETES_SERVICE_HOST": "127.0.0.1", "KUBERNETES_SERVICE_PORT": t.port}
    yield Row("in a pod", me, path="unused", ns="own", pod=pod, env={**inside, "KUBECONFIG": ""})
    yield Row("in a pod, with POD_NAMESPACE and IPv6", me, path="unused", ns="told", pod=pod, env={
        "KUBERNETES_SERVICE_HOST": "::1", "KUBECONFIG": "", "POD_NAMESPACE": "told",
        "KUBERNETES_SERVICE_PORT": str(t.front(Gateway, t.tls, ipv6=True).server_address[1])})
    yield Row("in a pod, a kubeconfig goes first", t.twin, {"token": t.twin_token}, pod=pod, env=inside)
    yield Row("in a pod, the flag's file is missing", None, pod=pod, env=inside, args=["--kubeconfig", "gone"],
              says="no kubeconfig")


def plugin_rows(t: Any) -> Iterator[Row]:
    me, good = t.me, credential(token=t.token)

    def row(name: str, who: str | None, text: str, exec_: Json | None = None, user: Json | None = None,
            **rest: Any) -> Row:
        return Row(f"plugin: {name}", who, {"exec": {"apiVersion": BETA, "command": "login", **(exec_ or {})},
                                            **(user or {})}, files={"bin/login": text}, **rest)

    def demands(*conditions: str) -> str:
        return "\n".join(f"{condition} || exit 9" for condition in conditions)

    def info_holds(text: str) -> str:
        return f'printf %s "$KUBERNETES_EXEC_INFO" | grep -qF {shlex.quote(text)}'

    yield row("as EKS", me, script(credential(token=t.token, expirationTimestamp="2099-01-01T00:00:00Z"), demands(
        '[ "$#/$2/$AWS_PROFILE/$OUTER" = "2/a b/dev/kept" ]', info_holds('"interactive":false'), info_holds(BETA),
        "! " + info_holds('"cluster"'))), {"args": ["get-token", "a b"],
                                           "env": [{"name": "AWS_PROFILE", "value": "dev"}]},
        env={"AWS_PROFILE": "other", "OUTER": "kept"})
    yield row("as GKE", me, script(good, demands(info_holds(f'"server":"{t.server}"'), info_holds(b64(t.authority)),
                                                 info_holds('"config":{"audience":"lab"}'))),
              {"provideClusterInfo": True, "args": None, "env": None, "interactiveMode": "IfAvailable"},
              cluster={"extensions": [{"name": "client.authentication.k8s.io/exec", "extension": {"audience": "lab"}}]})
    yield row("as kubelogin", me, script(credential(V1, token=t.token), "echo 'Enter the code ABCD-1234' >&2"),
              {"apiVersion": V1, "interactiveMode": "Never"})
    yield row("a certificate", "carol", script(credential(clientCertificateData=t.certificate[0],
                                                          clientKeyData=t.certificate[1])))
    yield row("a relative command", me, script(good), {"command": "../bin/login"})
    yield row("YAML", me, script(yaml.safe_dump(json.loads(good))))
    yield row("already expired", me, script(credential(token=t.token, expirationTimestamp="2001-01-01T01:00:00+01:00")))
    yield row("not run beside a token", t.twin, script(good), user={"token": t.twin_token})
    yield row("with impersonation", "dave", script(good), user={"as": "dave"})
    yield row("not installed", None, "", {"command": "absent-login", "installHint": "Ask Ann."}, says="Ask Ann.")
    yield row("fails", None, script(good, "echo 'SSO session is over' >&2; exit 3"), says="SSO session is over")
    yield row("no interpreter line", None, script(good).removeprefix("#!/bin/sh"), says="cannot be started")
    yield row("a bare token", None, script(t.token), says="not an ExecCredential")
    yield row("no status", None, script(credential()), says="neither a token")
    yield row("half a pair", None, script(credential(clientCertificateData=t.certificate[0])), says="only one")
    yield row("another version", None, script(credential(V1, token=t.token)), says="another apiVersion")
    yield row("a bad time", None, script(credential(token=t.token, expirationTimestamp="soon")), says="not a time")
    yield row("a refused token", None, script(credential(token="not-a-real-token")), says="does not accept the plugin")
    yield row("v1alpha1", None, script(good), {"apiVersion": BETA.replace("beta", "alpha")}, says="apiVersion")
    yield row("v1 without a mode", None, script(credential(V1, token=t.token)), {"apiVersion": V1},
              says="interactiveMode")
    yield row("needs a terminal", None, script(good), {"interactiveMode": "Always"}, says="no terminal")


def route_rows(t: Any) -> Iterator[Row]:
    me, user, no_authority = t.me, {"token": t.token}, {"certificate-authority-data": None}
    yield Row("insecure", me, user, {**no_authority, "insecure-skip-tls-verify": True})
    yield Row("insecure with an authority", None, user, {"insecure-skip-tls-verify": True}, says="Remove one")
    yield Row("no authority", None, user, no_authority, says="certificate-authority")
    yield Row("another authority", None, user, {"certificate-authority-data": b64(t.certificate[0])},
              says="certificate-authority")
    yield Row("an authority that is no PEM", None, user, {"certificate-authority-data": b64("x")}, says="PEM")
    yield Row("a wrong tls-server-name", None, user, {"tls-server-name": "other.test"}, says="another name")
    tunnel = f"https://{t.front(Tunnel, ipv6=True).address}"
    yield Row("an address that the certificate lacks", None, user, {"server": tunnel}, says="tls-server-name")
    yield Row("IPv6 with tls-server-name", me, user, {"server": tunnel, "tls-server-name": "kubernetes"})
    yield Row("IPv6", me, user, {"server": t.front(Gateway, t.tls, ipv6=True).url})
    prefixed = t.front(Gateway, t.tls, prefix="/k8s/clusters/c-1").url
    yield Row("a path prefix", me, user, {"server": prefixed + "/k8s/clusters/c-1"})
    yield Row("a path prefix and a slash", me, user, {"server": prefixed + "/k8s/clusters/c-1/"})
    yield Row("a wrong path prefix", None, user, {"server": prefixed + "/k8s"}, says="port and path")
    yield Row("a scheme in capitals", me, user, {"server": t.server.upper()})
    yield Row("a closed port", None, user, {"server": f"https://{t.closed}"}, says="VPN")
    plain = t.front(Gateway, None, token=t.twin_token)
    yield Row("http gets no credentials", t.twin, user, {**no_authority, "server": plain.url})
    yield Row("no scheme", t.twin, user, {**no_authority, "server": plain.address})
    yield Row("no scheme, with an authority", None, user, {"server": f"127.0.0.1:{t.port}"}, ours=me)
    yield Row("http to a TLS port", None, user, {"server": f"http://127.0.0.1:{t.port}"}, says="speaks only TLS")
    yield Row("TLS to a plain port", None, user, {"server": f"https://{plain.address}"}, says="does not speak TLS")

    named = {"server": f"https://{NAMED_HOST}:{t.port}", "tls-server-name": "kubernetes"}
    for name, proxy, form, cluster in (
            ("http", t.front(ConnectProxy), "http://{}", {}), ("https", t.front(ConnectProxy, t.tls), "https://{}", {}),
            ("socks5", t.front(SocksProxy), "socks5://{}", named),
            ("a password", t.front(ConnectProxy, locked=True), "http://ann:open%2Fsesame@{}", named)):
        yield Row(f"proxy-url: {name}", me, user, {**cluster, "proxy-url": form.format(proxy.address)}, proxy=proxy,
                  env={"NO_PROXY": "*", "no_proxy": "*"})
    yield Row("proxy-url: a wrong password", None, user, says="407",
              cluster={"proxy-url": f"http://ann:wrong-password@{t.front(ConnectProxy, locked=True).address}"})
    yield Row("proxy-url: closed", None, user, {"proxy-url": f"http://{t.closed}"}, says="Check the proxy")
    yield Row("proxy-url: ftp", None, user, {"proxy-url": f"ftp://{t.closed}"}, says="must begin with")
    for variable, exempt, proxied, cluster in (
            ("HTTPS_PROXY", "", True, named), ("https_proxy", "", True, named), ("HTTP_PROXY", "", False, named),
            ("ALL_PROXY", "", False, named), ("HTTPS_PROXY", "", False, {}),
            ("HTTPS_PROXY", "x, lab.test", False, named),
            ("HTTPS_PROXY", "*.LAB.test", False, named), ("HTTPS_PROXY", f".{NAMED_HOST}", True, named),
            ("HTTPS_PROXY", f"{NAMED_HOST}:1", True, named), ("HTTPS_PROXY", "127.0.0.0/8", True, named)):
        proxy = t.front(ConnectProxy)
        yield Row(f"{variable} to {cluster.get('server', 'loopback')}, NO_PROXY={exempt}", me, user, cluster,
                  proxy=proxy, proxied=proxied, env={variable: proxy.address, "NO_PROXY": exempt})
