#!/usr/bin/env python3
"""Serves all-MiniLM-L6-v2 on loopback in OpenAI's embeddings API, to score hybrid retrieval on real cosines.

pip install huggingface_hub numpy onnxruntime 'tokenizers<1' && ./embed_server.py PORT
"""

import json
import sys
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
session = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.no_padding()
tokenizer.enable_truncation(256)


@cache
def embed(text: str) -> list[float]:
    ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    return session.run(None, inputs)[0][0].mean(axis=0).tolist()


class Embedder(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        texts = json.loads(self.rfile.read(int(self.headers["content-length"])))["input"]
        reply = json.dumps({"data": [{"index": i, "embedding": embed(text)} for i, text in enumerate(texts)]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", int(sys.argv[1])), Embedder).serve_forever()
