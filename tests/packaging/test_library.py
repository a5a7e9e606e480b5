"""Installs the library, and builds and runs programs against it outside the tree.

Usage: test_library.py CMAKE BUILD_DIR SOURCE_DIR COMPILER [CXX_FLAGS [PREFIX_PATH]]
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMAKE, BUILD, SOURCE = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
COMPILER, FLAGS, OTHER_PREFIXES = [*sys.argv[4:], "", ""][:3]
FOLDER = tempfile.TemporaryDirectory()
HOME = Path(FOLDER.name)
PREFIX, PROJECT = HOME / "a prefix", HOME / "examples"
ENVIRONMENT = {"HOME": str(HOME), "PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}

WITHOUT_APPLICATION = """
#include <podwright/Engine.h>
int main() { std::puts(qPrintable(podwright::Engine().diagnose({.demo = "pending"}).error.value().message)); }
"""
WRONG_EDGE = """
#include <podwright/StrategyBuilder.h>
void build(podwright::strategy::StrategyBuilder<int, QString> &g) { g.edge(g.start().forwardTo(g.finish())); }
"""


def attempt(*command, **options):
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, timeout=400, **options)


def run(*command):
    done = attempt(*command, cwd=HOME)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}: {done.stdout}{done.stderr}")
    return done.stdout


def errors_in(code, build, like):
    """What the compiler says of this code, with the flags of the first file whose command has `like` in it."""
    entry = next(one for one in json.loads((build / "compile_commands.json").read_text()) if like in one["command"])
    words = shlex.split(entry["command"])
    return attempt(*words[:words.index("-o")], "-fsyntax-only", "-xc++", "-", input=code, cwd=build).stderr


class Library(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.addClassCleanup(FOLDER.cleanup)
        run(CMAKE, "--install", BUILD / "packaging", "--component", "library", "--prefix", PREFIX)
        shutil.copytree(PREFIX / "share/doc/libpodwright-dev/examples", PROJECT)
        (PROJECT / "bare.cpp").write_text(WITHOUT_APPLICATION)
        with (PROJECT / "CMakeLists.txt").open("a") as project:
            project.write("add_executable(bare bare.cpp)\ntarget_link_libraries(bare Podwright::Engine)\n")
        run(CMAKE, "-S", PROJECT, "-B", PROJECT / "build", "-GNinja", f"-DCMAKE_CXX_COMPILER={COMPILER}",
            f"-DCMAKE_PREFIX_PATH={PREFIX};{OTHER_PREFIXES}", f"-DCMAKE_CXX_FLAGS={FLAGS} -Wall -Werror",
            "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        run(CMAKE, "--build", PROJECT / "build", "--parallel", "2")

    def test_a_scenario_is_repaired_in_under_40_lines(self):
        self.assertRegex(run(PROJECT / "build/repair"), r"(?s)OOM-killed.*\+ +memory: 256Mi.*\nResolved\n$")
        self.assertLess(len((PROJECT / "repair.cpp").read_text().splitlines()), 40)

    def test_a_rule_is_added(self):
        self.assertIn("lone-ledger: The ledger has no second replica.", run(PROJECT / "build/rule"))

    def test_an_agent_is_added(self):
        self.assertRegex(run(PROJECT / "build/agent"),
                         r"(?s)TOOL_CALL load_test\nTOOL_RESULT 384Mi\n.*capacity_agent: Under load it needs 384Mi")

    def test_a_program_without_an_application_is_told_so(self):
        self.assertIn("needs a QCoreApplication", run(PROJECT / "build/bare"))

    def test_an_edge_of_the_wrong_type_does_not_compile(self):
        self.assertIn("An edge must carry the type", errors_in(WRONG_EDGE, PROJECT / "build", "repair.cpp"))

    def test_it_exports_no_inner_part_and_needs_no_widgets(self):
        library = next(PREFIX.rglob("libpodwright.so"))
        exported = run("nm", "--dynamic", "--defined-only", "--demangle", library)
        self.assertIn("podwright::Engine::decide(", exported)
        self.assertEqual(re.findall(r" T podwright::(?:patch|kube|session|agents)::.*", exported), [])
        self.assertNotRegex(run("readelf", "--dynamic", library), "Qt6(Gui|Widgets)")

    def test_our_own_programs_see_only_the_api(self):
        for target in ("podwright_ui", "podwright_mcp", "podwright_keychain", "podwright-cli", "podwright"):
            with self.subTest(target):
                self.assertRegex(errors_in('#include "patch/Writer.h"', BUILD, f"CMakeFiles/{target}.dir/"),
                                 r"patch/Writer\.h(: No such file|' file not found)")
        sources = [file for folder in ("app", "ui") for file in (SOURCE / folder).rglob("*.*") if file.is_file()]
        self.assertEqual([file for file in sources if re.search(r'#include ["<](\.\./|engine/)', file.read_text())], [])

    def test_the_guide_takes_its_code_from_the_examples(self):
        def lines(text):
            return "\n".join(line.strip() for line in text.splitlines())

        examples = [lines(file.read_text()) for file in (SOURCE / "examples").iterdir()]
        blocks = re.findall(r"```(?:cpp|cmake)\n(.*?)```", (SOURCE / "docs/library.md").read_text(), re.S)
        self.assertGreater(len(blocks), 3)
        self.assertEqual([block for block in blocks if not any(lines(block) in text for text in examples)], [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
