"""Serves TLS on a free loopback port, prints its address, and answers every GET with a Kubernetes version.

Usage: cluster.py CERTIFICATE KEY
"""

import ssl
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer


class Version(BaseHTTPRequestHandler):
    def do_GET(self):
        body = b'{"major": "1", "minor": "34", "gitVersion": "v1.34.0"}'
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(*sys.argv[1:3])
server = HTTPServer(("127.0.0.1", 0), Version)
server.socket = context.wrap_socket(server.socket, server_side=True)
print(f"https://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
