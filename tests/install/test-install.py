#!/usr/bin/env python3
"""Tests an installation, after moving it to where nothing expects it. Run it with on-screen."""

import argparse
import json
import shutil
import sys
import tempfile
import traceback
from pathlib import Path

sys.dont_write_bytecode = True

import desktop_cases  # noqa: E402
import man_cases  # noqa: E402
import running_cases  # noqa: E402
from site_under_test import Site, Skipped, run  # noqa: E402


def install(build, meson, scratch):
    """Returns the prefix. The log of the user's own installation stays, for "ninja uninstall"."""
    options = json.loads((build / "meson-info/intro-buildoptions.json").read_text())
    prefix = next(option["value"] for option in options if option["name"] == "prefix")
    log = build / "meson-logs/install-log.txt"
    old_log = log.read_bytes() if log.exists() else None
    try:
        run(meson, "install", "-C", build, "--no-rebuild", "--destdir", scratch / "stage")
    finally:
        log.unlink(missing_ok=True)
        if old_log is not None:
            log.write_bytes(old_log)
    return scratch / "stage" / prefix.lstrip("/")


def report(number, case, site):
    name = case.__name__.removeprefix("test_").replace("_", "-")
    try:
        case(site)
        print(f"ok {number} /install/{name}")
    except Skipped as why:
        print(f"ok {number} /install/{name} # SKIP {why}")
    except Exception:
        traceback.print_exc()
        print(f"not ok {number} /install/{name}")
        return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--build", type=Path, help="install from this build folder")
    source.add_argument("--prefix", type=Path, help="take this installation, and remove it")
    parser.add_argument("--meson", default="meson")
    arguments = parser.parse_args()
    cases = [case for module in (desktop_cases, man_cases, running_cases)
             for name, case in vars(module).items() if name.startswith("test_")]
    print(f"1..{len(cases)}")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        prefix = arguments.prefix or install(arguments.build, arguments.meson, scratch)
        moved = Path(shutil.move(prefix, scratch / "moved 三消"))
        site = Site(moved, scratch, arguments.build)
        results = [report(number, case, site) for number, case in enumerate(cases, 1)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
