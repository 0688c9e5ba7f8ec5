"""Surprise and Distraction, which each win one attack against DV 1."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.fight.play import find, rolled
from rulespy.roanapur import contests
from rulespy.roanapur.fight.acting import permit, spend
from rulespy.roanapur.fight.standing import someone_else, wound_penalty

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.roanapur.contests import Contest


def opening(fight: Fight, actor: Fighter, kind: str, *, target: str, **roll: Any) -> Contest:
    """A `surprise` or `distraction` contest between two fighters. `roll` is the dice and modifiers."""
    mark = someone_else(fight, actor, target)
    roll.update(
        {"wits": mark["wits"], "composure": mark["composure"], "dice_rule": fight["rulings"]["dice_rule"]}
    )
    if kind == "distraction":
        return contests.distraction(actor["manipulation"], actor["streetwise"], **roll)
    return contests.surprise(actor["dexterity"], actor["stealth"], wound_penalty=wound_penalty(actor), **roll)


def _wins(play: Play, kind: str, target: str, **roll: Any) -> bool:
    actor = play.actor
    contest = opening(play.fight, actor, kind, target=target, **roll)
    rolled("dice", roll["dice"])
    rolled("target_dice", roll["target_dice"])
    play.working.extend(contest.working)
    actor["last_target"] = target
    if contest.won and target not in actor["ambushing"]:
        actor["ambushing"].append(target)
    return bool(contest.won)


def surprise(
    play: Play,
    *,
    target: str,
    dice: Sequence[int] | None = None,
    target_dice: Sequence[int] | None = None,
    modifier: int = 0,
    target_modifier: int = 0,
) -> str:
    """Sneak up on `target`, a fighter's id, at any time and for no action.

    `dice` and `modifier` are the actor's; `target_dice` and `target_modifier` are the target's.
    """
    won = _wins(
        play,
        "surprise",
        target,
        dice=dice,
        target_dice=target_dice,
        modifier=modifier,
        target_modifier=target_modifier,
    )
    who, whom = play.actor["name"], find(play.fight, target)["name"]
    return f"{who} surprises {whom}" if won else f"{whom} spots {who}"


def distraction(
    play: Play,
    *,
    target: str,
    dice: Sequence[int] | None = None,
    target_dice: Sequence[int] | None = None,
    modifier: int = 0,
    target_modifier: int = 0,
) -> str:
    """Spend an action to distract `target`, a fighter's id. Its dice are as for `surprise`."""
    permit(play, "distraction")
    won = _wins(
        play,
        "distraction",
        target,
        dice=dice,
        target_dice=target_dice,
        modifier=modifier,
        target_modifier=target_modifier,
    )
    spend(play, "distraction")
    who, whom = play.actor["name"], find(play.fight, target)["name"]
    return f"{who} distracts {whom}" if won else f"{who} fails to distract {whom}"
