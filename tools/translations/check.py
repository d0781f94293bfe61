"""Fails unless po/ is up to date, and each catalog is complete and sound: check.py ROOT"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import catalog
import template

MNEMONIC = re.compile(r"_[^\W_]")

# What a translation must have as its source does.
KEPT = {
    "markup": re.compile(r"</?[a-z]+\b[^<>]*>|&#?\w+;"),
    "options": re.compile(r"--[a-z][a-z-]*"),
}


def faults_of_translation(source: str, text: str) -> Iterator[str]:
    if (len(MNEMONIC.findall(source)) == 1) != (len(MNEMONIC.findall(text)) == 1):
        yield "lost or stray mnemonic"
    for what, pattern in KEPT.items():
        if sorted(pattern.findall(source)) != sorted(pattern.findall(text)):
            yield f"altered {what}"


def faults_of_message(message: catalog.Message, is_wanted: bool) -> Iterator[str]:
    if message.is_obsolete or not is_wanted:
        yield "obsolete"
    elif message.is_fuzzy:
        yield "fuzzy"
    elif not all(message.translations):
        yield "untranslated"
    else:
        for text in message.translations:
            yield from faults_of_translation(message.source, text)


def faults_of_catalog(root: Path, name: str, wanted: list[catalog.Message]) -> Iterator[str]:
    compiled = subprocess.run(["msgfmt", "--check-format", "--output-file=/dev/null", name],
                              cwd=root, stderr=subprocess.PIPE, encoding="utf-8")
    if compiled.returncode != 0:
        yield f"bad syntax or format:\n{compiled.stderr}"
        return
    messages = catalog.parse(catalog.run(root, "msgcat", name))
    wanted_keys = {message.key for message in wanted}
    for _, source, _ in sorted(wanted_keys - {message.key for message in messages}):
        yield f"missing: {catalog.quote(source)}"
    for message in messages:
        for fault in faults_of_message(message, message.key in wanted_keys):
            yield f"{fault}: {catalog.quote(message.source)}"


def find_faults(root: Path) -> Iterator[str]:
    derived = template.derive_files(root)
    for name, text in derived.items():
        if not (root / name).exists() or (root / name).read_text("utf-8") != text:
            yield f"{name}: stale"
    wanted = catalog.parse(derived[template.TEMPLATE])
    for language in catalog.languages(root):
        name = f"po/{language}.po"
        yield from (f"{name}: {fault}" for fault in faults_of_catalog(root, name, wanted))


if __name__ == "__main__":
    faults = list(find_faults(Path(sys.argv[1])))
    if faults:
        sys.exit("\n".join([*faults, "Run ./dev translations, and see docs/languages.md."]))
