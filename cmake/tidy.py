#!/usr/bin/env python3
"""Runs clang-tidy on the given CMake targets, or on all of them.

Each target is checked as one generated file that includes its sources, so that Qt's headers are parsed only once.
"""
from __future__ import annotations

import fcntl
import json
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "tidy"
JOBS = 2  # One run can take 2 GB.
# libstdc++ 12 calls a function that it has itself deprecated. The compiler still reports our own uses.
CLANG_FLAGS = ["-Wno-deprecated-declarations"]
# dtl has an unused member that clang refuses to parse.
TARGET_FLAGS = {"podwright_patch": ["-fdelayed-template-parsing", "-Wno-delayed-template-parsing-in-cxx20"]}


@dataclass
class Target:
    name: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def configure() -> list[dict[str, str]]:
    """Uses a build folder of its own, as clang cannot read gcc's precompiled header."""
    BUILD.mkdir(parents=True, exist_ok=True)
    with (BUILD / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        subprocess.run(["cmake", "-S", ROOT, "--preset", "dev", "-B", BUILD, "-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON",
                        "-DPODWRIGHT_WERROR=OFF"], check=True, stdout=subprocess.DEVNULL)
        return json.loads((BUILD / "compile_commands.json").read_text())


def find_targets() -> dict[str, Target]:
    targets: dict[str, Target] = {}
    for entry in configure():
        source, words = Path(entry["file"]), shlex.split(entry["command"])
        if BUILD not in source.parents:
            output = words.index("-o")
            name = re.findall(r"CMakeFiles/([^/]+)\.dir/", words[output + 1])[0]
            targets.setdefault(name, Target(name, words[1:output])).sources.append(source)
    return targets


def check(target: Target) -> bool:
    folder = BUILD / "unity" / target.name
    folder.mkdir(parents=True, exist_ok=True)
    unity = folder / "unity.cpp"
    unity.write_text("".join(f'#include "{source}"\n' for source in target.sources))
    # What moc writes is not ours to check, so empty files stand in for it.
    for source in target.sources:
        for generated in re.findall(r'#include "(\w+\.moc|moc_\w+\.cpp)"', source.read_text()):
            (folder / generated).touch()
    began = time.monotonic()
    run = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unity, "--",
                          f"-I{folder}", *target.flags, *CLANG_FLAGS, *TARGET_FLAGS.get(target.name, [])],
                         capture_output=True, text=True, check=False)
    verdict = "clean" if run.returncode == 0 else f"FAILED\n{run.stdout}{run.stderr}"
    print(f"{target.name} ({time.monotonic() - began:.0f} s): {verdict}", flush=True)
    return run.returncode == 0


def main() -> int:
    targets = find_targets()
    names = [name if name in targets else f"podwright_{name}" for name in sys.argv[1:]] or list(targets)
    if not targets.keys() >= set(names):
        sys.exit(f"No such target. There are: {' '.join(targets)}")
    largest_first = sorted((targets[name] for name in names), key=lambda target: -len(target.sources))
    with ThreadPoolExecutor(JOBS) as pool:
        verdicts = list(pool.map(check, largest_first))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
