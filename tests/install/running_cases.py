"""The programs find their own files, with no hint from the environment."""

import shutil
import subprocess
import time
from contextlib import contextmanager

from site_under_test import APP_ID, SOURCES, Skipped, environment, languages, run

PATIENCE_SECONDS = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def help_in(language, program):
    # The newest C libraries ignore LANGUAGE in C.UTF-8. ./dev provides the other locale.
    if "," not in run("locale", "decimal_point", LC_ALL="de_DE.UTF-8").split()[-1]:
        raise Skipped("the locale de_DE.UTF-8 is not installed")
    text = run(program, "--help", LANGUAGE=language, LC_ALL="de_DE.UTF-8")
    # GLib has catalogs of its own, so only a line of ours tells.
    return next(line for line in text.splitlines() if line.startswith(("  --play", "  check")))


def assert_translated(folder):
    for name in "matchwright", "matchwright-cli":
        for code in languages():
            assert help_in(code, folder / name) != help_in("en", folder / name), (name, code)


def test_translations(site):
    assert_translated(site.program(""))


def test_translations_in_the_build_folder(site):
    if not site.build:
        raise Skipped("the build folder is gone")
    assert_translated(site.build / "src")


def test_translations_through_a_link(site):
    links = site.scratch / "elsewhere/bin"
    links.mkdir(parents=True)
    for program in site.program("").iterdir():
        (links / program.name).symlink_to(program)
    assert_translated(links)


@contextmanager
def application(site, *arguments):
    settings = {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(site.scratch / "config")}
    with subprocess.Popen([site.program("matchwright"), *arguments], cwd=site.scratch,
                          env=environment(**settings)) as process:
        try:
            yield
            assert process.poll() is None
        finally:
            process.terminate()


def find_window(title):
    found = subprocess.run(["xdotool", "search", "--onlyvisible", "--name", title],
                           capture_output=True, text=True, check=False)
    return found.stdout.split()


def activate(action):
    run("gdbus", "call", "--session", "--dest", APP_ID, "--object-path",
        f"/{APP_ID.replace('.', '/')}/window/1", "--method", "org.gtk.Actions.Activate", action,
        "[]", "{}")


def test_the_window_has_its_icon_settings_and_starter_pack(site):
    pack = site.scratch / "mine.mwpack"
    pack.write_text('{"format": "matchwright-pack", "version": 1, "name": "Mine", '
                    '"levels": [{"cells": [". . ."]}]}')
    settings = site.scratch / "config/glib-2.0/settings/keyfile"
    with application(site, pack):
        window = wait_until(lambda: find_window("Mine"))[0]
        wait_until(lambda: settings.exists() and pack.name in settings.read_text())
        assert "CARDINAL" in run("xprop", "-id", window, "32c", "_NET_WM_ICON")
        activate("open-starter")
        wait_until(lambda: find_window("Starter Pack"))


def test_the_command_line_draws(site):
    pack = shutil.copy(SOURCES / "docs/legend.mwpack", site.scratch)
    picture = site.scratch / "legend.png"
    run(site.program("matchwright-cli"), "render", pack, "--cell-size", "8", "-o", picture)
    assert picture.read_bytes().startswith(b"\x89PNG")
