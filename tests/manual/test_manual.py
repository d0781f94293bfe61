"""Holds README.md and docs/ against the programs and the tree. It prints TAP, and names each
command that it did not run."""

import re
import sys
from functools import cache

from examples import check_json
from pages import ROOT, Page, read_manual
from shell import check_shell, cli_commands, help_of, options_in

# Pages that are wrong in one way each, and what the test must say of them.
MISTAKES = [
    ("```sh\nmatchwright-cli check broken.mwpack\n```", "exits with 1"),
    ("```sh\n./dev cli check levels.mwpack --stern\n```", "exits with 2"),
    ("```console\n$ matchwright-cli check broken.mwpack\n…\n$ echo $?\n0\n```", "prints:\n1"),
    ("```console\n$ matchwright-cli check levels.mwpack\n…\nAll is well\n```", "prints:"),
    ("```sh\n#!/bin/sh\n# idle.sh\n```", "no block runs idle.sh"),
    ("```\nmatchwright-cli check levels.mwpack\n```", "must be marked"),
    ("```sh\n./dev polish\n```", "no job polish"),
    ("```sh\nmeson setup build -Dbored=portable\n```", "no option bored"),
    ("```sh\nmatchwright --replay x\n```", "unknown option --replay"),
    ("`matchwright-cli prove FILE`", "no command prove"),
    ("`export --sprites`", "unknown option --sprites"),
    ('```json\n{ "version": 1, }\n```', "no JSON"),
    ('```json\n{ "format": "matchwright-pack", "version": 1 }\n```', "does not load"),
    ('```json\n"exists": [ "8,0" ]\n```', "does not load"),
    ("![A picture](images/none.png)", "leads nowhere"),
    ("[The rules](rules.md#cheating)", "has no such heading"),
    ("`engine/nothing.c`", "no such source"),
]


def check_links(page):
    for link, file, anchor in page.local_links():
        if not file.exists():
            yield f"the link {link} leads nowhere"
        elif anchor and anchor not in Page(file).anchors():
            yield f"the link {link} leads to a page that has no such heading"


@cache
def sources():
    return [path.relative_to(ROOT) for folder in ("src", "tests", "bench", "tools")
            for path in (ROOT / folder).rglob("*.[ch]")]


def check_sources(page):
    for span in page.spans:
        if re.fullmatch(r"[a-z*/-]+\.[ch]", span) and not any(p.match(span) for p in sources()):
            yield f"there is no such source file as {span}"


def check_page(page, not_run):
    return [*check_shell(page, not_run), *check_json(page), *check_links(page),
            *check_sources(page)]


def files_linked_from(pages):
    return {file for page in pages for _, file, _ in page.local_links()}


def check_contents(manual):
    contents = Page(ROOT / "docs/README.md")
    listed = files_linked_from([contents]) | {contents.path, ROOT / "README.md"}
    return [f"{page.name} is not in the contents" for page in manual if page.path not in listed]


def check_pictures(manual):
    unused = set(ROOT.glob("docs/images/*")) - files_linked_from(manual)
    return [f"no page shows {picture.name}" for picture in sorted(unused)]


def check_reference():
    page = Page(ROOT / "docs/command-line.md")
    sections = dict(re.findall(r"(?ms)^## ([^\n]+)\n(.*?)(?=^## |\Z)", page.prose))
    for command in cli_commands():
        described = options_in(sections["All commands"] + sections.get(command, ""))
        for option in sorted(options_in(help_of(f"matchwright-cli {command}")) - described):
            yield f"{page.name} lacks {command} {option}"


def check_mistakes_are_found():
    for text, complaint in MISTAKES:
        faults = check_page(Page(ROOT / "docs/wrong.md", text), [])
        if len(faults) != 1 or complaint not in faults[0]:
            yield f"{text!r} should draw {complaint!r}, and draws {faults}"


def run_cases():
    manual = read_manual()
    for page in manual:
        not_run = []
        yield page.name, check_page(page, not_run)
        for command in not_run:
            print(f"# Not run, but its names are checked: {command}")
    yield "every page is in the contents", check_contents(manual)
    yield "every picture is shown", check_pictures(manual)
    yield "every option is described", list(check_reference())
    yield "mistakes are found", list(check_mistakes_are_found())


def main():
    passes = []
    for name, faults in run_cases():
        passes.append(not faults)
        print(f"{'not ok' if faults else 'ok'} {len(passes)} {name}")
        for fault in faults:
            print(f"{name}: {fault}", file=sys.stderr)
    print(f"1..{len(passes)}")
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
