"""The fire modes: what each adds to the roll, and how many rounds it can be expected to land."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import check_flag, check_list, check_whole
from rulespy.firefight.exploding import chance_of, mean_margin
from rulespy.firefight.ranges import Band, band_named
from rulespy.odds import Chance, Ratio

MODES = (("single", "Single"), ("burst", "Burst"), ("full-auto", "Full auto"))
BURST_ROUNDS = 3
BURST_BONUS = 3
MAX_ROUNDS = 300


@dataclass(frozen=True)
class FullAutoOdds:
    """What one length of full auto would do.

    Attributes:
        rounds: Rounds fired at the target.
        hit_chance: The chance that at least one lands.
        mean_hits: The average number that land, misses included.
    """

    rounds: int
    hit_chance: Chance
    mean_hits: Ratio


def full_auto_modifier(band: Band, rounds: int, per_ten_rounds: bool) -> int:
    """More rounds help up to Close range and hinder beyond it."""
    size = rounds // 10 if per_ten_rounds else rounds
    return size if band.slug in ("point-blank", "close") else -size


def mode_modifier(mode: str, band: Band, rounds: int, per_ten_rounds: bool) -> int:
    """What a fire mode adds to the roll."""
    if mode == "full-auto":
        return full_auto_modifier(band, rounds, per_ten_rounds)
    return BURST_BONUS if mode == "burst" and band.slug in ("close", "medium") else 0


def needed_to_land(mode: str, band: Band, bonus: int) -> int:
    """The least roll that lands a round. Full auto lands its margin, so it must pass the number."""
    return max(2, band.difficulty - bonus + (mode == "full-auto"))


def mean_hits(mode: str, band: Band, bonus: int, rounds: int) -> Ratio:
    """The average number of rounds that land."""
    if mode == "full-auto":
        return mean_margin(band.difficulty - bonus, rounds)
    chance = chance_of(band.difficulty - bonus)
    # Half a d6, rounded up, averages 2.
    return Ratio(chance.numerator * (2 if mode == "burst" else 1), chance.denominator)


def full_auto_odds(
    *, range: str, base_bonus: int, rounds: Sequence[int], per_ten_rounds: bool = False
) -> tuple[FullAutoOdds, ...]:
    """The odds of full auto for each of several lengths, to choose how long to hold the trigger.

    Args:
        range: The slug of one of `BANDS`.
        base_bonus: Everything added to the die except full auto's own modifier, as in `Shot.base_bonus`.
        rounds: The lengths to compare.
        per_ten_rounds: Switch: the modifier is 1 for each full ten rounds, not for each round.
    """
    band = band_named(range)
    check_whole("base_bonus", base_bonus, -999, 999)
    check_flag("per_ten_rounds", per_ten_rounds)
    odds = []
    for count in check_list("rounds", rounds, 1, MAX_ROUNDS):
        check_whole("rounds", count, 1, MAX_ROUNDS)
        bonus = base_bonus + full_auto_modifier(band, count, per_ten_rounds)
        chance = chance_of(needed_to_land("full-auto", band, bonus))
        odds.append(FullAutoOdds(count, chance, mean_hits("full-auto", band, bonus, count)))
    return tuple(odds)
