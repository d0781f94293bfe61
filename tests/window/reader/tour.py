"""Goes through every view by keyboard, as a screen reader's user would. It writes TAP.

Usage: tour.py REGISTRY PROGRAM. Each stage begins where the last one ended."""

import os
import pathlib
import shutil
import subprocess
import sys
import traceback

from gi.repository import Gio, GLib

HERE = pathlib.Path(__file__).parent
SEEDS = HERE.parent.parent / "fuzz" / "seeds"
STRICT = {"G_DEBUG": "fatal-warnings"}
REGISTRY, PROGRAM = sys.argv[1:]


def open_files(*paths):
    """The running program takes them."""
    subprocess.run([PROGRAM, *paths], check=True)


def turn_to(reader, tab, role, start):
    reader.click("page tab", tab)
    return reader.find(role, start)


def welcome(reader, audit):
    reader.enter("Matchwright")
    reader.find("push button", "Open the Starter Pack")
    reader.press("Tab")
    reader.expect_focus("Play the Starter Pack")
    audit.check()


def editor(reader, audit):
    open_files(shutil.copy(HERE / "sample.mwpack", os.environ["HOME"]))
    reader.enter("Sample")
    reader.find("push button", "1 warning")
    audit.check()


def palette(reader, audit):
    shelves = {"Pieces": "Color bomb", "Obstacles": "Moss", "Floor": "Jam", "Flow": "Portal"}
    for shelf, entry in shelves.items():
        turn_to(reader, shelf, "push button", entry)
        audit.check(reader.find("table", shelf))


def removing_keeps_the_focus(reader, audit):
    reader.tab_to(reader.find("push button", "Remove the Goal: Red"))
    reader.press("space")
    reader.expect_focus("Remove the Goal: Jelly")
    reader.press("ctrl+z")


def notes(reader, audit):
    remove = turn_to(reader, "Notes", "push button", "Remove the tag “first”")
    audit.check()
    reader.tab_to(remove)
    reader.press("space")
    reader.expect_focus("Tags")
    reader.press("ctrl+z")


def analysis(reader, audit):
    limits = turn_to(reader, "Analysis", "slider", "The limit")
    reader.expect_description(limits, "2 moves\n", "Skilled, by limit\n1 move: 0%\n2 moves: 100%")
    reader.expect_description(reader.find("image", "Scores"), "Half of the games", " won, 0 lost")
    audit.check()
    audit.check_round("shift+Tab")


def heat_overlay(reader, audit):
    reader.click("push button", "Matches")
    reader.expect_description(reader.find("image", "Figures on the board"),
                              "Row 0: 1.0; 1.0; 1.0; 0\n", "Row 3:")
    reader.press("g")
    reader.expect_focus("Row 0, column 0")
    reader.hear("Right", "Row 0, column 1; Piece (Red); Matches here, per game: 1.0")
    reader.press_in("push button", "Off")


def cell_cursor(reader, audit):
    reader.hear("ctrl+Next", "Impossible\n2 problems")
    reader.hear("Down Home", "Row 1, column 0; Conveyor to the right; Wall above")
    reader.hear("Up", "Row 0, column 0; Lock; Piece (Red); Jelly, 2 layers; Wall below; "
                      "Wall on the right")
    reader.hear("Right", "Row 0, column 1; Portal to 3,3; Flow to the left; Wall on the left")
    reader.hear("alt+Down", "Flow to the left; Wall below; Wall on the left")


def toolbar(reader, audit):
    """It is one stop for Tab, so the arrows must lead to all in it."""
    tools = reader.bus.read_shape(reader.find("tool bar", "Tools"))
    buttons = [it.path for it in tools if it.role == "push button" and not it.children[:1]]
    reader.tab_to(reader.find("push button", "Brush", tools.path))
    assert len(buttons) > 10 and reader.move(*["Right"] * (len(buttons) - 1)) == buttons[1:]


def board_menu(reader, audit):
    reader.press("g")
    reader.expect_focus("Row 0")
    reader.move("shift+F10")
    audit.check(reader.find("menu", ""))
    reader.press("Escape")
    reader.expect_focus("Row 0")


def forms(reader, audit):
    for fixture in "Spawner", "Scripted refill":
        reader.press_in("push button", fixture)
        reader.press("g")
        reader.expect_focus("Row 0")
        reader.hear("Right", fixture)
        reader.move("Return")
        audit.check()
        reader.press("Escape")
        reader.expect_focus("Row 0")
    reader.hear("ctrl+Prior", "Winnable")


def pack(reader, audit):
    reader.press("ctrl+3")
    reader.expect_focus("1. Lesson\nWinnable")
    audit.check()
    audit.check_round("shift+Tab")
    turn_to(reader, "Defaults", "push button", "Make All Follow")
    reader.click("push button", "Table")
    reader.find("push button", "Sort by Name")
    audit.check()


