"""Installs a build into a temporary folder, and checks its man pages, completion and desktop files.

Usage: test_installation.py CMAKE BUILD_DIR
"""

import json
import os
import re
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMAKE, BUILD = sys.argv[1:3]
ID = "io.podwright.Podwright"
FOLDER = tempfile.TemporaryDirectory()
HOME = Path(FOLDER.name)
PREFIX = HOME / "a prefix"
SHARE = PREFIX / "share"
ENVIRONMENT = {"HOME": str(HOME), "PATH": f"{PREFIX}/bin:{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
ENVIRONMENT |= {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
OF_THE_PROGRAM = {"-o", "--output", "--version"}
EKS = "arn:aws:eks:eu-west-1:1:cluster/shop"

# Calls the completion as Bash does, with the words split at = and : as well.
COMPLETE = r"""
source "$1"
COMP_LINE=$2 COMP_POINT=${#2} COMP_WORDS=("${@:3}") COMP_CWORD=$(($# - 3))
[[ $(complete -p "$3") =~ -F\ ([^ ]+) ]] || exit 1
compopt() { echo "<files>"; }
"${BASH_REMATCH[1]}" "$3" "${2##*[ =:]}"
((${#COMPREPLY[@]} == 0)) || printf '%s\n' "${COMPREPLY[@]}"
"""


def run(*command, status=(0,)):
    done = subprocess.run(command, env=ENVIRONMENT, cwd=HOME, capture_output=True, text=True, timeout=120)
    if done.returncode not in status:
        raise AssertionError(f"{command} ended with {done.returncode}: {done.stdout}{done.stderr}")
    return done.stdout


def complete(line):
    words = re.findall(r"[=:]|[^ =:]+", line) + [""] * line.endswith(" ")
    script = SHARE / "bash-completion/completions" / words[0]
    return set(run("bash", "-c", COMPLETE, "-", script, line, *words).splitlines())


def commands(*command):
    """Yields the command and all below it, each with its flags and its subcommands."""
    text = run(*command, "--help")
    spellings = re.findall(r"^ {2,10}(-[\w-]+(?:, *-[\w-]+)*)", text, re.M)
    flags = {flag for names in spellings for flag in re.split(", *", names)}
    below = re.findall(r"^  (\w[\w-]*)", text.lower().partition("\nsubcommands:")[2], re.M)
    yield command, flags, below
    for name in below:
        yield from commands(*command, name)


def man_sections(program):
    """By heading, without a command's arguments."""
    page = (SHARE / f"man/man1/{program}.1").read_text().replace("\\-", "-")
    parts = re.split(r'^\.S[HS] "?(.*?)"?$', re.sub(r"\\f[BIR]", "", page), flags=re.M)[1:]
    return {re.sub(r"(?<=[a-z]) [A-Z\[].*", "", name): text for name, text in zip(parts[::2], parts[1::2], strict=True)}


def flags_described_in(section):
    return {flag for tag in re.findall(r"^\.TP\n(.*)", section, re.M) for flag in re.findall(r"(?<![\w-])-[\w-]+", tag)}


class Installation(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(FOLDER.cleanup)
        # The top folder would overwrite the install_manifest.txt of a real installation.
        run(CMAKE, "--install", f"{BUILD}/packaging", "--prefix", PREFIX)
        cls.commands = [*commands("podwright"), *commands("podwright-cli")]

    def test_the_help_is_understood(self):
        flags = {command: flags for command, flags, _ in self.commands}
        self.assertLessEqual({"-n", "--namespace", "--demo"}, flags["podwright",])
        self.assertIn("--base-url", flags["podwright-cli", "key", "set"])

    def test_man_pages_describe_each_command_with_exactly_its_flags(self):
        flags_of = {command: flags for command, flags, _ in self.commands}
        for (program, *words), flags, below in self.commands:
            if words and below:
                continue
            with self.subTest(f"packaging/man/{program}.1.in: {' '.join(words)}"):
                sections = man_sections(program)
                section = sections[" ".join(words) or "OPTIONS"]
                for shared in re.findall(r"[A-Z]+ OPTIONS", section):
                    section += sections[shared]
                described = flags_described_in(section) | {"-h", "--help"}
                # Newer versions of CLI11 repeat the flags of the commands above.
                repeated = flags_of[(program, *words[:-1])] | OF_THE_PROGRAM if words else set()
                self.assertEqual(described, flags - (repeated - described))

    def test_completion_offers_each_command_and_flag(self):
        for command, flags, below in self.commands:
            with self.subTest(command):
                line = " ".join(command)
                self.assertEqual(complete(f"{line} -"), flags | (OF_THE_PROGRAM if command[1:] else set()))
                if below:
                    self.assertEqual(complete(f"{line} "), set(below))

    def test_completion_offers_values(self):
        report = run("kubectl-podwright", "diagnose", "--demo", "pending", "-o", "json", status=(3,))
        run_id = json.loads(report)["runId"]
        for line, expected in {
            "podwright --demo oom": {"oomkilled"},
            "podwright-cli -o json diagnose --read-only --demo=pe": {"pending"},
            "podwright-cli runs -o j": {"json", "jsonl"},
            "podwright-cli export x --format ku": {"kubectl", "kustomize"},
            "podwright-cli key set pi": {"pinecone"},
            "podwright-cli apply --yes ": {run_id},
            "kubectl-podwright undo --plan show ": {run_id},
            f"podwright-cli ask {run_id} ": set(),
            "podwright-cli diagnose --symptom ": set(),
            "podwright --kubeconfig ": {"<files>"},
            "podwright-cli knowledge add ": {"<files>"},
            "podwright-cli apply x --set-file a=": {"<files>"},
        }.items():
            with self.subTest(line):
                self.assertEqual(complete(line), expected)
        self.assertEqual(run("kubectl_complete-podwright", "show", ""), f"{run_id}\n:4\n")
        self.assertEqual(run("kubectl_complete-podwright", "doctor", "--kubeconfig", ""), ":0\n")

    def test_completion_offers_contexts(self):
        (HOME / ".kube").mkdir()
        (HOME / ".kube/config").write_text(
            "clusters:\n- name: a-cluster\ncontexts:\n- context:\n    extensions:\n    - name: an-extension\n"
            f"  name: {EKS}\n- name: 'my $(lab)' # odd\n  context: {{}}\nusers:\n- name: a-user\n")
        (HOME / "other").write_text(json.dumps({"contexts": [{"name": "edge"}], "users": [{"name": "u"}]}, indent=2))
        self.assertEqual(complete("podwright --context "), {EKS, r"my\ \$\(lab\)"})
        self.assertEqual(complete("podwright-cli doctor --context=arn:aws:e"), {EKS.removeprefix("arn:aws:")})
        self.assertEqual(complete("podwright-cli mcp --kubeconfig ~/other --context "), {"edge"})
        self.assertEqual(complete("podwright --kubeconfig=absent --context "), set())

    def test_desktop_files_are_valid(self):
        self.assertEqual(run("desktop-file-validate", SHARE / f"applications/{ID}.desktop"), "")
        verdict = run("appstreamcli", "validate", "--no-net", SHARE / f"metainfo/{ID}.metainfo.xml", status=(0, 3))
        self.assertIn("Validation", verdict)
        # The project has no home page, which newer versions ask for.
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", verdict, re.M)), {"url-homepage-missing"})

    def test_the_menu_entry_names_what_exists(self):
        entry = (SHARE / f"applications/{ID}.desktop").read_text()
        self.assertIn(re.search(r"--demo (\S+)", entry)[1], run("podwright-cli", "scenarios").split())
        icon = re.search(r"^Icon=(.*)", entry, re.M)[1]
        self.assertTrue((SHARE / f"icons/hicolor/scalable/apps/{icon}.svg").is_file())
        for size in (16, 48, 256):
            picture = (SHARE / f"icons/hicolor/{size}x{size}/apps/{icon}.png").read_bytes()
            self.assertEqual(struct.unpack(">2I", picture[16:24]), (size, size))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
