"""A weapon's stat line, and the dice that it calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Dice, Field
from rulespy import reading
from rulespy.firefight.damage_dice import read_damage

if TYPE_CHECKING:
    from collections.abc import Callable

    from calculators.engine.fields import Values
    from rulespy.firefight.damage_dice import DamageDice


class StatLine(Field):
    """Damage such as 2d6+1, read as tidy text."""

    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, "1d6", "Such as 2d6+1 or 6d10")

    def read(self, text: str) -> str:
        return str(read_damage(reading.tidy(text) or self.default, self.name))


def damage_dice_fields(wanted: Callable[[Values], tuple[DamageDice | None, int]], after: str) -> list[Dice]:
    """A field of d6s and one of d10s. `wanted` gives the damage and how many times it is rolled."""

    def field(name: str, sides: int) -> Dice:
        def count(values: Values) -> int:
            damage, times = wanted(values)
            return damage.count * times if damage and damage.sides == sides else 0

        return Dice(name, f"Damage d{sides}", count, sides=sides, after=after)

    return [field("damage_dice", 6), field("damage_d10s", 10)]


def damage_faces(values: Values) -> tuple[int, ...] | None:
    """The faces of whichever of those two fields is in use."""
    faces: tuple[int, ...] | None = values["damage_dice"] or values["damage_d10s"]
    return faces
