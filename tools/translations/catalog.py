"""Reads and writes gettext's catalogs, as far as the other scripts here need."""

import ast
import json
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

# Without places or wrapping, and in order, a file changes only when its strings do.
STEADY = ["--no-location", "--no-wrap", "--sort-output"]


@dataclass
class Message:
    fields: dict[str, str] = field(default_factory=dict)  # by keyword, such as "msgstr[0]"
    is_fuzzy: bool = False
    is_obsolete: bool = False

    @property
    def source(self) -> str:
        return self.fields.get("msgid", "")

    @property
    def key(self) -> tuple[str, str, str]:
        return self.fields.get("msgctxt", ""), self.source, self.fields.get("msgid_plural", "")

    @property
    def translations(self) -> list[str]:
        return [text for keyword, text in self.fields.items() if keyword.startswith("msgstr")]


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def parse_message(block: str) -> Message:
    message, keyword = Message(), ""
    for line in block.split("\n"):
        if line.startswith("#~ "):
            message.is_obsolete, line = True, line[3:]
        if line.startswith("#,"):
            message.is_fuzzy = "fuzzy" in line
        elif line.startswith('"'):
            message.fields[keyword] += ast.literal_eval(line)
        elif line and not line.startswith("#"):
            keyword, text = line.split(" ", 1)
            message.fields[keyword] = ast.literal_eval(text)
    return message


def parse(text: str) -> list[Message]:
    """Takes a catalog as gettext's programs print it, and leaves its header out."""
    return [message for message in map(parse_message, text.split("\n\n")) if message.source]


def run(root: Path, *command: str, text: str = "") -> str:
    return subprocess.run(command, cwd=root, input=text, stdout=subprocess.PIPE, check=True,
                          encoding="utf-8").stdout


def languages(root: Path) -> list[str]:
    return sorted(path.stem for path in (root / "po").glob("*.po"))
