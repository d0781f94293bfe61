"""Finds the project's text, and makes the files in po/ that follow from it."""

import re
from pathlib import Path

import catalog
import starter

TEMPLATE = "po/matchwright.pot"

HEADER = r"""# The text of Matchwright. "./dev translations" writes this file.
msgid ""
msgstr ""
"Project-Id-Version: matchwright\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"

"""

MARK = re.compile(r'\b(N?C?_|ngettext)\(|translatable="yes"')
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2"]


def find_sources(root: Path) -> list[str]:
    code = [*root.glob("src/**/*.[ch]"), *root.glob("ui/**/*.ui")]
    marked = [path for path in code if MARK.search(path.read_text("utf-8"))]
    return sorted(str(path.relative_to(root)) for path in [*root.glob("data/*.in"), *marked])


def extract(root: Path, sources: list[str]) -> str:
    if not sources:
        return ""
    found = catalog.run(root, "xgettext", "--from-code=UTF-8", "--add-comments=Translators",
                        *(f"--keyword={keyword}" for keyword in KEYWORDS), "--output=-", *sources)
    # xgettext's own header has the time in it.
    return found.partition("\n\n")[2] + "\n"


def extract_all(root: Path, sources: list[str]) -> str:
    code = [path for path in sources if path.startswith("src/")]
    data = [path for path in sources if path not in code]
    # xgettext takes the likes of "95% interval" for a format, which only code can have.
    return extract(root, code) + extract(root, data).replace("#, c-format\n", "")


def derive_files(root: Path) -> dict[str, str]:
    """What each of them should hold, by its path."""
    sources = find_sources(root)
    messages = HEADER + extract_all(root, sources) + starter.extract(root)
    return {
        "po/POTFILES": "".join(f"{path}\n" for path in sources),
        "po/LINGUAS": "".join(f"{language}\n" for language in catalog.languages(root)),
        TEMPLATE: catalog.run(root, "msguniq", *catalog.STEADY, text=messages),
    }
