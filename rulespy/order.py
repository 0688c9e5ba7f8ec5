"""Ranking that gives the same order on MicroPython, whose sort is unstable."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from rulespy.checks import check_dice

Item = TypeVar("Item")


def highest_first(items: Sequence[Item], rank: Callable[[Item], tuple[int, ...]]) -> list[Item]:
    """The items from the highest rank down. Equal ranks stay in the order given."""
    keys = sorted([(rank(item), -index) for index, item in enumerate(items)], reverse=True)
    return [items[-index] for _, index in keys]


def tiebreak_dice(tiebreak: int | Sequence[int] | None) -> tuple[int, ...]:
    """A fighter's tiebreak dice, given as none, one face, or a face for each time that they rolled."""
    if tiebreak is None:
        return ()
    return check_dice("tiebreak", [tiebreak] if isinstance(tiebreak, int) else tiebreak, None)


def roll_off(dice: Sequence[Sequence[int]]) -> list[list[int]]:
    """Rank tied fighters by their tiebreak dice. A further die counts only among those who matched.

    Returns:
        Positions in `dice`, in groups from first to last. A group of several is still tied.
    """
    ranked = []
    unsettled = [(list(range(len(dice))), 0)]
    while unsettled:
        group, turn = unsettled.pop()
        if len(group) == 1 or any(len(dice[each]) <= turn for each in group):
            ranked.append(group)
        else:
            for face in sorted({dice[each][turn] for each in group}):
                unsettled.append(([each for each in group if dice[each][turn] == face], turn + 1))
    return ranked
