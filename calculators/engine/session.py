"""A player at a calculator: its form, and what has to last from one tap to the next."""

from collections.abc import Mapping
from typing import Any

from calculators.common.protocol import Pairs
from calculators.engine import rolls, taps
from calculators.engine.calculator import Calculator
from calculators.engine.cell import DiceCell
from calculators.engine.fields import Rows
from calculators.engine.form import Form


class Session:
    """A calculator's form under the table's rulings. Call `fill` to make the form.

    Attributes:
        rulings: The names of the calculator's rulings.
        table: The text of each ruling that the table has set.
        pinned: The rulings that are a link's or an example's, whatever the table's are.
        loose: Those of them that go back to the table's when the player changes an example's numbers.
        untouched: The form still holds the calculator's own example.
        set_aside: By key, the dice that a change of event has cleared, in case it was only a correction.
        edited: The key of the field that the last tap changed, if it changed one.
        idle: The keys of the dice which that change took off the screen. They wait only for it to be undone.
    """

    def __init__(self, calculator: Calculator, table: Pairs, state: dict[str, Any]) -> None:
        self.calculator = calculator
        self.rulings = [ruling.field.name for ruling in calculator.rulings]
        self.table = {name: text for name, text in table if name in self.rulings}
        self._restore(state)

    def _restore(self, state: dict[str, Any]) -> None:
        self.pinned: list[str] = state.get("pinned", [])
        self.loose: list[str] = state.get("loose", [])
        self.untouched: bool = state.get("untouched", False)
        self.set_aside: dict[str, str] = dict(state.get("set_aside", []))
        self.edited: str = state.get("edited", "")
        self.idle: list[str] = state.get("idle", [])
        self._tray: tuple[str, bool] = state.get("tray", ("", False))

    def state(self) -> dict[str, Any]:
        """What the next request needs, beside the form's pairs."""
        return {
            "pinned": self.pinned,
            "loose": self.loose,
            "untouched": self.untouched,
            "set_aside": sorted(self.set_aside.items()),
            "edited": self.edited,
            "idle": self.idle,
            "tray": (self.form.aim, self.form.finished),
        }

    def fill(self, pairs: Pairs | None, *, strict: bool = False) -> None:
        """Make the form, not yet read, from these pairs or else from the example."""
        if pairs is None:
            pairs, self.untouched = self.calculator.example, True
        ours = [[name, text] for name, text in self.table.items() if name not in self.pinned]
        self.form: Form = self.calculator.form(list(pairs) + ours, strict=strict)
        self.form.aim, self.form.finished = self._tray

    def tap(self, tap: dict[str, Any]) -> None:
        """Apply one tap, and read the form again."""
        do, key = tap["do"], tap.get("key")
        if do == "aim" or key in self.rulings:
            self.loose = [name for name in self.loose if name != key]
            taps.apply(self.form, tap)
            return
        if do == "reset":
            # Reset leaves the table's rulings alone, except on the form that holds nothing else.
            self.table = self.table if self.calculator.fields else {}
            self._restore({})
            self.fill(None)
        elif do == "table-rulings":
            self._unpin(self.rulings)
        elif do == "fill":
            self._fill_in(tap["texts"])
        elif do == "same-dice":
            _write(self.form, self.set_aside)
            self.set_aside = {}
        else:
            self._play(tap)
            return
        self.form.read()

    def _unpin(self, names: list[str]) -> None:
        for name in names:
            cell = self.form.cells[name]
            cell.text = self.table.get(name, cell.field.write(cell.field.default))
        self.pinned, self.loose = [name for name in self.pinned if name not in names], []

    def _fill_in(self, texts: list[tuple[str, Any]]) -> None:
        """Write a character's numbers. In place of a text there may be rows, each as pairs."""
        form = self.form
        self._unpin(self.loose)
        if self.untouched:
            rolls.clear(form)
        self.untouched = form.strict = False
        for name, text in texts:
            if name in form.cells:
                rolls.rewrite(form, form.cells[name], text)
            for rows in [each for each in form.items if isinstance(each, Rows) and each.name == name]:
                form.set_rows(rows, [dict(row) for row in text])

    def _play(self, tap: dict[str, Any]) -> None:
        """A change to the numbers or the dice."""
        form, do, key = self.form, tap["do"], tap.get("key") or ""
        cells = form.all_cells()
        results = [cell.key for cell in cells if isinstance(cell, DiceCell) or cell.field.lapses]
        edit = do in ("set", "step", "toggle") and key not in results
        self._unpin(self.loose)
        if self.untouched and (edit or do in ("add-row", "remove-row")):
            # The example's dice must not answer for the player's own numbers.
            rolls.clear(form)
        if key != self.edited:
            _write(form, dict.fromkeys(self.idle, ""))
        dice = [
            (cell, cell.text) for cell in cells if isinstance(cell, DiceCell) and cell.text and not cell.row
        ]
        self._follow(tap)
        self.untouched = False
        if edit:
            self.edited = key
            self.idle = [cell.key for cell, _ in dice if not (cell.shown or form.refused)]
            self.set_aside.update({cell.key: text for cell, text in dice if not cell.text})
        else:
            self.edited, self.idle, self.set_aside = "", [], {}

    def _follow(self, tap: dict[str, Any]) -> None:
        """Apply a tap, and carry over what the answer before it made lasting."""
        form, follow, before = self.form, self.calculator.follow, None
        if follow:
            form.read()
            self.calculator.solve(form)
            before = None if form.refused else form.values
        taps.apply(form, tap)
        if follow and before and not form.refused:
            _write(form, follow(before, None if tap["do"] == "new" else form.values))
            form.read()


def _write(form: Form, texts: Mapping[str, object]) -> None:
    for cell in form.all_cells() if texts else ():
        cell.text = str(texts.get(cell.key, cell.text))
