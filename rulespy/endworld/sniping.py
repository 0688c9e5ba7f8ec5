"""Sniping: giving up an attack to line up the next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_MODIFIER, RulesError, check_dice, check_modifier, check_whole
from rulespy.endworld.counting import selector_odds
from rulespy.endworld.selectors import Roll, check_selectors, net_dice, pool_size, read_selectors, sort_dice
from rulespy.endworld.weapons import range_modifier
from rulespy.odds import Chance, Distribution
from rulespy.working import Step, Working

SNIPING_THRESHOLD = 5
MAX_CARRIED = 999


@dataclass(frozen=True)
class Sniping:
    """A sniping roll and the bonus that it earns.

    Attributes:
        distance_modifier: 0 or less.
        pool: How many dice to roll.
        chance: Of reaching the threshold, if the selectors were given.
        distribution: The bonuses that it may earn, if the selectors were given.
        roll: The sorted dice.
        result: The roll with every modifier.
        carried: The bonus to the next action, if that snipes or attacks the same target.
        working: The steps.
    """

    distance_modifier: int
    pool: int
    chance: Chance | None
    distribution: Distribution | None
    roll: Roll | None
    result: int | None
    carried: int | None
    working: tuple[Step, ...]


def snipe(
    distance: int,
    *,
    optimum: int,
    drop: int,
    minimum: int = 0,
    close_penalty: int = 1,
    selectors: Sequence[int] | None = None,
    dice: Sequence[int] | None = None,
    roll: int | None = None,
    bonus: int = 0,
    actions: int = 1,
    modifier: int = 0,
    carried: int = 0,
    threshold: int = SNIPING_THRESHOLD,
) -> Sniping:
    """Snipe. A result that reaches the threshold earns half of itself, rounded up, as a bonus.

    By our ruling the whole result is halved, and an earlier bonus joins the roll and is then replaced.

    Args:
        distance: To the target, in metres. Each started triple drop interval past the optimum costs 1.
        optimum: The weapon's optimum range.
        drop: Its drop interval.
        minimum: Its minimum range.
        close_penalty: The penalty dice inside that range.
        selectors: Perception, Sniping and the weapon skill. Needed for odds and for dice.
        dice: The faces rolled.
        roll: What the selectors read, for a roll already added up. Give this or the dice.
        bonus: Bonus dice for light, weather, crowds and cover. Negative for penalty dice.
        actions: How many actions the sniper takes this round.
        modifier: For a target that evades or keeps quite still.
        carried: The bonus from sniping at the same target with the last action.
        threshold: The result to reach.
    """
    reach = range_modifier(
        distance, optimum=optimum, drop=drop, minimum=minimum, close_penalty=close_penalty, sniping=True
    )
    if dice is not None:
        check_dice("dice", dice, None)
    if selectors is not None or dice is not None:
        selectors = check_selectors(selectors or ())
    if roll is not None:
        check_whole("roll", roll, 0, MAX_CARRIED)
        if dice is not None:
            raise RulesError("roll", "Give the dice or their total, not both.")
    check_modifier("modifier", modifier)
    check_whole("carried", carried, 0, MAX_CARRIED)
    check_whole("threshold", threshold, 1, MAX_MODIFIER)

    def earned(result: int) -> int:
        return (result + 1) // 2 if result >= threshold else 0

    working = Working(reach.working)
    net = net_dice(working, bonus, actions, [("Inside minimum range", reach.penalty_dice, "endworld#range")])
    rolled = sort_dice(working, dice, net)
    result = None
    if rolled is not None:
        read_selectors(working, selectors or (), rolled)
    elif roll is not None:
        working.start("Rolled", roll, "endworld#sniping")
    if rolled is not None or roll is not None:
        working.add("Distance", reach.modifier, "endworld#sniping-distance")
        working.add("Target's movement and the like", modifier, "endworld#sniping")
        working.add("Earlier sniping", carried, "endworld#sniping-bonus")
        result = working.total("Result", "endworld#sniping")
        label = "Halved, rounding up" if earned(result) else f"Below {threshold}, so no bonus"
        working.note(label, earned(result), "endworld#sniping-bonus")
    spread = None
    if selectors is not None:
        shift = reach.modifier + modifier + carried
        spread = selector_odds(selectors, net).map(lambda read: earned(read + shift))
    return Sniping(
        distance_modifier=reach.modifier,
        pool=pool_size(net),
        chance=None if spread is None else spread.at_least(1),
        distribution=spread,
        roll=rolled,
        result=result,
        carried=None if result is None else earned(result),
        working=working.steps,
    )
