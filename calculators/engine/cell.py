"""One field as it stands in one form: its text, and what came of reading it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Dice
from rulespy.checks import MAX_DICE, RulesError
from rulespy.words import counted

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from calculators.engine.fields import Field, Values

MAX_TEXT = 2500


class Cell:
    """A field with its text. `key` tells it from the same field in other rows."""

    def __init__(self, field: Field, text: str | None, key: str = "") -> None:
        self.field = field
        self.key = key or field.name
        self.text = field.write(field.default) if text is None else text
        self.value: Any = field.default
        self.shown = True
        self.error = ""
        self.prompt = ""
        # Only too many dice leave the odds standing: they are right whatever is rolled.
        self.blocks = False
        self.needed = 0

    @property
    def changed(self) -> bool:
        """Whether it shows something other than its default."""
        return self.shown and (bool(self.error) or self.value != self.field.default)

    def refuse(self, message: str, *, blocks: bool = True) -> None:
        self.error = message
        self.blocks = blocks
        self.shown = True

    def read(self, shown: bool) -> Any:
        """Read the text afresh. Dice are only checked here: `count_dice` gives their value."""
        self.value, self.shown, self.error, self.prompt, self.blocks = (
            self.field.default,
            shown,
            "",
            "",
            False,
        )
        if not shown:
            return self.value
        try:
            if len(self.text) > MAX_TEXT:
                raise RulesError(self.key, f"Takes up to {MAX_TEXT} characters.")
            value = self.field.read(self.text)
            self.value = None if isinstance(self.field, Dice) else value
        except RulesError as error:
            self.refuse(error.message)
        return self.value

    def count_dice(self, values: Values, *, strict: bool, roll: Callable[[Dice], int] | None) -> Any:
        """Hold the dice against the number needed, first rolling those that are missing if asked to."""
        field = self.field
        assert isinstance(field, Dice)
        count = 0
        if self.shown and not (field.after and values[field.after] is None):
            count = field.count if isinstance(field.count, int) else field.count(values)
        if count > MAX_DICE:
            raise RulesError(field.name, f"That takes {count} dice, and the most is {MAX_DICE}.")
        self.shown = count > 0
        if not self.shown:
            return None
        explodes = field.explodes if isinstance(field.explodes, bool) else field.explodes(values)
        faces = field.read(self.text)
        self.needed, seen = count, 0
        while seen < self.needed and (roll or seen < len(faces)):
            if roll and seen == len(faces):
                faces.append(roll(field))
            if explodes and faces[seen] == field.sides:
                self.needed += 1
            seen += 1
        if roll:
            self.text = field.write(faces)
        self._judge(field, faces, strict)
        return self.value

    def _judge(self, field: Dice, faces: list[int], strict: bool) -> None:
        missing = self.needed - len(faces)
        if -field.spare <= missing <= 0:
            self.value = faces[0] if field.single else tuple(faces)
        elif missing < 0 or (faces and strict):
            up_to = f" (up to {self.needed + field.spare})" if field.spare else ""
            self.refuse(
                f"Needs {counted(self.needed, 'die', 'dice')}{up_to}, not {len(faces)}.", blocks=strict
            )
        elif faces:
            self.prompt = counted(missing, "more die", "more dice")
        else:
            self.prompt = counted(missing, "die", "dice")
