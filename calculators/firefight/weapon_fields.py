"""Fields for a weapon's numbers as its stat line writes them, and the dice that its damage calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, Dice, Field, Number
from rulespy import reading
from rulespy.firefight.damage_dice import read_damage
from rulespy.firefight.damage_text import SIDES
from rulespy.firefight.weapon_line import read_reliability, read_rof

if TYPE_CHECKING:
    from collections.abc import Callable

    from calculators.engine.fields import Values
    from rulespy.firefight.damage_dice import DamageDice


class StatLine(Field):
    """Damage such as 2d6+1, or a whole weapon's line, read as the damage in tidy text."""

    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, label, "1d6", "Such as 2d6+1, or paste the weapon's line")

    def read(self, text: str) -> str:
        return str(read_damage(text if reading.tidy(text) else self.default, self.name))


class RateOfFire(Number):
    """A rate of fire, or several such as 3/30."""

    def read(self, text: str) -> int | None:
        return read_rof(self.name, text, self.low, self.high) if reading.tidy(text) else super().read(text)


class Reliability(Choice):
    """A gun's reliability, by name or by its code."""

    def option(self, text: str) -> str:
        return read_reliability(self.name, text)


def _dice_name(sides: int) -> str:
    return "damage_dice" if sides == 6 else f"damage_d{sides}s"


def _count(damage: DamageDice, sides: int) -> int:
    return sum([count for count, own in damage.groups if own == sides])


def damage_dice_fields(
    wanted: Callable[[Values], tuple[DamageDice | None, int]], line: str, after: str = ""
) -> list[Field]:
    """A field for each kind of damage die.

    Args:
        wanted: Gives the damage, and how many times it is rolled.
        line: The name of the `StatLine`. Only the kinds in it are counted, as `wanted` may be slow.
        after: The dice that these follow from.
    """

    def field(sides: int) -> Field:
        def count(values: Values) -> int:
            damage, times = wanted(values)
            return _count(damage, sides) * times if damage else 0

        dice = Dice(_dice_name(sides), f"Damage d{sides}", count, sides=sides, after=after)
        return dice.when(lambda values: line not in values or _count(read_damage(values[line]), sides))

    return [field(sides) for sides in SIDES]


def damage_faces(values: Values, line: str) -> tuple[int, ...] | None:
    """The faces of those fields, one hit after another. None until every kind is there."""
    damage = read_damage(values[line])
    left = {sides: list(values[_dice_name(sides)] or ()) for _, sides in damage.groups}
    faces: list[int] = []
    while all(left.values()):
        for count, sides in damage.groups:
            faces.extend(left[sides][:count])
            left[sides] = left[sides][count:]
    return tuple(faces) or None
