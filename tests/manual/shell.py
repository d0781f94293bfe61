"""Runs the manual's shell blocks, or checks the names in those commands that cannot be run.

An `sh` block is a list of commands that must all succeed. A `console` block is a transcript: each
command, after "$ ", must print exactly what follows it, where a line "…" stands for any lines. It
must succeed too, unless `echo $?` comes next. A block that begins with "#!/bin/sh" and a comment
with a file's name is that file, for the later blocks of its page.
"""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pages import ROOT

CLI = Path(os.environ["MW_CLI"]).resolve()
APP = Path(os.environ["MW_PROGRAM"]).resolve()
SCRIPT = re.compile(r"#!/bin/sh\n# ([\w.-]+)")

# What the manual's reader is taken to have, and where the test gets it.
FILES = {
    "levels.mwpack": "docs/examples/levels.mwpack",
    "broken.mwpack": "docs/examples/broken.mwpack",
    "docs/examples/levels.mwpack": "docs/examples/levels.mwpack",
    "data/starter.mwpack": "data/starter.mwpack",
    "old-levels/Level_0.json": "tests/fuzz/seeds/cookie-crunch/level.json",
    "level.xml": "tests/fuzz/seeds/juicy-match/levels.xml",
    "Assets/CandyMatch3Kit/Resources/Levels/1.json": "tests/fuzz/seeds/candy-kit/level.json",
    "Assets/JellyGarden/Resources/Levels/1.txt": "tests/fuzz/seeds/jelly-garden/level.txt",
}


@dataclass
class Command:
    text: str
    output: str | None  # None where the manual does not show it


def commands_of(block):
    text = re.sub(r"\\\n\s*", "", block.text).replace("./dev cli ", "matchwright-cli ")
    if block.language == "console":
        return [Command(*part.split("\n", 1)) for part in re.split(r"(?m)^\$ ", text)[1:]]
    return [Command(line, None) for line in text.splitlines() if line and line[0] != "#"]


def can_run(command, scripts):
    """The others install, build, open a window or need a checkout."""
    words = command.text.split()
    return (words[0] == "matchwright-cli" or command.text == "echo $?"
            or words[0] == "sh" and words[1] in scripts)


def run(text, folder):
    path = f"{CLI.parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(["sh", "-c", text], cwd=folder, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
                          env={**os.environ, "PATH": path, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"})


def matches(shown, printed):
    pattern = "".join("(?:.*\n)*" if line == "…" else re.escape(line) + "\n"
                      for line in shown.splitlines())
    return re.fullmatch(pattern, printed) is not None


def furnish(folder, scripts):
    for name, source in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / source, folder / name)
    for name, text in scripts.items():
        (folder / name).write_text(text, "utf-8")


def run_commands(commands, scripts):
    with tempfile.TemporaryDirectory(prefix="matchwright-manual-") as folder:
        furnish(Path(folder), scripts)
        status = 0
        for command, following in zip(commands, [*commands[1:], None]):
            result = run(f"(exit {status}); {command.text}", folder)
            status = result.returncode
            if status != 0 and not (following and following.text == "echo $?"):
                yield f"`{command.text}` exits with {status}:\n{result.stdout}"
            elif command.output is not None and not matches(command.output, result.stdout):
                yield f"`{command.text}` prints:\n{result.stdout}"


@cache
def help_of(program):
    result = run(f"{program} --help", ROOT)
    assert result.returncode == 0, result.stdout
    return result.stdout


def options_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


def cli_commands():
    return re.findall(r"(?m)^  ([a-z]+)  ", help_of("matchwright-cli"))


def check_options(text, known):
    for option in sorted(options_in(text) - options_in(known)):
        yield f"`{text}` has the unknown option {option}"


def check_cli(text):
    command = text.split()[0]
    if command.startswith("-"):
        yield from check_options(text, help_of("matchwright-cli") + " --help --version")
    elif command in cli_commands():
        yield from check_options(text, help_of(f"matchwright-cli {command}"))
    elif not command.isupper():
        yield f"matchwright-cli has no command {command}"


def check_names(text):
    """The jobs of ./dev, the build's options, and the commands and options of both programs."""
    text = re.sub(r"\s+#.*", "", text)
    for job in re.findall(r"\./dev ([a-z][\w-]*)", text):
        if not re.search(rf"(?m)^  {job}\b", help_of("./dev")):
            yield f"./dev has no job {job}"
    if "meson setup" in text:
        for option in re.findall(r" -D(\w+)=", text):
            if f"option('{option}'" not in (ROOT / "meson_options.txt").read_text("utf-8"):
                yield f"the build has no option {option}"
    for rest in re.findall(r"(?:^| )(?:[\w./-]*matchwright-cli|\./dev cli) ([^|&;]+)", text):
        yield from check_cli(rest)
    for rest in re.findall(r"(?:^|[ /])matchwright (-[^|&;]+)", text):
        yield from check_options(rest, help_of(shlex.quote(str(APP))))
    command, _, rest = text.partition(" ")
    if command in cli_commands() and rest.startswith(("-", "FILE")):
        yield from check_cli(text)


def check_shell(page, not_run):
    """Adds the commands that it only reads to `not_run`."""
    scripts = {}
    for block in page.blocks:
        faults = []
        if script := SCRIPT.match(block.text):
            scripts[script[1]] = block.text
            if not any(f"sh {script[1]}" in other.text for other in page.blocks):
                faults.append(f"no block runs {script[1]}")
        elif block.language in ("sh", "console"):
            commands = commands_of(block)
            for command in commands:
                if not can_run(command, scripts):
                    not_run.append(command.text)
                    faults += check_names(command.text)
            faults += run_commands([c for c in commands if can_run(c, scripts)], scripts)
        elif re.search(r"(?m)^(\$ )?(matchwright(-cli)?|\./dev) ", block.text):
            faults.append("a block of commands must be marked sh or console")
        yield from (f"line {block.line}: {fault}" for fault in faults)
    for span in page.spans:
        yield from check_names(span)
