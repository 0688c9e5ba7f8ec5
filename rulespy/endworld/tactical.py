"""Tactical Combat: one roll an interval, averaged, and carried toward a threshold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_AMOUNT, check_amount, check_dice, check_list, check_whole
from rulespy.endworld.selectors import MAX_BONUS, Roll, make_check
from rulespy.odds import Chance
from rulespy.words import number
from rulespy.working import Step, Working

AVERAGED = 3
MAX_ROLLS = 100


@dataclass(frozen=True)
class Interval:
    """One interval of a tactical action. Whatever needs a threshold is None without one.

    Attributes:
        rolls: The last three results, oldest first, ready for the next interval.
        average: Their mean, rounded down.
        roll: This interval's sorted dice, if any were given.
        chance: That a fresh roll meets the threshold, if the selectors were given.
        met: Whether the average and what was carried in meet the threshold.
        carried: What is carried into the next interval: 0 after a success.
        intervals: How many it takes to succeed at this average, counting this one. None if it never does.
        minutes: How long those take, if the interval's length was given.
        working: The steps.
    """

    rolls: tuple[int, ...]
    average: int
    roll: Roll | None
    chance: Chance | None
    met: bool | None
    carried: int | None
    intervals: int | None
    minutes: int | None
    working: tuple[Step, ...]


def tactical_interval(
    rolls: Sequence[int],
    *,
    selectors: Sequence[int] | None = None,
    dice: Sequence[int] | None = None,
    bonus: int = 0,
    threshold: int | None = None,
    carried: int = 0,
    share: int = 0,
    minutes: int | None = None,
) -> Interval:
    """Resolve an interval with the average of the last three rolls.

    The rules give no numbers for carrying over. By our ruling, a failed interval banks the share of its
    average that the Storyteller names, and a success empties the bank. Both divisions round down.

    Args:
        rolls: At least three results, oldest first.
        selectors: The action's selectors, for a fresh roll and its odds.
        dice: This interval's faces. Their result joins the end of `rolls`.
        bonus: Bonus dice on that roll. Negative for penalty dice.
        threshold: What the action has to reach.
        carried: What earlier intervals banked.
        share: The percentage of a failed average that is banked.
        minutes: The length of an interval.
    """
    results = [
        check_whole("rolls", n, -MAX_AMOUNT, MAX_AMOUNT)
        for n in check_list("rolls", rolls, AVERAGED, MAX_ROLLS)
    ]
    check_amount("carried", carried)
    check_whole("share", share, 0, 100)
    for field, value in (("threshold", threshold), ("minutes", minutes)):
        if value is not None:
            check_whole(field, value, 1, MAX_AMOUNT)
    check_whole("bonus", bonus, -MAX_BONUS, MAX_BONUS)
    if dice is not None:
        check_dice("dice", dice, None)
    working = Working()
    roll = chance = None
    if selectors is not None or dice is not None:
        fresh = make_check(selectors or (), dice, bonus=bonus)
        working.extend(fresh.working)
        roll = fresh.roll
        if threshold is not None:
            chance = fresh.distribution.at_least(
                AVERAGED * (threshold - carried) - sum(results[1 - AVERAGED :])
            )
        if fresh.result is not None:
            results.append(fresh.result)
    last = tuple(results[-AVERAGED:])
    average = sum(last) // AVERAGED
    terms = " + ".join([number(each) for each in last])
    working.start(f"({terms}) ÷ 3, rounded down", average, "endworld#tactical-average")
    working.add("Carried in", carried, "endworld#carry-over")
    progress = working.total("This interval", "endworld#tactical-average")
    if threshold is None:
        return Interval(last, average, roll, None, None, None, None, None, working.steps)
    banked, intervals = _carry(working, max(0, average) * share // 100, carried, threshold - progress)
    time = None if intervals is None or minutes is None else intervals * minutes
    return Interval(
        last, average, roll, chance, progress >= threshold, banked, intervals, time, working.steps
    )


def _carry(working: Working, gain: int, carried: int, short: int) -> tuple[int, int | None]:
    """What is banked after this interval, and how many intervals success takes."""
    if short <= 0:
        working.note("The threshold is met", "nothing carries on", "endworld#carry-over")
        return 0, 1
    working.note("Short of the threshold by", short, "endworld#carry-over")
    working.note("Banked from this interval", gain, "endworld#carry-over")
    return min(carried + gain, MAX_AMOUNT), 1 + (short + gain - 1) // gain if gain else None
