"""The command line translates text on a terminal, and nothing that a program reads."""

import contextlib
import json
import os
import pty
import subprocess
import tempfile
import unittest

DIAGNOSE = ["diagnose", "--demo", "oomkilled"]
GERMAN = {"LANG": "de_DE.UTF-8"}


def run(arguments, locale, *, on_terminal, given=""):
    reader, writer = pty.openpty() if on_terminal else os.pipe()
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [os.environ["CLI_PROGRAM"], *arguments],
            env={"HOME": home, **locale},
            stdin=subprocess.PIPE,
            stdout=writer,
            stderr=subprocess.DEVNULL,
        ) as process,
    ):
        os.close(writer)
        process.stdin.write(given.encode())
        process.stdin.close()
        printed = b""
        # A terminal ends with an error, where a pipe just ends.
        with contextlib.suppress(OSError):
            while part := os.read(reader, 65536):
                printed += part
        os.close(reader)
    return printed.decode()


class Terminal(unittest.TestCase):
    def test_text_on_a_terminal_follows_the_locale(self):
        for locale, expected in [
            (GERMAN, "Ursache:"),
            ({"LANG": "de_AT.UTF-8"}, "Ursache:"),
            ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:de"}, "Ursache:"),
            ({"LANG": "fr_FR.UTF-8"}, "Root cause:"),
            ({**GERMAN, "LC_ALL": "C"}, "Root cause:"),
        ]:
            with self.subTest(locale):
                self.assertIn(expected, run(DIAGNOSE, locale, on_terminal=True))

    def test_piped_text_stays_english(self):
        self.assertIn("Root cause:", run(DIAGNOSE, GERMAN, on_terminal=False))

    def test_json_stays_english_on_a_terminal(self):
        for output in ("json", "jsonl"):
            with self.subTest(output):
                printed = run([*DIAGNOSE, "-o", output], GERMAN, on_terminal=True)
                self.assertIn("is OOM-killed", printed)
                self.assertNotIn("Speicherlimit", printed)

    def test_mcp_stays_english_on_a_terminal(self):
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        request = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
        call = {"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "diagnose", "arguments": {}}}
        given = f"{json.dumps(request)}\n{json.dumps(call)}\n"
        self.assertIn("is OOM-killed", run(["mcp", "--demo", "oomkilled"], GERMAN, on_terminal=True, given=given))


if __name__ == "__main__":
    unittest.main()
