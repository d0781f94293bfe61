"""The text of the starter pack, which src/app/files/starter.c translates as it opens."""

import json
from collections.abc import Iterator
from pathlib import Path

import catalog


def find_texts(path: Path) -> Iterator[tuple[str, str]]:
    """Each text, after what it is."""
    pack = json.loads(path.read_text("utf-8"))
    yield "the name of the pack", pack.get("name", "")
    for thing in pack.get("things", []):
        yield "the name of an obstacle", thing["name"]
    for level in pack["levels"]:
        yield "the name of a level", level.get("name", "")
        yield f"notes for designers on the level {level['id']}", level.get("notes", "")
        for tag in level.get("tags", []):
            yield "a tag, which cannot hold a comma", tag
        for step in level.get("tutorial", []):
            yield f"a step of the tutorial of the level {level['id']}", step.get("text", "")


def extract(root: Path) -> str:
    kinds = {text: kind for kind, text in find_texts(root / "data/starter.mwpack") if text}
    return "".join(
        f'#. Translators: {kind}.\nmsgctxt "starter pack"\n'
        f'msgid {catalog.quote(text)}\nmsgstr ""\n\n'
        for text, kind in kinds.items())
