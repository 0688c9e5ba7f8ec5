"""The enemies that each game starts with."""

from __future__ import annotations

from rulespy.games import module_of


def ready_enemies(game: str) -> tuple[str, ...]:
    """A handful of stat lines, weakest first. They are of our own making, and none is the game's."""
    lines: tuple[str, ...] = module_of(game, "characters.enemies").ENEMIES
    return lines
