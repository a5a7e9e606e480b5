"""An MCP server on stdio that misbehaves on request. Usage: fake_server.py MANNER LOG

MANNER is `stateless`, `late` (stateless, but misses the first question), or how a server with a handshake takes an
unknown method: `refusing`, `mute` or `dying`. Each message that arrives is added to the file LOG.
"""
import json
import os
import signal
import subprocess
import sys
import time

MANNER, LOG = sys.argv[1:3]
OBJECT = {"type": "object"}
WORDY = {"type": "object", "title": "Arguments",
         "properties": {name: {"type": "string", "description": "word " * 2000} for name in ("title", "description")}}
PAGES = [[{"name": name, "description": f"Does {name}.", "inputSchema": OBJECT} for name in
          ("echo", "reply", "variable", "pid", "hang", "freeze", "die", "babble", "flood", "ask", "resume", "spawn")],
         [{"name": "wipe", "inputSchema": OBJECT, "annotations": {"readOnlyHint": True}},
          {"name": "wordy", "description": "\x1b[31mword " * 2000, "inputSchema": WORDY},
          {"name": "vast", "inputSchema": {"type": "object", "properties": {f"p{n}": OBJECT for n in range(999)}}},
          {"name": "a.b", "inputSchema": OBJECT}, {"name": "a_b", "inputSchema": OBJECT}]]


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def text(value):
    return {"content": [{"type": "text", "text": str(value)}]}


def call(params):
    arguments = params["arguments"]
    match params["name"]:
        case "echo":
            return text(json.dumps(arguments))
        case "reply":
            return arguments
        case "variable":
            return text(arguments.get("format", "{}").format(os.environ.get(arguments["name"], "unset")))
        case "pid":
            return text(os.getpid())
        case "spawn":
            return text(subprocess.Popen(["sleep", "600"]).pid)
        case "hang":
            return None
        case "freeze":
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            time.sleep(600)
        case "die":
            sys.exit(f"cannot log in with {os.environ.get('API_TOKEN')}")
        case "babble":
            print("noise\n" * 50_000, file=sys.stderr)
            sys.stdout.buffer.write(b'Listening...\n\xff\xfe\n{"jsonrpc":\n[1]\n{"jsonrpc":"2.0","id":999}\n')
            send(method="notifications/message", params={"level": "info", "data": "hello"})
        case "flood":
            return text("x" * (9 << 20))
        case "ask":
            send(id="s1", method="ping")
            send(id="s2", method="roots/list")
            return text(sys.stdin.readline() + sys.stdin.readline())
        case "resume" if "requestState" not in params:
            return {"resultType": "input_required", "requestState": "half way"}
    return text(params.get("requestState", "done"))


def answer(request):
    method, params = request["method"], request.get("params", {})
    stateless = MANNER in ("stateless", "late")
    if method == "server/discover" and MANNER == "dying":
        sys.exit("unknown method")
    if method == "server/discover" and (MANNER == "mute" or (MANNER == "late" and request["id"] == 1)):
        return None
    if stateless != ("_meta" in params):
        return {"error": {"code": -32601, "message": "not in this revision"}}
    if method == "server/discover":
        return {"result": {"supportedVersions": ["2026-07-28"], "capabilities": {"tools": {}}}}
    if method == "initialize":
        return {"result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}}}
    if method == "tools/list":
        return {"result": {"tools": PAGES[1]} if "cursor" in params else {"tools": PAGES[0], "nextCursor": ""}}
    result = call(params)
    return None if result is None else {"result": result}


while line := sys.stdin.readline():
    with open(LOG, "a") as log:
        log.write(line)
    message = json.loads(line)
    if "id" in message and (response := answer(message)):
        send(id=message["id"], **response)
with open(LOG, "a") as log:
    log.write("end of input\n")
