"""The program's tree of accessible objects, read over AT-SPI.

pyatspi waits for each answer before it asks again, which takes minutes on a busy machine. Here
all questions about one depth of the tree go out together."""

import pyatspi
from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
MOST_PENDING = 100  # a bus allows 128
# A newer GTK tells more kinds apart than 4.8, and has one that pyatspi may not know.
ROLES = {int(role): name for role, name in pyatspi.ROLE_NAMES.items()}
ROLES |= {int(pyatspi.ROLE_TOGGLE_BUTTON): "push button", 130: "switch"}
BUTTONS = {"push button", "combo box"}
LEAVES = {"image", "label", "page tab", "scroll bar", "separator", "slider", "spin button", "text"}


class Gone(Exception):
    """An object went away while it was being read."""


class Node:
    def __init__(self, path, parent=None):
        self.path = path
        self.parent = parent
        self.children = []
        self.role = self.name = self.description = ""
        self.states = 0

    def has(self, state):
        return bool(self.states >> int(state) & 1)

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def __iter__(self):
        yield self
        for child in self.children:
            yield from child

    def __str__(self):
        return f"{self.role} {self.name!r}"


class Bus:
    def __init__(self, program):
        """`program` is its name on the bus."""
        self.connection = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.program = program
        self.roles = {}  # by path; they never change
        self.plain_buttons = set()  # whose insides are of no interest

    def ask(self, paths, interface, method, arguments=None):
        lots = (paths[i:i + MOST_PENDING] for i in range(0, len(paths), MOST_PENDING))
        return [it for lot in lots for it in self.ask_at_once(lot, interface, method, arguments)]

    def ask_at_once(self, paths, interface, method, arguments):
        context = GLib.MainContext()
        results = {}
        context.push_thread_default()
        for path in paths:
            self.connection.call(self.program, path, interface, method, arguments, None, 0, -1,
                                 None, lambda _, result, key: results.update({key: result}), path)
        context.pop_thread_default()
        while len(results) < len(paths):
            context.iteration(True)
        try:
            return [self.connection.call_finish(results[path])[0] for path in paths]
        except GLib.Error as error:
            raise Gone(error.message) from None

    def get(self, paths, name):
        return self.ask(paths, PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, name)))

    def list_children(self, paths):
        return [[path for _, path in it] for it in self.ask(paths, ACCESSIBLE, "GetChildren")]

    def identify(self, nodes):
        new = [it.path for it in nodes if it.path not in self.roles]
        self.roles.update(zip(new, self.ask(new, ACCESSIBLE, "GetRole")))
        for node in nodes:
            node.role = ROLES.get(self.roles[node.path], "unknown")

    def read_shape(self, path):
        """The tree under an object, with only the roles."""
        root = Node(path)
        depth = [root]
        while depth:
            self.identify(depth)
            parents = [it for it in depth
                       if it.role not in LEAVES and it.path not in self.plain_buttons]
            for parent, paths in zip(parents, self.list_children([it.path for it in parents])):
                parent.children = [Node(it, parent) for it in paths]
            depth = [child for parent in parents for child in parent.children]
        self.plain_buttons.update(it.path for it in root if it.role in BUTTONS and
                                  not any(part.role in BUTTONS for part in it.children))
        return root

    def fill_states(self, nodes):
        answers = self.ask([it.path for it in nodes], ACCESSIBLE, "GetState")
        for node, (low, high) in zip(nodes, answers):
            node.states = low | high << 32

    def fill(self, nodes):
        """Gives them their names, descriptions and states."""
        paths = [it.path for it in nodes]
        for node, *texts in zip(nodes, self.get(paths, "Name"), self.get(paths, "Description")):
            node.name, node.description = texts
        self.fill_states(nodes)
        return nodes

    def read_one(self, path):
        node = Node(path)
        self.identify([node])
        return self.fill([node])[0]

    def act(self, path, action=None):
        """Does an object's action of that name, or its first."""
        interface = "org.a11y.atspi.Action"
        names = [it[0] for it in self.ask([path], interface, "GetActions")[0]]
        index = names.index(action) if action else 0
        self.ask([path], interface, "DoAction", GLib.Variant("(i)", (index,)))
