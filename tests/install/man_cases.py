"""The manual pages name the commands and options of --help, no more and no fewer."""

import re

from site_under_test import run


def page_of(site, program):
    return site.share(f"man/man1/{program}.1")


def options_in_help(text):
    heads = re.findall(r"^  ((?:-\w, )?--[\w-]+)", text, re.MULTILINE)
    return {option for head in heads for option in head.split(", ")}


def options_in_page(text):
    items = "\n".join(re.findall(r"^\.It Fl .*", text, re.MULTILINE))
    return {"-" + flag for flag in re.findall(r"\bFl (\S+)", items)}


def assert_same(described, listed, subject):
    assert listed and described == listed, f"{subject}: {sorted(described ^ listed)}"


def test_pages_are_well_formed(site):
    for program in "matchwright", "matchwright-cli":
        run("mandoc", "-T", "lint", "-W", "warning", page_of(site, program))
        assert site.version() in page_of(site, program).read_text(encoding="utf-8")


def test_page_of_the_application(site):
    page = page_of(site, "matchwright").read_text(encoding="utf-8")
    listed = options_in_help(run(site.program("matchwright"), "--help-all"))
    assert_same(options_in_page(page), listed, "matchwright")


def test_page_of_the_command_line(site):
    page = page_of(site, "matchwright-cli").read_text(encoding="utf-8")
    parts = re.findall(r"^\.(S[hs]) ([^\n]+)\n(.*?)(?=^\.S[hs] |\Z)", page, re.MULTILINE | re.S)
    common = options_in_page(next(text for _, title, text in parts if title == "DESCRIPTION"))
    commands = {title: text for level, title, text in parts if level == "Ss"}
    cli = site.program("matchwright-cli")
    assert_same(set(commands), set(re.findall(r"^  (\w+)  ", run(cli, "--help"), re.M)), "commands")
    for command, text in commands.items():
        listed = options_in_help(run(cli, command, "--help"))
        assert_same(common | options_in_page(text), listed, command)
