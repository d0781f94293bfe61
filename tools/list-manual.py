#!/usr/bin/env python3
"""Lists the manual's pages and pictures for glib-compile-resources, so that none is forgotten.

Usage: list-manual.py DOCS LIST DEPFILE
"""

import sys
from pathlib import Path
from xml.sax.saxutils import escape

PREFIX = "/io/github/matchwright/Matchwright/manual"


def describe(docs: Path) -> str:
    files = sorted(path for pattern in ("*.md", "*.png") for path in docs.rglob(pattern))
    names = [path.relative_to(docs).as_posix() for path in files if not path.name.startswith(".")]
    rows = "".join(f"<file>{escape(name)}</file>\n" for name in names)
    return f'<gresources><gresource prefix="{PREFIX}">\n{rows}</gresource></gresources>\n'


def make_rule(docs: Path, listing: Path) -> str:
    """A folder's time changes when a file comes or goes, and the build then lists them again."""
    folders = [docs, *(path for path in docs.rglob("*") if path.is_dir())]
    return f"{listing}: " + " ".join(str(folder).replace(" ", "\\ ") for folder in folders) + "\n"


def main() -> None:
    docs, listing, depfile = map(Path, sys.argv[1:])
    listing.write_text(describe(docs), encoding="utf-8")
    depfile.write_text(make_rule(docs, listing), encoding="utf-8")


if __name__ == "__main__":
    main()
