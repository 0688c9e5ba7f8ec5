"""Grapples from round to round: control, the moves, and the Choke's count."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import RulesError
from rulespy.dice import Rolled
from rulespy.fight.shapes import OneOf
from rulespy.fight.state import find, is_stand_in
from rulespy.roanapur import grappling
from rulespy.roanapur.fight.actions import require_can_act, spend_action
from rulespy.roanapur.fight.contests import Opposed, roll_both
from rulespy.roanapur.fight.derived import holder_of, wound_penalty
from rulespy.roanapur.fight.harm import as_told, mark_hit
from rulespy.roanapur.fight.state import Fight, Fighter, Play
from rulespy.roanapur.grappling import CHOKE_ROUNDS, GRAPPLE_MOVES, Grappler, grapple_control

_VERBS = {
    "restrain": "restrains",
    "choke": "chokes",
    "crush": "crushes",
    "throw": "throws",
    "human-shield": "hides behind",
}


class GrappleMove(TypedDict):
    move: Annotated[str, OneOf("Move", [row[:2] for row in GRAPPLE_MOVES]).required()]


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


def control(play: Play, given: Opposed) -> str:
    """Roll for this round's control of the actor's grapple. It takes no action.

    `dice` and `modifier` are the holder's; `target_dice` and `target_modifier` are the held fighter's.
    """
    holder, held = pair(play.fight, play.actor)
    play.require(holder["control_due"], "Control is already settled for this round.", "roanapur#control")
    mine, theirs = [
        Grappler(each["strength"], each["dexterity"], each["brawl"], wound_penalty(each), extra)
        for each, extra in ((holder, given["modifier"]), (held, given["target_modifier"]))
    ]

    def resolve(dice: Rolled | None = None, against: Rolled | None = None) -> grappling.Control:
        choking, rounds, rule = (
            holder["hold"] == "choke",
            holder["choke_rounds"],
            play.fight["rulings"]["dice_rule"],
        )
        return grapple_control(
            mine, theirs, dice, against, choking=choking, choke_rounds=rounds, dice_rule=rule
        )

    result = resolve(*roll_both(play, holder, held, "roll for control", resolve().contest))
    play.working.extend(result.working)
    if not result.contest.won:
        seize(play.fight, held, holder)
        return f"{held['name']} takes control from {holder['name']}"
    if result.choked_out:
        held["out"] = not is_stand_in(held)
        release(holder)
        play.working.note("Dead or disabled", "the holder's choice", "roanapur#choke")
        return f"{holder['name']} chokes {held['name']} out"
    holder["control_due"], holder["choke_rounds"] = False, result.choke_rounds
    count = f": Choke {result.choke_rounds} of {CHOKE_ROUNDS}" if result.choke_rounds else ""
    return f"{holder['name']} keeps control{count}"


def grapple_move(play: Play, given: GrappleMove) -> str:
    """Use control of a grapple. A hold lasts until another replaces it or control is lost."""
    actor, move = play.actor, given["move"]
    holder, held = pair(play.fight, actor)
    other = held if actor is holder else holder
    result = grappling.grapple_move(move, actor["strength"], bashing=other["bashing"], lethal=other["lethal"])
    play.require(actor is holder, f"{holder['name']} has control.", "roanapur#control")
    require_can_act(play, "grapple-move")
    if actor is not holder:
        seize(play.fight, actor, other)
    play.working.extend(as_told(other, result.working))
    if result.damage:
        play.report(other, hit=True, harm=result.damage)
    ending = mark_hit(play, other, result.health, result.effects)
    if result.ends_grapple:
        release(actor)
    elif actor["hold"] != move:
        actor["hold"], actor["choke_rounds"] = move, 0
    spend_action(play, "grapple-move")
    dealt = f" for {result.damage} bashing" if result.damage else ""
    return f"{actor['name']} {_VERBS[move]} {other['name']}{dealt}{ending}"


def let_go(play: Play) -> str:
    """End the actor's grapple. It takes control, but no action."""
    holder, held = pair(play.fight, play.actor)
    play.require(play.actor is holder, f"{holder['name']} has control.", "roanapur#control")
    play.require(not holder["control_due"], "Roll for control of the grapple first.", "roanapur#control")
    release(holder)
    return f"{holder['name']} lets go of {held['name']}"
