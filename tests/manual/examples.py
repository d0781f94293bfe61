"""The manual's JSON must parse, and a pack or a part of one must load without a warning."""

import json
import tempfile
from pathlib import Path

from shell import run

PACK_KEYS = {"$schema", "defaults", "targetCurve", "theme", "things"}


def as_pack(keys):
    """Some keys of a pack or of a level, with what else a pack needs."""
    level = {"cells": [" ".join("." * 9)] * 9}
    pack = {"format": "matchwright-pack", "version": 1, "levels": [level]}
    (pack if keys.keys() <= PACK_KEYS else level).update(keys)
    return json.dumps(pack)


def load(pack):
    with tempfile.TemporaryDirectory(prefix="matchwright-manual-") as folder:
        Path(folder, "example.mwpack").write_text(pack, "utf-8")
        result = run("matchwright-cli import example.mwpack -o copy.mwpack >/dev/null", folder)
    if result.returncode != 0 or result.stdout:
        yield f"the pack does not load cleanly:\n{result.stdout}"


def check_example(text):
    try:
        if text.startswith('"'):
            yield from load(as_pack(json.loads("{" + text + "}")))
        elif json.loads(text).get("format") == "matchwright-pack":
            yield from load(text)
    except json.JSONDecodeError as error:
        yield f"this is no JSON: {error}"


def check_json(page):
    for block in page.blocks:
        if block.language == "json":
            yield from (f"line {block.line}: {fault}" for fault in check_example(block.text))
