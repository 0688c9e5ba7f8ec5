"""Grapples from round to round: control, the moves, and the Choke's count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError
from rulespy.fight.play import find, rolled
from rulespy.roanapur import grappling
from rulespy.roanapur.fight.acting import permit, spend
from rulespy.roanapur.fight.harm import suffer
from rulespy.roanapur.fight.standing import holder_of, wound_penalty
from rulespy.roanapur.grappling import CHOKE_ROUNDS, Grappler, grapple_control

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.roanapur.grappling import Control

_VERBS = {
    "restrain": "restrains",
    "choke": "chokes",
    "crush": "crushes",
    "throw": "throws",
    "human-shield": "hides behind",
}


def release(holder: Fighter) -> None:
    """End the grapple that this fighter controls."""
    holder.update({"holding": None, "hold": "plain", "choke_rounds": 0, "control_due": False})


def seize(fight: Fight, holder: Fighter, held: Fighter) -> None:
    """Put one fighter in control of another for this round, ending any grapple that either was in."""
    for fighter in (holder, held):
        earlier = holder_of(fight, fighter)
        if earlier:
            release(earlier)
        fighter["cover"] = False
    holder["holding"] = held["id"]


def pair(fight: Fight, fighter: Fighter) -> tuple[Fighter, Fighter]:
    """The holder and the held of the grapple that this fighter is in."""
    holder = holder_of(fight, fighter)
    if holder is None:
        raise RulesError("actor", f"{fighter['name']} is not in a grapple.")
    return holder, find(fight, holder["holding"])


def control_roll(
    fight: Fight,
    fighter: Fighter,
    *,
    dice: Sequence[int] | None = None,
    target_dice: Sequence[int] | None = None,
    modifier: int = 0,
    target_modifier: int = 0,
) -> Control:
    """The roll for control of this fighter's grapple, with what the fight knows filled in."""
    holder, held = pair(fight, fighter)
    sides = [
        Grappler(each["strength"], each["dexterity"], each["brawl"], wound_penalty(each), extra)
        for each, extra in ((holder, modifier), (held, target_modifier))
    ]
    return grapple_control(
        sides[0],
        sides[1],
        dice,
        target_dice,
        choking=holder["hold"] == "choke",
        choke_rounds=holder["choke_rounds"],
        dice_rule=fight["rulings"]["dice_rule"],
    )


def control(
    play: Play,
    *,
    dice: Sequence[int] | None = None,
    target_dice: Sequence[int] | None = None,
    modifier: int = 0,
    target_modifier: int = 0,
) -> str:
    """Roll for this round's control of the actor's grapple. It takes no action.

    `dice` and `modifier` are the holder's; `target_dice` and `target_modifier` are the held fighter's.
    """
    holder, held = pair(play.fight, play.actor)
    play.require(holder["control_due"], "Control is already settled for this round.", "roanapur#control")
    result = control_roll(
        play.fight,
        holder,
        dice=rolled("dice", dice),
        target_dice=rolled("target_dice", target_dice),
        modifier=modifier,
        target_modifier=target_modifier,
    )
    play.working.extend(result.working)
    if not result.contest.won:
        seize(play.fight, held, holder)
        return f"{held['name']} takes control from {holder['name']}"
    if result.choked_out:
        held["out"] = True
        release(holder)
        play.working.note("Dead or disabled", "the holder's choice", "roanapur#choke")
        return f"{holder['name']} chokes {held['name']} out"
    holder["control_due"], holder["choke_rounds"] = False, result.choke_rounds
    count = f": Choke {result.choke_rounds} of {CHOKE_ROUNDS}" if result.choke_rounds else ""
    return f"{holder['name']} keeps control{count}"


def grapple_move(play: Play, *, move: str) -> str:
    """Use control of a grapple. `move` is `restrain`, `choke`, `crush`, `throw` or `human-shield`.

    A hold lasts until another replaces it or control is lost.
    """
    actor = play.actor
    holder, held = pair(play.fight, actor)
    other = held if actor is holder else holder
    result = grappling.grapple_move(move, actor["strength"], bashing=other["bashing"], lethal=other["lethal"])
    play.require(actor is holder, f"{holder['name']} has control.", "roanapur#control")
    permit(play, "grapple-move")
    if actor is not holder:
        seize(play.fight, actor, other)
    play.working.extend(result.working)
    ending = suffer(other, result.health, result.effects)
    if result.ends_grapple:
        release(actor)
    elif actor["hold"] != move:
        actor["hold"], actor["choke_rounds"] = move, 0
    spend(play, "grapple-move")
    dealt = f" for {result.damage} bashing" if result.damage else ""
    return f"{actor['name']} {_VERBS[move]} {other['name']}{dealt}{ending}"


def let_go(play: Play) -> str:
    """End the actor's grapple. It takes control, but no action."""
    holder, held = pair(play.fight, play.actor)
    play.require(play.actor is holder, f"{holder['name']} has control.", "roanapur#control")
    play.require(not holder["control_due"], "Roll for control of the grapple first.", "roanapur#control")
    release(holder)
    return f"{holder['name']} lets go of {held['name']}"
