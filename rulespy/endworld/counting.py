"""Exact odds for the five kept dice, counted face by face instead of roll by roll."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from rulespy.odds import Distribution, binomials

Score: TypeAlias = Callable[[int, int, int], int]

KEPT = 5
SIDES = 10
MAX_SELECTORS = 4
TENS = MAX_SELECTORS * SIDES + 1  # Above any reading, so that one score can hold both numbers.

# A form asks for the same odds several times a tap, and most taps leave the roll as it was.
_MOST_KNOWN = 32
_known: dict[tuple[tuple[int, ...], int, Score | None], Distribution] = {}


def count_rolls(bonus: int, score: Score) -> Distribution:
    """The distribution of any score that is a sum over the runs of equal faces among the kept dice.

    The work does not grow with the number of dice, because only five places are ever filled.

    Args:
        bonus: Net bonus dice. Negative for penalty dice.
        score: Given a face and the slice `start:end` of the sorted kept dice that shows it, a number from 0.
    """
    rolled = KEPT + abs(bonus)
    # Each entry of `filled` packs a whole table of ways by score into one integer, `width` bits a score.
    # Shifting it then moves every score at once, which MicroPython does far faster than a loop.
    width = rolled * 10 // 3 + 2
    filled = [1] + [0] * KEPT
    choices = [binomials(rolled - start) for start in range(KEPT)]
    for later in range(SIDES - 1, -1, -1):  # How many faces come after this one.
        face = later + 1 if bonus > 0 else SIDES - later
        for start in range(KEPT - 1, -1, -1):
            if not filled[start]:
                continue
            free = rolled - start
            spare = (later + 1) ** free - later**free  # Rolls of the free dice that show this face at all.
            for end in range(start + 1, KEPT + 1):
                if end < KEPT:
                    ways = choices[start][end - start]
                    spare -= ways * later ** (rolled - end)
                else:
                    ways = spare
                points = score(face, KEPT - end, KEPT - start) if bonus > 0 else score(face, start, end)
                filled[end] += filled[start] * ways << points * width
    return _unpack(filled[KEPT], width)


def selector_odds(selectors: Sequence[int], bonus: int, also: Score | None = None) -> Distribution:
    """The distribution of what the selectors read, plus `TENS` times a second score if one is given."""
    below = tuple([len([s for s in selectors if 0 < min(s, KEPT) <= place]) for place in range(KEPT + 1)])

    def score(face: int, start: int, end: int) -> int:
        return face * (below[end] - below[start]) + (TENS * also(face, start, end) if also else 0)

    key = (below, bonus, also)
    if key not in _known:
        if len(_known) >= _MOST_KNOWN:
            _known.clear()
        _known[key] = count_rolls(bonus, score)
    return _known[key]


def _unpack(packed: int, width: int) -> Distribution:
    mask = (1 << width) - 1
    weights: list[tuple[int, int]] = []
    while packed != 0:
        weights.append((len(weights), packed & mask))
        packed >>= width
    return Distribution(weights)
