"""Opposed rolls, and the two that win one attack against DV 1: surprise and Distraction."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.dice import Rolled
from rulespy.fight.shapes import FighterId
from rulespy.roanapur import contests
from rulespy.roanapur.fight.actions import require_can_act, roll_pool, spend_action
from rulespy.roanapur.fight.derived import wound_penalty
from rulespy.roanapur.fight.state import Fighter, Play, bonus


class Opposed(TypedDict):
    modifier: Annotated[int, bonus("Other dice")]
    target_modifier: Annotated[int, bonus("Target's other dice")]


class Opening(Opposed):
    target: Annotated[str, FighterId("Target").required()]


def roll_both(
    play: Play, who: Fighter, target: Fighter, what: str, planned: contests.Contest
) -> tuple[Rolled, Rolled]:
    """The two sides' rolls, from `dice` and `target_dice`."""
    mine = roll_pool(play, "dice", who, what, planned.pool, preview=lambda: (planned.chance, planned.working))
    return mine, roll_pool(play, "target_dice", target, "roll against it", planned.target_pool)


def surprise(play: Play, given: Opening) -> str:
    """Sneak up on the `target`, at any time and for no action."""
    who, whom = play.actor["name"], play.other(given["target"])["name"]
    return f"{who} surprises {whom}" if _wins(play, given, sneaking=True) else f"{whom} spots {who}"


def distraction(play: Play, given: Opening) -> str:
    """Spend an action to distract the `target`."""
    who, whom = play.actor["name"], play.other(given["target"])["name"]
    require_can_act(play, "distraction")
    won = _wins(play, given, sneaking=False)
    spend_action(play, "distraction")
    return f"{who} distracts {whom}" if won else f"{who} fails to distract {whom}"


def _wins(play: Play, given: Opening, *, sneaking: bool) -> bool:
    actor, mark = play.actor, play.other(given["target"])
    play.require_standing(actor, mark)
    mine, theirs, rule = given["modifier"], given["target_modifier"], play.fight["rulings"]["dice_rule"]
    notice = mark["wits"], mark["composure"]

    def resolve(dice: Rolled | None = None, against: Rolled | None = None) -> contests.Contest:
        if sneaking:
            rolls, wounds = (
                (actor["dexterity"], actor["stealth"]) + notice + (dice, against),
                wound_penalty(actor),
            )
            return contests.surprise(
                *rolls, modifier=mine, target_modifier=theirs, wound_penalty=wounds, dice_rule=rule
            )
        rolls = (actor["manipulation"], actor["streetwise"]) + notice + (dice, against)
        return contests.distraction(*rolls, modifier=mine, target_modifier=theirs, dice_rule=rule)

    contest = resolve(*roll_both(play, actor, mark, "surprise" if sneaking else "Distraction", resolve()))
    play.working.extend(contest.working)
    actor["last_target"] = mark["id"]
    if contest.won and mark["id"] not in actor["ambushing"]:
        actor["ambushing"].append(mark["id"])
    return bool(contest.won)
