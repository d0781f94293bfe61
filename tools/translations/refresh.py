"""Brings po/ up to date with the sources: refresh.py ROOT"""

import sys
from pathlib import Path

import catalog
import template


def refresh(root: Path) -> None:
    for name, text in template.derive_files(root).items():
        (root / name).write_text(text, "utf-8")
    for language in catalog.languages(root):
        name = f"po/{language}.po"
        merged = catalog.run(root, "msgmerge", "--quiet", "--previous", name, template.TEMPLATE)
        current = catalog.run(root, "msgattrib", "--no-obsolete", *catalog.STEADY, text=merged)
        (root / name).write_text(current, "utf-8")
        catalog.run(root, "msgfmt", "--statistics", "--verbose", "--output-file=/dev/null", name)


if __name__ == "__main__":
    refresh(Path(sys.argv[1]))
