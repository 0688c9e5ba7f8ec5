"""The library page between two taps. The page holds the library, so a tap's cost is flat."""

import json
from collections.abc import Iterator
from typing import TypeAlias, TypedDict

from calculators.common.protocol import Tap
from calculators.library.editors import CharacterEditor, EncounterEditor, Opened, opened, renamed
from calculators.library.entries import entry_of
from calculators.sheet import name_box
from calculators.sheet.screen import AnyScreen
from rulespy.fight.names import numbered_name

Job: TypeAlias = dict[str, object]


class View(TypedDict):
    """What has been entered and not saved. The page hands it back with each tap."""

    joining: list[list[str]]
    opened: Opened | None


def blank_view() -> View:
    """Only the list."""
    return {"joining": [], "opened": None}


class Names:
    """Names in one text, a line each. MicroPython takes in one long text far sooner than many short ones."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __contains__(self, name: object) -> bool:
        return "\n" + str(name) + "\n" in "\n" + self._text + "\n"

    def __iter__(self) -> Iterator[str]:
        return iter(self._text.split("\n"))

    def __len__(self) -> int:
        return self._text.count("\n") + 1


class PageState:
    """What a tap works on. The `tab` gives a new character's side, and `taken` the names that a copy avoids.

    Attributes:
        job: What this tap asks the page to do, if anything: `add`, `save`, `delete` or `share`.
    """

    def __init__(self, screen: AnyScreen, view: View, tab: str, taken: Names) -> None:
        self.screen = screen
        self.game = screen.rules.game
        self.view = view
        self.taken = taken
        side = [[name_box.PREFIX + "side", tab]]
        self.joining = name_box.NameBox(self.game, view["joining"] + side, counted=False)
        self.job: dict[str, object] | None = None
        self._open(view["opened"])

    def apply(self, tap: Tap) -> None:
        """Apply one tap. One that means nothing just now, or `look`, only redraws."""
        do, editor = tap["do"], self.editor
        if do == "open":
            self._open(opened(self.game, json.loads(tap["text"])))
        elif do == "new-encounter":
            name = numbered_name("Encounter", self.taken)
            self._open(opened(self.game, {"name": name, "members": []}, stored=False))
        elif editor and do in ("discard", "delete"):
            self.job = {"delete": editor.state["before"]} if do == "delete" else None
            self._open(None)
        elif editor and do in ("close", "copy", "share"):
            if not editor.changed or editor.settle():
                self._finish(do, editor.state)
        elif editor:
            editor.apply(tap)
        elif do == "join":
            added = [entry_of(character) for character, _ in self.joining.take()]
            if added:
                self.job = {"add": added}
                self.joining.clear()
        elif tap.get("key", "").startswith(name_box.PREFIX):
            self.joining.apply(tap)
        self.view["joining"] = self.joining.pairs()

    def _finish(self, do: str, state: Opened) -> None:
        entry = state["entry"]
        if do == "share":
            self.job = {"share": entry}
        elif do == "copy":
            copy = renamed(self.game, entry, numbered_name(entry["name"], self.taken))
            self.job = {"add": [copy]}
            self._open(opened(self.game, copy))
        else:
            if entry != state["start"]:
                self.job = {"save": entry, "before": state["before"], "start": state["start"]}
            self._open(None)

    def _open(self, state: Opened | None) -> None:
        self.view["opened"] = state
        self.editor: CharacterEditor | EncounterEditor | None = None
        if state:
            kind = EncounterEditor if "members" in state["entry"] else CharacterEditor
            self.editor = kind(self.screen, state)
