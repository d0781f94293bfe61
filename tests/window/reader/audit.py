"""What must hold for every control: a name of its own, and a way to it by the keyboard."""

import collections
import re

from pyatspi import STATE_FOCUSABLE, STATE_SENSITIVE
from tree import BUTTONS, Node

CONTROLS = BUTTONS | {
    "check box", "check menu item", "entry", "link", "list item", "menu item", "page tab",
    "radio button", "radio menu item", "slider", "spin button", "switch", "table cell", "text",
}

# Tab may stop at only one control of such a group. The arrow keys lead to the others.
GROUPS = {"list", "list box", "page tab list", "table", "tool bar"}

# The Sort menu does what the table's headings do, the window manager has keys of its own, and the
# arrow keys lead along the level map.
HAS_ANOTHER_WAY = re.compile(r"Sort by .*|Minimize|Maximize|Close|Level \d+: .*\nLocked")

# GTK 4.8 gives what has no name that of its type, and may leave a mnemonic's mark in.
NO_NAME = re.compile(r"^\W*$|\b(Gtk|Adw|Mw)[A-Z]|_\w")


def is_shown_choice(node):
    """A combo row shows its choice in a list of one."""
    return len(node.parent.children) == 1 and any(it.role == "combo box" for it in node.ancestors())


def is_control(node):
    """A drop-down or a menu button counts as the button in it, which takes the focus."""
    if node.role == "image":
        return node.has(STATE_FOCUSABLE) and node.parent.role not in BUTTONS
    if node.role == "list item" and is_shown_choice(node):
        return False
    is_wrapper = node.children and node.children[0].role in BUTTONS
    return node.role in CONTROLS and not is_wrapper


def is_usable(node):
    """GTK 4.8 does not hand insensitivity down."""
    return all(it.has(STATE_SENSITIVE) for it in [node, *node.ancestors()])


def opens_a_popover(node):
    return node.role in BUTTONS and node.parent and node.parent.role in BUTTONS


def group_of(node):
    if node.role == "radio button":
        return node.parent
    return next((it for it in node.ancestors() if it.role in GROUPS), None)


class Audit:
    """Gathers faults. A control is examined in the first view where it can be used."""

    def __init__(self, reader):
        self.reader = reader
        self.faults = []
        self.examined = set()
        self.reached = set()
        self.opened = set()

    def check_names(self, controls):
        self.faults += [f"No name: {it}, described as {it.description!r}"
                        for it in controls if NO_NAME.search(it.name)]
        counts = collections.Counter((str(it), it.description, group_of(it)) for it in controls)
        self.faults += [f"{count} of the same name: {name}"
                        for (name, _, _), count in counts.items() if count > 1]

    def is_reached(self, node):
        return any(it.path in self.reached for it in group_of(node) or [node])

    def check_reach(self, controls):
        """Presses Tab until all are reached, or the focus has gone round twice."""
        stops = collections.Counter([self.reader.focus])
        while True:
            self.reached.update(self.reader.trail)
            controls = [it for it in controls if not self.is_reached(it)]
            if not controls or max(stops.values()) > 2:
                break
            stops.update(self.reader.move(*["Tab"] * max(len(controls), len(stops) // 2)))
        self.faults += [f"Tab does not reach {it}" for it in controls]

    def check_popover(self, button):
        """It takes the focus, and Escape gives that back."""
        reader = self.reader

        def find_inside():
            inside = {it.path for it in reader.bus.read_shape(button.parent.path)} - {button.path}
            return reader.focus in inside and inside

        before = reader.focus
        reader.bus.act(button.path)
        reader.wait(lambda: reader.focus != before, f"{button} to open")
        inside = reader.wait(find_inside, f"the focus to enter the popover of {button}")
        self.check(button.parent.path)
        reader.press("Escape")
        reader.wait(lambda: reader.focus and reader.focus not in inside,
                    f"the focus to come back from {button}")

    def check_round(self, key):
        """It leads through the whole window and back, with a name at each stop."""
        stops = []
        while len(set(stops)) == len(stops):
            stops += self.reader.move(*[key] * 12)
        if stops.count(stops[0]) == 1:
            self.faults.append(f"{key} is caught at {self.reader.read_focus()}")
        nodes = [Node(it) for it in dict.fromkeys(stops)]
        self.reader.bus.identify(nodes)
        self.reader.bus.fill(nodes)
        self.faults += [f"No name: {it}, where {key} stops after {last}"
                        for last, it in zip(nodes[-1:] + nodes, nodes) if NO_NAME.search(it.name)]

    def read(self, path):
        """Returns the tree, and the controls in it that are new."""
        bus = self.reader.bus
        tree = bus.read_shape(path)
        new = bus.fill([it for it in tree
                        if it.role in CONTROLS | {"image"} and it.path not in self.examined])
        controls = list(filter(is_control, new))
        bus.fill_states(list({it for control in controls for it in control.ancestors()}))
        self.examined.update(it.path for it in new if it not in controls or is_usable(it))
        return tree, controls

    def check(self, path=None):
        """The window, or a part of it, and each popover that a button there opens."""
        tree, controls = self.reader.wait(lambda: self.read(path or self.reader.window), "a tree")
        usable = list(filter(is_usable, controls))
        self.check_names(controls)
        self.check_reach([it for it in usable if not HAS_ANOTHER_WAY.fullmatch(it.name)])
        for button in filter(opens_a_popover, usable):
            # Each takes a quarter of a second to open, and the lists of drop-downs are all alike.
            kind = "drop-down" if button.parent.role == "combo box" else button.name
            if (self.reader.window, kind) not in self.opened:
                self.opened.add((self.reader.window, kind))
                self.check_popover(button)
