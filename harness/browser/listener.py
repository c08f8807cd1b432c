"""A player who does not see: they have the browser's accessibility tree, and the keyboard."""

from collections.abc import Iterator
from typing import NamedTuple

from harness.browser.player import Player
from harness.servers.server import Json, until

MOST_TABS = 60


class Node(NamedTuple):
    id: str
    role: str
    name: str
    is_focused: bool
    children: list["Node"]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def all(self, role: str, name: str = "") -> list["Node"]:
        """Return what has this role, here or further in, and a name that begins so."""
        return [it for it in self.walk() if it.role == role and it.name.startswith(name)]

    @property
    def text(self) -> str:
        return "".join(it.name for it in self.all("StaticText"))


class Listener:
    def __init__(self, one: Player) -> None:
        self._devtools, self.keys = one.devtools, one.page.keyboard
        self._heard: set[str] = set()
        self._unread: list[str] = []

    def tree(self) -> Node:
        found = self._devtools.send("Accessibility.getFullAXTree")["nodes"]
        by_id = {it["nodeId"]: it for it in found}

        def node(raw: Json) -> Node:
            role = "" if raw["ignored"] else raw["role"]["value"]
            is_focused = any(it["name"] == "focused" for it in raw.get("properties", []))
            children = [node(by_id[it]) for it in raw.get("childIds", []) if it in by_id]
            name = raw.get("name", {}).get("value", "").replace("\u00a0", " ")
            return Node(raw["nodeId"], role, name, is_focused, children)

        return node(found[0])

    @property
    def focus(self) -> Node:
        """The page itself, if nothing in it has the focus."""
        root = self.tree()
        return next((it for it in root.walk() if it.is_focused and it is not root), root)

    def expect_focus(self, role: str, name: str = "") -> None:
        until(lambda: (it := self.focus).role == role and (it.name or it.text).startswith(name), 30)

    def tab_to(self, name: str) -> None:
        for _ in range(MOST_TABS):
            if self.focus.name.startswith(name):
                return
            self.keys.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def type(self, line: str) -> None:
        self.keys.insert_text(line)
        self.keys.press("Enter")

    def hear(self, *words: str) -> str:
        """Wait for an announcement that holds one of `words`, and return all that has been said up to it."""

        def said() -> str:
            lines = [it for it in self.tree().all("log")[0].all("paragraph") if it.id not in self._heard]
            self._heard |= {it.id for it in lines}
            self._unread += [it.text for it in lines]
            for count, line in enumerate(self._unread, 1):
                if any(word in line for word in words):
                    taken, self._unread = self._unread[:count], self._unread[count:]
                    return "\n".join(taken)
            return ""

        try:
            return until(said, 30)
        except TimeoutError:
            raise AssertionError(f"None of {words} was said, but only {self._unread}") from None

    def ask(self, line: str, *words: str) -> str:
        self.type(line)
        return self.hear(*words)
