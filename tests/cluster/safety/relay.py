"""A loopback relay to the lab that lets a test act at an exact request, so that the product needs no hooks."""
from __future__ import annotations

import contextlib
import enum
import functools
import http.client
import ssl
import subprocess
import tempfile
import threading
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lab import Json, Lab, is_hand_back, is_write

HOP_HEADERS = {"connection", "content-length", "host", "transfer-encoding"}


class Moment(enum.Enum):
    BEFORE = "before"  # The write has reached the relay, and is not yet forwarded.
    AFTER = "after"  # The server has answered it, and the client has not heard.
    NEXT = "next"  # The client has heard, and its next request has reached the relay.


@dataclass
class Trap:
    is_due: Callable[[], bool]
    on_answer: bool
    action: Callable[[], object]
    drops: bool
    sprung: bool = False


@functools.cache
def certificate() -> tuple[ssl.SSLContext, str]:
    """The product sends a token only over TLS, so the relay has a certificate of its own."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                        "-keyout", "key", "-out", "crt", "-subj", "/CN=relay", "-days", "1",
                        "-addext", "subjectAltName=IP:127.0.0.1"], cwd=folder, check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(Path(folder, "crt"), Path(folder, "key"))
        return tls, b64encode(Path(folder, "crt").read_bytes()).decode()


class Relay(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, lab: Lab) -> None:
        super().__init__(("127.0.0.1", 0), Forwarder)
        self.lab = lab
        self.tls, authority = certificate()
        self.cluster: Json = {"server": f"https://127.0.0.1:{self.server_port}",
                              "certificate-authority-data": authority}
        self.lock = threading.Lock()
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def reset(self) -> None:
        """Forwards everything again, and counts from zero."""
        self.seen: list[tuple[str, str]] = []
        self.trap: Trap | None = None
        self.is_cut = False
        # Sees each request first. When it returns true, it has answered by itself or wants the connection closed.
        self.intercept: Callable[[Forwarder], object] = lambda _: False

    def cut(self) -> None:
        self.is_cut = True

    def at_write(self, number: int, moment: Moment, action: Callable[[], object], drops: bool = False) -> Trap:
        """Runs the action once, at a step's own write, counted from 1; then goes on, or drops that connection."""

        def is_due() -> bool:
            counted = self.seen[:-1] if moment is Moment.NEXT else self.seen
            return sum(is_write(method, uri) and not is_hand_back(uri) for method, uri in counted) >= number

        self.trap = Trap(is_due, moment is Moment.AFTER, action, drops)
        return self.trap

    def at_request(self, request: tuple[str, str], occurrence: int, action: Callable[[], object]) -> Trap:
        """Runs the action in place of a request."""
        self.trap = Trap(lambda: self.seen.count(request) >= occurrence, False, action, drops=True)
        return self.trap

    def note(self, request: tuple[str, str]) -> Trap | None:
        """Returns the trap, if this request springs it."""
        with self.lock:
            self.seen.append(request)
            if not self.trap or self.trap.sprung or not self.trap.is_due():
                return None
            self.trap.sprung = True
            return self.trap


class Forwarder(BaseHTTPRequestHandler):
    # Connections stay open as with a real server, since HTTP clients resend by themselves when a reused one dies.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Relay

    def setup(self) -> None:
        self.request = self.server.tls.wrap_socket(self.request, server_side=True, do_handshake_on_connect=False)
        self.upstream = self.server.lab.connect(admin=False)
        super().setup()

    def handle(self) -> None:
        with contextlib.suppress(OSError):  # The client was killed, or gave up.
            super().handle()

    def finish(self) -> None:
        super().finish()
        self.upstream.close()
        self.request.close()

    def log_message(self, *_: object) -> None:
        pass

    def forward(self) -> None:
        self.close_connection = True
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.server.is_cut or self.server.intercept(self):
            return
        trap = self.server.note((self.command, self.path))
        if trap and not trap.on_answer:
            trap.action()
            if trap.drops:
                return
        headers = {name: value for name, value in self.headers.items() if name.lower() not in HOP_HEADERS}
        self.upstream.request(self.command, self.path, body or None, headers)
        response = self.upstream.getresponse()
        if "watch=true" in self.path and response.status == 200:
            self.stream(response)
            return
        answer = response.read()
        if trap and trap.on_answer:
            trap.action()
            if trap.drops:
                return
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name.lower() not in HOP_HEADERS:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)
        self.close_connection = False

    def answer(self, status: int, body: bytes, headers: dict[str, str] | None = None) -> bool:
        """In place of the lab."""
        self.send_response_only(status)
        for name, value in {"Content-Length": str(len(body)), "Connection": "close", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        return True

    def stream(self, response: http.client.HTTPResponse) -> None:
        self.send_response_only(response.status)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        while (piece := response.read1()) and not self.server.is_cut:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = forward