def curve(reader, audit):
    chart = reader.find("image", "Difficulty curve")
    reader.expect_description(chart, "Levels: 3.", "Impossible: 1. Not measured: 0.")
    reader.tab_to(chart)
    reader.hear("End", "3. Plain\nThe skilled bot wins", "target of 50%\nThe curve has a point")
    reader.hear("Home", "1. Lesson")


def play(reader, audit):
    reader.hear("ctrl+2", "Match the red ones\nSwap 1,2 with 0,2.", "Moves left: 2")
    reader.expect_focus("Row 1, column 2; Piece (Red)")
    reader.hear("shift+Up", "Go on", "Moves left: 1", "Jelly: 1 to go", "Red: 0 to go")
    reader.hear("h", "Swap 3,2 with 3,3.")
    audit.check()
    audit.check_round("shift+Tab")


def end_panel(reader, audit):
    reader.tab_to(reader.find("table cell", "Row"))
    reader.hear("Down Down Down", "Row 3, column 2; Piece (Orange)")
    reader.press("shift+Right")
    panel = reader.find("dialog", "Level Won")
    reader.expect_description(reader.find("image", "The bot’s scores", panel), " won, 0 lost")
    audit.check(panel)


def visit_dialog(reader, audit, action, title):
    reader.do(action)
    reader.enter(title)
    audit.check()
    audit.check_round("shift+Tab")


def leave_dialog(reader):
    dialog = reader.window
    reader.press("Escape")
    reader.wait(lambda: dialog not in reader.list_windows(), "the dialog to close")
    reader.enter("Sample")


def dialogs(reader, audit):
    titles = {"win.export": "Export", "win.new-thing": "New Thing", "win.shortcuts": "Shortcuts"}
    for action, title in titles.items():
        visit_dialog(reader, audit, action, title)
        leave_dialog(reader)


def tuning(reader, audit):
    visit_dialog(reader, audit, "win.tune", "Tune")
    reader.click("push button", "Tune")
    row = reader.bus.read_one(reader.find("list item", "1"))
    assert "Lesson" in row.name and "100%" in row.name, row
    audit.check()
    leave_dialog(reader)


def manual(reader, audit):
    """Tab stops at each paragraph of a page and at each link in it, so it makes no round here."""
    reader.do("manual.open")
    reader.enter("Matchwright Help")
    audit.check_names(audit.read(reader.window)[1])
    reader.press("ctrl+f")
    reader.expect_focus("Search the manual")
    reader.press(*"flathub")
    reader.find("list item", "Installing", reader.find("list", "Search results"))
    audit.check_names(audit.read(reader.window)[1])
    reader.press("Tab")
    reader.expect_focus("Installing")
    reader.press("ctrl+f", "Escape")
    leave_dialog(reader)


def level_map(reader, audit):
    visit_dialog(reader, audit, "win.play-pack", "Playing")
    reader.tab_to(reader.find("push button", "Level 1"))
    reader.press("Right")
    reader.expect_focus("Level 2: Fixtures\nLocked")
    reader.move("Left", "Return")
    audit.check()
    audit.check_round("shift+Tab")
    reader.click("push button", "Play")
    reader.expect_focus("Row 1, column 2")
    audit.check()
    audit.check_round("shift+Tab")


def toast(reader, audit):
    reader.tab_to(reader.find("table cell", "Row"))
    reader.hear("ctrl+c", "Copied a replay")


def import_report(reader, audit):
    open_files(SEEDS / "candy-kit" / "level.json", SEEDS / "juicy-match" / "levels.xml")
    reader.enter("Import")
    audit.check()


STAGES = [welcome, editor, removing_keeps_the_focus, notes, analysis, heat_overlay, cell_cursor,
          toolbar, board_menu, palette, forms, pack, curve, play, end_panel, dialogs, tuning,
          manual, level_map, toast, import_report]


def await_registry():
    loop = GLib.MainLoop()
    Gio.bus_watch_name(Gio.BusType.SESSION, "org.a11y.atspi.Registry", 0,
                       lambda *_: loop.quit(), None)
    loop.run()


def run_stage(number, stage, reader, audit):
    """Returns whether the tour can go on."""
    try:
        stage(reader, audit)
        is_lost = False
    except AssertionError:
        audit.faults += traceback.format_exc().splitlines()
        is_lost = True
    print("not ok" if audit.faults else "ok", number, stage.__name__.replace("_", " "))
    print("".join(f"# {it}\n" for it in audit.faults), end="", flush=True)
    audit.faults.clear()
    return not is_lost


def main():
    processes = [subprocess.Popen([REGISTRY], stdout=subprocess.DEVNULL)]
    try:
        await_registry()
        # pyatspi connects as it is imported.
        from audit import Audit
        from reader import Reader
        processes.append(subprocess.Popen([PROGRAM], env=os.environ | STRICT))
        reader = Reader(processes[-1])
        processes.append(reader.keyboard)
        audit = Audit(reader)
        print(f"1..{len(STAGES)}")
        for number, stage in enumerate(STAGES, 1):
            if not run_stage(number, stage, reader, audit):
                return 1
        return 0
    finally:
        for process in reversed(processes):
            process.kill()
            process.wait()


sys.exit(main())
