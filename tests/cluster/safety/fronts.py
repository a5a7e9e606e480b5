"""What may stand between a client and an API server: proxies and gateways on loopback, which lead only to the lab."""
from __future__ import annotations

import contextlib
import json
import select
import socket
import socketserver
import ssl
import subprocess
import threading
import time
from base64 import b64encode
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import urlsplit

from lab import Lab

PASSWORD = "Basic " + b64encode(b"ann:open/sesame").decode()


def issue(lab: Lab, stem: Path, subject: str, days: int = 20, names: str = "DNS:none.test") -> tuple[str, str]:
    """Writes STEM.crt and STEM.key, signed by the lab's authority, and returns both. With 0 days, it has expired."""
    request = subprocess.run(["openssl", "req", "-new", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                              "-nodes", "-keyout", f"{stem}.key", "-subj", subject, "-addext",
                              f"subjectAltName={names}"], check=True, capture_output=True).stdout
    subprocess.run(["openssl", "x509", "-req", "-CA", lab.state / "ca.crt", "-CAkey", lab.state / "ca.key", "-days",
                    str(days), "-copy_extensions", "copy", "-out", f"{stem}.crt"], input=request, check=True,
                   capture_output=True)
    if days == 0:
        time.sleep(2)  # Newer versions of openssl refuse an end in the past.
    return Path(f"{stem}.crt").read_text(), Path(f"{stem}.key").read_text()


def server_tls(lab: Lab, stem: Path, days: int = 20) -> ssl.SSLContext:
    issue(lab, stem, "/CN=front", days, "IP:127.0.0.1,IP:::1")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(f"{stem}.crt", f"{stem}.key")
    return tls


class Front(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, handler: type, lab: Lab, tls: ssl.SSLContext | None = None, ipv6: bool = False,
                 **options: object) -> None:
        self.address_family = socket.AF_INET6 if ipv6 else socket.AF_INET
        super().__init__(("::1" if ipv6 else "127.0.0.1", 0), handler)
        self.lab, self.tls, self.options = lab, tls, options
        self.address = f"{'[::1]' if ipv6 else '127.0.0.1'}:{self.server_address[1]}"
        self.url = f"{'https' if tls else 'http'}://{self.address}"
        self.seen: list[str] = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def finish_request(self, request: socket.socket, client_address: object) -> None:
        request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with (contextlib.suppress(OSError, IndexError),  # The client has refused us, or given up.
              self.tls.wrap_socket(request, server_side=True) if self.tls else request as connection):
            super().finish_request(connection, client_address)


class Tunnel(socketserver.BaseRequestHandler):
    """Joins the client to the lab, whatever host it has asked for."""

    server: Front

    def greet(self) -> bool:
        return True

    def handle(self) -> None:
        if not self.greet():
            return
        self.server.seen.append("tunnel")
        with socket.create_connection(("127.0.0.1", urlsplit(self.server.lab.cluster["server"]).port)) as lab:
            lab.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            other = {self.request: lab, lab: self.request}
            while True:
                for side in select.select(list(other), [], [])[0]:
                    if not (data := side.recv(1 << 16)):
                        return
                    other[side].sendall(data)


class ConnectProxy(Tunnel):
    """Option: `locked`, to ask for the password."""

    def greet(self) -> bool:
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += bytes([self.request.recv(1)[0]])
        admitted = not self.server.options.get("locked") or PASSWORD.encode() in head
        self.request.sendall(b"HTTP/1.1 " + (b"200 OK" if admitted else b"407 No\r\nContent-Length: 0") + b"\r\n\r\n")
        return admitted


class SocksProxy(Tunnel):
    def take(self, count: int) -> bytes:
        return self.request.recv(count, socket.MSG_WAITALL)

    def greet(self) -> bool:
        self.take(self.take(2)[1])
        self.request.sendall(b"\x05\x00")
        kind = self.take(4)[3]
        self.take(({1: 4, 4: 16}.get(kind) or self.take(1)[0]) + 2)
        self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
        return True


class Gateway(BaseHTTPRequestHandler):
    """Forwards requests. Options: `prefix`, a path to take off; `token`, which it signs requests with that have the
    password or, over http, no credentials; `answers`, its own (status, JSON) by path; `closed`, to forward nothing."""

    protocol_version = "HTTP/1.1"
    server: Front

    def log_message(self, *_: object) -> None:
        pass

    def answer(self) -> tuple[int, str, bytes]:
        options, path = self.server.options, urlsplit(self.path).path
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append(f"{self.command} {path}")
        if path in options.get("answers", {}):
            status, reply = options["answers"][path]
            return status, "application/json", json.dumps(reply).encode()
        prefix = options.get("prefix", "")
        if options.get("closed") or not path.startswith(prefix + "/"):
            return 404, "text/html", b"<html>Not here</html>"
        headers = {name: value for name, value in self.headers.items()
                   if name.lower() not in ("host", "accept-encoding")}
        if "token" in options and headers.get("Authorization") == (PASSWORD if self.server.tls else None):
            headers["Authorization"] = f"Bearer {options['token']}"
        with contextlib.closing(self.server.lab.connect(admin=False)) as upstream:
            upstream.request(self.command, self.path.removeprefix(prefix), body or None, headers)
            response = upstream.getresponse()
            return response.status, response.getheader("Content-Type", ""), response.read()

    def do_GET(self) -> None:
        status, content_type, body = self.answer()
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET
