"""Runs clang-tidy on C files: tidy.py BUILD_FOLDER CLANG_SUFFIX FILE...

Most of clang-tidy's time would go to reading GLib's and GTK's headers again for each file, so the
files that include the same ones with the same flags share a precompiled header, and are checked
in batches.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

PRELUDE = Path(__file__).resolve().with_name("prelude.h")
LARGE_HEADER = re.compile(r"adwaita\.h|glib\.h|(gio|gtk|json-glib|pango)/.*")
INCLUDE = re.compile(r'^#include ([<"])(.+)[>"]', re.MULTILINE)
# These change nothing that a linter sees, and would only part files that could share a header.
IGNORED_FLAG = re.compile(r"-fPI[CE]|-fvisibility=.*|-fdiagnostics-color.*")
FEWEST_SHARERS = 3
LARGEST_BATCH = 12


@dataclass
class Unit:
    source: Path
    flags: list[str]
    headers: frozenset[str]


@cache
def read_includes(file: Path) -> list[tuple[str, str]]:
    return INCLUDE.findall(file.read_text(encoding="utf-8"))


def find_large_headers(source: Path, folders: list[Path]) -> frozenset[str]:
    """Only those that the file reaches by itself, so that a missing #include is still an error."""
    headers: set[str] = set()
    seen, waiting = {source}, [source]
    while waiting:
        file = waiting.pop()
        for bracket, name in read_includes(file):
            if bracket == "<":
                headers.add(name)
                continue
            paths = (folder / name for folder in [file.parent, *folders])
            found = next((path.resolve() for path in paths if path.is_file()), None)
            if found and found not in seen:
                seen.add(found)
                waiting.append(found)
    return frozenset(filter(LARGE_HEADER.fullmatch, headers))


def read_units(build: Path, sources: list[Path]) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {(build / entry["file"]).resolve(): entry["command"] for entry in entries}
    units = []
    for source in sources:
        if source not in commands:
            sys.exit(f"{source} is in no target of {build}")
        words = shlex.split(commands[source])
        first = next(i for i, word in enumerate(words) if word.startswith("-"))
        flags = [w for w in words[first:words.index("-MD")] if not IGNORED_FLAG.fullmatch(w)]
        folders = [build / flag[2:] for flag in flags if flag.startswith("-I")]
        units.append(Unit(source, flags, find_large_headers(source, folders)))
    return units


def group_sharers(units: list[Unit]) -> list[list[Unit]]:
    groups = defaultdict(list)
    for unit in units:
        settings = frozenset(flag for flag in unit.flags if not flag.startswith(("-I", "-isystem")))
        groups[settings, unit.headers].append(unit)
    return list(groups.values())


def give_header(clang: str, build: Path, group: list[Unit], header: Path) -> None:
    names = [str(PRELUDE), *sorted(group[0].headers)]
    header.write_text("".join(f"#include <{name}>\n" for name in names), encoding="utf-8")
    flags = ["-include", str(header)]
    if len(group) >= FEWEST_SHARERS:
        flags = ["-include-pch", f"{header}.pch"]
        command = [clang, *group[0].flags, "-x", "c-header", str(header), "-o", flags[1]]
        subprocess.run(command, cwd=build, check=True)
    for unit in group:
        unit.flags += flags


def make_batches(units: list[Unit]) -> list[list[Unit]]:
    alike = defaultdict(list)
    for unit in units:
        alike[tuple(unit.flags)].append(unit)
    return [
        group[first:first + LARGEST_BATCH]
        for group in alike.values()
        for first in range(0, len(group), LARGEST_BATCH)
    ]


def is_tidy(tidy: str, build: Path, batch: list[Unit]) -> bool:
    command = [tidy, "--quiet", *(str(unit.source) for unit in batch), "--", *batch[0].flags]
    result = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, end="", flush=True)
    return result.returncode == 0


def main(folder: str, suffix: str, *files: str) -> int:
    build = Path(folder).resolve()
    units = read_units(build, [Path(file).resolve() for file in files])
    groups = [group for group in group_sharers(units) if group[0].headers]
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = [Path(scratch, f"{number}.h") for number in range(len(groups))]
        list(pool.map(partial(give_header, "clang" + suffix, build), groups, headers))
        batches = make_batches(units)
        results = list(pool.map(partial(is_tidy, "clang-tidy" + suffix, build), batches))
    verdict = "clean" if all(results) else "with findings"
    print(f"clang-tidy{suffix}: {len(units)} files, {verdict}")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
