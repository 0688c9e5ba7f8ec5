"""Ranking that gives the same order on MicroPython, whose sort is unstable."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    Item = TypeVar("Item")


def highest_first(items: Sequence[Item], rank: Callable[[Item], tuple[int, ...]]) -> list[Item]:
    """The items from the highest rank down. Equal ranks stay in the order given."""
    keys = sorted([(rank(item), -index) for index, item in enumerate(items)], reverse=True)
    return [items[-index] for _, index in keys]
