"""The running program as a screen reader and its user meet it: events, and a keyboard."""

import subprocess
import time

import pyatspi
from gi.repository import GLib
from tree import Bus, Gone

PATIENCE = 30  # seconds, spent only when something is wrong
ROOT = "/org/a11y/atspi/accessible/root"


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], stdout=subprocess.PIPE, text=True).stdout


class Reader:
    """Objects are known by their paths."""

    def __init__(self, process):
        self.process = process
        self.bus = self.window = self.focus = None
        self.trail = []  # of the focus
        self.heard = []  # announcements, and new names and descriptions of what has the focus
        self.keyboard = subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True)
        listen = pyatspi.Registry.registerEventListener
        listen(self.on_focus, "object:state-changed:focused")
        listen(self.on_change, "object:property-change")
        listen(self.on_announcement, "object:announcement")
        program = self.wait(lambda: list(pyatspi.Registry.getDesktop(0)), "the program")[0]
        self.bus = Bus(program.app.bus_name)

    def on_focus(self, event):
        if event.detail1:
            self.focus = event.source.path
            if self.trail[-1:] != [self.focus]:
                self.trail.append(self.focus)
        elif event.source.path == self.focus:
            self.focus = None

    def on_change(self, event):
        if event.source.path == self.focus and isinstance(event.any_data, str):
            self.heard.append(event.any_data)

    def on_announcement(self, event):
        self.heard.append(event.any_data)

    def wait(self, condition, what):
        """Returns the condition's first true value."""
        deadline = time.monotonic() + PATIENCE
        pause = 0.002
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"The program ended while waiting for {what}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if value := condition():
                    return value
            except Gone:
                pass
            time.sleep(pause)
            pause = min(pause * 1.5, 0.2)
        raise AssertionError(f"Waited in vain for {what}. The focus is on {self.read_focus()}, "
                             f"and the last news was {self.heard[-3:]}")

    def read_focus(self):
        return self.bus and self.focus and self.bus.read_one(self.focus)

    def press(self, *keys):
        print("key --delay 0", *keys, file=self.keyboard.stdin, flush=True)

    def move(self, *keys):
        """Presses keys that each move the focus, and returns its stops."""
        start = len(self.trail)
        self.press(*keys)
        self.wait(lambda: len(self.trail) >= start + len(keys), f"{keys[0]} to move the focus")
        return self.trail[start:]

    def tab_to(self, path):
        stops = [self.focus]
        while path not in stops:
            assert stops.count(stops[-1]) < 3, f"Tab does not reach {self.bus.read_one(path)}"
            stops += self.move(*["Tab"] * 8)
        if too_far := len(stops) - 1 - stops.index(path):
            self.move(*["shift+Tab"] * too_far)
        assert self.focus == path, f"Shift+Tab does not lead back to {self.bus.read_one(path)}"

    def expect_focus(self, start):
        self.wait(lambda: self.focus and self.read_focus().name.startswith(start),
                  f"the focus on {start!r}")

    def hear(self, keys, *texts):
        """Presses the keys, and expects to be told each text without asking."""
        self.heard.clear()
        self.press(*keys.split())
        self.wait(lambda: all(any(text in told for told in self.heard) for text in texts), texts)

    def list_windows(self):
        return self.bus.list_children([ROOT])[0]

    def enter(self, title):
        """Gives a window the keyboard, as a window manager would."""
        def find_window():
            windows = self.list_windows()
            return [it for it, name in zip(windows, self.bus.get(windows, "Name")) if title in name]
        self.window = self.wait(find_window, title)[-1]
        self.focus = None
        number = self.wait(lambda: xdotool("search", "--onlyvisible", "--name", title), title)
        xdotool("windowfocus", "--sync", number.split()[-1])

    def find(self, role, start, within=None):
        def search():
            nodes = [it for it in self.bus.read_shape(within or self.window) if it.role == role]
            names = self.bus.get([it.path for it in nodes], "Name")
            return [it for it, name in zip(nodes, names) if name.startswith(start)]
        return self.wait(search, f"{role} {start!r}")[-1].path

    def expect_description(self, path, *texts):
        def has_texts():
            self.heard[:] = self.bus.get([path], "Description")
            return all(it in self.heard[0] for it in texts)
        self.wait(has_texts, texts)

    def click(self, role, start):
        self.bus.act(self.find(role, start))

    def press_in(self, role, start):
        """Clicks a button that stays down."""
        button = self.find(role, start)
        self.bus.act(button)
        self.wait(lambda: self.bus.read_one(button).has(pyatspi.STATE_PRESSED), f"{start} to be on")

    def do(self, action):
        self.bus.act(self.window, action)
