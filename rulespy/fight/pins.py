"""Pinned fighters, such as a hazard. They never roll initiative, and stay put while the others do."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulespy.fight.state import Person


def unpinned(fighters: Sequence[Person]) -> list[Person]:
    """Those who roll initiative."""
    return [each for each in fighters if not each["pinned"]]


def with_pinned(
    rolled: Sequence[Person], before: Sequence[Person], initiative: Callable[[Person], int | None]
) -> list[Person]:
    """A new order, with the pinned fighters of the order `before` put back in.

    One who has an initiative goes after all whose own is as high. One who has none keeps their place.
    """
    order = unpinned(rolled)
    pinned = [(place, each, initiative(each)) for place, each in enumerate(before) if each["pinned"]]
    for _, fighter, count in pinned:
        if count is not None:
            slower = [at for at, each in enumerate(order) if _below(initiative(each), count)]
            order.insert(slower[0] if slower else len(order), fighter)
    for place, fighter, count in pinned:
        if count is None:
            order.insert(place, fighter)
    return order


def _below(initiative: int | None, count: int) -> bool:
    return initiative is None or initiative < count
