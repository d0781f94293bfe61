"""The manual's Markdown, taken apart into blocks of code, headings, links and spans of code."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
SPAN = re.compile(r"`([^`]+)`")


@dataclass
class Block:
    line: int
    language: str
    text: str


class Page:
    def __init__(self, path, text=None):
        self.path = path
        self.name = str(path.relative_to(ROOT))
        text = path.read_text("utf-8") if text is None else text
        self.blocks = [
            Block(text.count("\n", 0, fence.start()) + 1, fence[2],
                  re.sub(f"(?m)^{fence[1]}", "", fence[3]))
            for fence in FENCE.finditer(text)
        ]
        self.prose = FENCE.sub("", text)
        self.spans = [" ".join(span.split()) for span in SPAN.findall(self.prose)]
        self.links = re.findall(r"\]\(([^)\s]+)\)", SPAN.sub("code", self.prose))

    def anchors(self):
        """As GitHub makes them, with a number after a heading that stands twice."""
        found = []
        for heading in re.findall(r"(?m)^#+ (.*)$", self.prose):
            found.append(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
        return {f"{anchor}-{found[:i].count(anchor)}" if anchor in found[:i] else anchor
                for i, anchor in enumerate(found)}

    def local_links(self):
        """Each as its text, the file that it leads to, and its anchor."""
        for link in self.links:
            if not re.match(r"\w+:", link):
                file, _, anchor = link.partition("#")
                yield link, (self.path.parent / file).resolve() if file else self.path, anchor


def read_manual():
    return [Page(path) for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]]
