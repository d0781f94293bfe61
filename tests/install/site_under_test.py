"""An installation, and ways to run what is in it."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

APP_ID = "io.github.matchwright.Matchwright"
SOURCES = Path(__file__).resolve().parents[2]


class Skipped(Exception):
    pass


@dataclass
class Site:
    prefix: Path
    scratch: Path
    build: Path | None

    def share(self, path):
        return self.prefix / "share" / path

    def program(self, name):
        return self.prefix / "bin" / name

    def version(self):
        return run(self.program("matchwright-cli"), "--version").split()[1]


def environment(**settings):
    """Nothing in it leads to the installation."""
    hints = ("XDG_DATA_DIRS", "GSETTINGS_SCHEMA_DIR", "LANGUAGE")
    inherited = {name: value for name, value in os.environ.items() if name not in hints}
    return inherited | {"LC_ALL": "C.UTF-8"} | settings


def run(program, *arguments, **settings):
    """Returns all that it printed, and fails if it does."""
    if isinstance(program, str) and not shutil.which(program):
        raise Skipped(f"{program} is not installed")
    result = subprocess.run([program, *arguments], env=environment(**settings), encoding="utf-8",
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    assert result.returncode == 0, f"{program} {arguments}: {result.stdout}"
    return result.stdout


def languages():
    lines = (SOURCES / "po/LINGUAS").read_text(encoding="utf-8").splitlines()
    codes = [line for line in lines if line and not line.startswith("#")]
    assert codes
    return codes
