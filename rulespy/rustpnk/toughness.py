"""Toughness: the one number that stands for an NPC's skill, armour and staying power."""

from __future__ import annotations

WOUNDS_PER_TOUGHNESS = 2
TALLIES_PER_POINT = 4
MAX_GANG = 3
MAX_TALLIES = 999


def tallies_per_trauma(toughness: int) -> int:
    """Twice base Toughness. Our ruling: at Toughness 0 it takes one tally, not none."""
    return max(1, WOUNDS_PER_TOUGHNESS * toughness)


def toughness_lost(toughness: int, tallies: int) -> int:
    """A point for each full four tallies, until none is left."""
    return min(toughness, tallies // TALLIES_PER_POINT)
