"""The queries of ours.py, as a user of icepool would write them. They run on Pyodide."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from typing import Any

from icepool import Again, Die, d10, multiset_function
from icepool import map as map_dice


def _millionths(figures: list[Fraction]) -> list[int]:
    return [round(figure * 10**6) for figure in figures]


def red_markets() -> list[int]:
    def damage(black: int, red: int, bonus: int) -> int:
        if black == red:
            return 0 if black % 2 else 2 * black + 1
        return black + 1 if black + bonus > red else 0

    # Doubles are criticals whatever the bonus: the even half succeed.
    lead = d10 - d10
    chances = [lead.probability(">", -1 - extra) - lead.probability(0) / 2 for extra in range(9)]
    return _millionths([map_dice(damage, d10, d10, 4).mean(), *chances])


def firefight() -> list[int]:
    # A first 1 is a fumble.
    roll = d10.explode(depth=5).map({1: -1000})
    chart = [(roll + (8 + rounds - 15)).clip(0, rounds).mean() for rounds in range(1, 31)]
    armor = Die({14: 1, 25: 3, 18: 2, 10: 4})
    return _millionths([*chart, (6 @ d10 > armor).probability(True)])


def endworld() -> list[int]:
    def read(kept: Any) -> Any:
        return kept[0, 1, 0, 1, ...].sum(), kept.keep_outcomes([10]).size()

    def damage(value: int, tens: int) -> int:
        return 6 * max(1, tens) + value - 12 if value > 12 else 0

    dealt = multiset_function(read)(d10.pool(10).highest(5)).map(damage, star=True)
    stress = (dealt - 3 - d10.pool(5)[0, 1, 1, 0, 0].sum()).clip(0, None)
    return _millionths([dealt.probability(">", 0), stress.probability(">", 0), stress.mean()])


def roanapur() -> list[int]:
    die: Any = Die([0] * 7 + [1] * 2 + [1 + Again], again_depth=4)
    point = Die({0: 3, 1: 2})
    # Each move's Accuracy, damage with Strength, soak and DV. A Stomp's target is prone.
    moves = [
        (2, 5, 3, 3), (0, 7, 3, 3), (-2, None, 3, 3), (2, 4, 3, 3), (0, 10, 3, 3), (1, 7, 3, 3),
        (1, 6, 3, 3), (-1, 7, 3, 3), (3, 4, 3, 3), (4, 8, 3, 1), (-1, 2, 0, 3), (-3, 2, 0, 3),
    ]  # fmt: skip

    @cache
    def soaked(dice: int, soak: int) -> Any:
        return (dice @ point - soak).clip(1, None).mean()

    chances, damages = [], []
    for accuracy, rating, soak, dv in moves:
        successes = (10 + accuracy) @ die
        chances.append(successes.probability(">", dv))
        dealt = [ways * soaked(rating + n - dv, soak) for n, ways in successes.items() if rating and n > dv]
        damages.append(Fraction(sum(dealt), successes.denominator()))
    return sorted(_millionths(chances)) + sorted(_millionths(damages))
