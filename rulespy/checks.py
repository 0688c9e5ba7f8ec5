"""Argument checks, so that every resolver refuses bad input in the same words and before any work."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeGuard, TypeVar

Item = TypeVar("Item")

MAX_TRAIT = 30
MAX_MODIFIER = 99
MAX_AMOUNT = 9999
MAX_DICE = 600
MAX_FIGHTERS = 60
MAX_NAME = 60


class RulesError(ValueError):
    """An argument that the rules cannot use.

    Attributes:
        field: The argument's name.
        message: The cause and the limits, in a player's words.
        row: Which entry of a list of fighters or systems is at fault, from 0, if one is.
    """

    def __init__(self, field: str, message: str, row: int | None = None) -> None:
        super().__init__(field, message, row)
        self.field = field
        self.message = message
        self.row = row

    def __str__(self) -> str:
        return f"{self.field}: {self.message}"


def limits(low: int, high: int) -> str:
    """A range in words, with a real minus sign."""
    return f"from {low} to {high}".replace("-", "−")


def _is_whole(value: object) -> TypeGuard[int]:
    """Whether it is any kind of `int` but a flag. Callers try the plain kind first, which is far quicker."""
    return isinstance(value, int) and not isinstance(value, bool)


def check_whole(field: str, value: object, low: int, high: int) -> int:
    """The value, if it is a whole number within the limits."""
    if (type(value) is int or _is_whole(value)) and low <= value <= high:
        return value
    raise RulesError(field, f"Needs a whole number {limits(low, high)}.")


def check_integer(field: str, value: object) -> int:
    """The value, if it is a whole number of any size."""
    if type(value) is not int:
        raise RulesError(field, "Needs a whole number.")
    return value


def check_trait(field: str, value: object) -> int:
    """An attribute or a skill."""
    return check_whole(field, value, 0, MAX_TRAIT)


def check_modifier(field: str, value: object) -> int:
    """A bonus or a penalty."""
    return check_whole(field, value, -MAX_MODIFIER, MAX_MODIFIER)


def check_amount(field: str, value: object) -> int:
    """Damage, heat, boxes and the like, which are never negative."""
    return check_whole(field, value, 0, MAX_AMOUNT)


def check_flag(field: str, value: object) -> bool:
    """True or False only, because the text "no" would count as true."""
    if not isinstance(value, bool):
        raise RulesError(field, "Needs yes or no (True or False).")
    return value


def check_choice(field: str, value: Item, options: Iterable[Item]) -> Item:
    """The value, if it is one of the options."""
    allowed = list(options)
    if value not in allowed:
        # Sorted, as MicroPython's dicts have no order.
        raise RulesError(field, "Needs one of: " + ", ".join(sorted(str(each) for each in allowed)) + ".")
    return value


def check_name(field: str, value: object) -> str:
    """A name, without the spaces around it."""
    if not isinstance(value, str) or not 1 <= len(value.strip()) <= MAX_NAME:
        raise RulesError(field, f"Needs a name of 1 to {MAX_NAME} characters.")
    return value.strip()


def check_list(field: str, values: Sequence[Item], low: int, high: int) -> tuple[Item, ...]:
    """A list or tuple whose length is within the limits."""
    if not isinstance(values, (list, tuple)) or not low <= len(values) <= high:
        raise RulesError(field, f"Needs {limits(low, high)} entries.")
    return tuple(values)


def check_dice(field: str, faces: Sequence[int], count: int | None, sides: int = 10) -> tuple[int, ...]:
    """The faces of `count` dice. With a count of None, any number up to `MAX_DICE` will do."""
    checked = check_list(field, faces, 0, MAX_DICE)
    for face in checked:
        if (type(face) is not int and not _is_whole(face)) or not 1 <= face <= sides:
            raise RulesError(field, f"Each die shows a number from 1 to {sides}.")
    if count is not None and len(faces) != count:
        raise RulesError(field, f"Needs {count} {'die' if count == 1 else 'dice'}, not {len(faces)}.")
    return checked
