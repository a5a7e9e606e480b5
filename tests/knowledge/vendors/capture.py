#!/usr/bin/env python3
"""Records what the vendors' own SDKs send, for the C++ tests to compare with. Nothing leaves this machine.

pip install -r requirements.txt && ./capture.py > requests.json
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import version
from typing import Any

from openai import OpenAI
from pinecone import Pinecone
from tavily import TavilyClient

KEY = "key-for-the-test"
HEADERS = ("api-key", "authorization", "content-type", "x-pinecone-api-version")
DOCUMENT = "team-0123456789abcdef"
VECTOR = [0.5, 0.5, -0.5, 0.5]
METADATA = {"format": 1, "model": "small", "file": "vault.md", "title": "Vault", "chunks": 1, "heading": "Vault"}
# Holds what each of the SDKs looks for in a reply.
REPLY = {
    "name": "kb",
    "dimension": 4,
    "metric": "cosine",
    "vector_type": "dense",
    "host": "127.0.0.1",
    "deletion_protection": "disabled",
    "spec": {"serverless": {"cloud": "aws", "region": "us-east-1"}},
    "status": {"ready": True, "state": "Ready"},
    "upsertedCount": 1,
    "matches": [],
    "vectors": {},
    "namespace": "ops",
    "results": [],
    "data": [{"index": 0, "embedding": VECTOR}],
}
requests: list[dict[str, Any]] = []


class Recorder(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name: self.headers[name] for name in HEADERS if name in self.headers}
        if not body:
            headers.pop("content-type", None)
        requests.append({"line": f"{self.command} {self.path}", "headers": headers, "body": json.loads(body or "null")})
        reply = json.dumps(REPLY).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def do_GET(self) -> None:
        self.do_POST()


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Recorder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    pinecone = Pinecone(api_key=KEY, host=url)
    index = pinecone.Index(host=url)
    record = {"id": f"{DOCUMENT}#0", "values": VECTOR, "metadata": {**METADATA, "text": "# Vault\nUnseal it.\n"}}
    calls = {
        "describe": lambda: pinecone.describe_index("kb"),
        "upsert": lambda: index.upsert(vectors=[record], namespace="ops"),
        "query": lambda: index.query(
            vector=VECTOR, top_k=20, namespace="ops", filter={"model": {"$eq": "small"}}, include_metadata=True
        ),
        "fetch": lambda: index.fetch(ids=[f"{DOCUMENT}#0"], namespace="ops"),
        "fetchSeveral": lambda: index.fetch(ids=[f"{DOCUMENT}#1", f"{DOCUMENT}#2"], namespace="ops"),
        "delete": lambda: index.delete(ids=[f"{DOCUMENT}#0", f"{DOCUMENT}#1"], namespace="ops"),
        "tavily": lambda: TavilyClient(api_key=KEY, api_base_url=url).search("exit code 137 C++ café", max_results=5),
        "embeddings": lambda: OpenAI(api_key=KEY, base_url=f"{url}/v1").embeddings.create(
            model="small", input=["one", "two"], encoding_format="float"
        ),
    }
    recorded: dict[str, Any] = {"versions": {name: version(name) for name in ("pinecone", "tavily-python", "openai")}}
    for name, call in calls.items():
        call()
        (recorded[name],) = requests
        requests.clear()
    print(json.dumps(recorded, indent=1, ensure_ascii=False))


if __name__ == "__main__":
    main()
