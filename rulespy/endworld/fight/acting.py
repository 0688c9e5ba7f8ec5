"""What every declared action shares: its cost, its penalty dice and the last three rolls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import check_whole
from rulespy.endworld.fight.bodies import impairment, systems
from rulespy.endworld.fight.state import MAX_DECLARED
from rulespy.endworld.rounds import MAX_ACTIONS
from rulespy.endworld.selectors import MAX_BONUS, net_dice, read_selectors, sort_dice
from rulespy.endworld.tactical import AVERAGED, tactical_interval
from rulespy.fight.play import rolled
from rulespy.words import counted, spoken

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.endworld.selectors import Roll
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.working import Working


def spend_action(play: Play, what: str, actions: int | None, *, aims: bool = False) -> None:
    """Use one of the actor's actions. Unless it `aims` at their last target, a sniping bonus is lost."""
    fighter = play.actor
    name, used = fighter["name"], len(fighter["declared"])
    play.require(not fighter["out"], f"{name} is out of the fight.", "endworld#death")
    if actions is not None and check_whole("actions", actions, 1, MAX_ACTIONS) != fighter["actions"]:
        reason = f"{name} has already acted at the penalty for {counted(fighter['actions'], 'action')}."
        play.require(not used, reason, "endworld#double-actions")
        fighter["actions"] = actions
    reason = f"{name} declared {counted(fighter['actions'], 'action')} and has none left."
    play.require(used < fighter["actions"], reason, "endworld#double-actions")
    fighter["declared"] = (fighter["declared"] + [what])[-MAX_DECLARED:]
    play.fight["round"] = max(1, play.fight["round"])
    if fighter["sniping"] and not aims:
        play.working.note("Sniping bonus", "lost", "endworld#sniping-bonus")
        fighter["sniping"] = 0


def dice_for(
    working: Working,
    fighter: Fighter,
    uses: Sequence[str],
    bonus: int,
    actions: int | None,
    *,
    weapon: str = "",
    penalties: Sequence[tuple[str, int, str]] = (),
) -> int:
    """A roll's net bonus dice, after everything that is wrong with the fighter.

    Args:
        working: Where the steps go.
        fighter: Who rolls.
        uses: What the roll calls on: `attacks`, `ranged`, `movement` or `sensing`.
        bonus: Bonus dice. Negative for penalty dice.
        actions: How many they take this round, if that is not settled yet.
        weapon: The name of the weapon used.
        penalties: The roll's own penalty dice.
    """
    costs = list(penalties) + [("Wounds and the like", fighter["penalty"], "endworld#death")]
    broken = [each for each in systems(fighter) if each["triggered"] != "none" or each["malfunctions"]]
    for each in broken:
        related = each["used_for"] == "everything" or each["used_for"] in uses
        if each["triggered"] != "none" and (related or is_weapon(each, weapon)):
            costs.append((f"{each['name']} is {spoken(each['triggered'])}", 1, "endworld#stress-thresholds"))
    faults = impairment(broken)
    for use, label, dice in (
        ("ranged", "FCS Error", faults.ranged_dice),
        ("movement", "Actuator Jam", faults.movement_dice),
        ("sensing", "Sensor Glitch", faults.sensing_dice),
    ):
        if use in uses:
            costs.append((label, dice, "endworld#malfunctions"))
    net = net_dice(working, bonus, fighter["actions"] if actions is None else actions, costs)
    if net < -MAX_BONUS:
        working.note("Penalty dice stop at", MAX_BONUS, "")
    return max(net, -MAX_BONUS)


def is_weapon(system: dict[str, object], name: str) -> bool:
    """Whether this system is the weapon of that name."""
    return system["used_for"] == "weapon" and system["name"] == name


def roll_check(play: Play, selectors: Sequence[int], dice: Sequence[int] | None, net: int) -> Roll:
    """Keep five dice and begin the sum of their readings. The caller totals it."""
    roll = rolled("dice", sort_dice(play.working, dice, net))
    read_selectors(play.working, selectors, roll)
    return roll


def averaged_with(fight: Fight, fighter: Fighter, kind: str) -> list[int]:
    """The two results that the next roll of this kind is averaged with. Empty if it stands alone."""
    earlier: list[int] = fighter["rolls"][kind][1 - AVERAGED :]
    return earlier if fight["tactical"] and len(earlier) == AVERAGED - 1 else []


def counts_as(earlier: list[int], result: int) -> int:
    """The average of a result and the two `earlier` ones, or the result itself if it stands alone."""
    return tactical_interval(earlier + [result]).average if len(earlier) == AVERAGED - 1 else result


def remember(play: Play, kind: str, result: int) -> list[int]:
    """Keep a result among the last three of its kind, and return those that it is averaged with."""
    fighter = play.actor
    earlier = averaged_with(play.fight, fighter, kind)
    fighter["rolls"][kind] = (fighter["rolls"][kind] + [result])[-AVERAGED:]
    if play.fight["tactical"] and not earlier:
        play.working.note("Fewer than three rolls", "it stands alone", "endworld#tactical-average")
    return earlier
