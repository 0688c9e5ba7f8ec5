"""Passing the turn. The roster is the order, and `acted` is who has had a turn this round.

So whoever is added, moved or removed, nobody is skipped and nobody goes twice.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError
from rulespy.fight.play import GM_CALL

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


def yet_to_act(fight: Fight) -> list[Fighter]:
    """Those still in the fight who have not had this round's turn, in order."""
    return [each for each in fight["fighters"] if not each["out"] and each["id"] not in fight["acted"]]


def next_turn(play: Play) -> str:
    """End the turn and begin the next, in a new round if everyone has acted."""
    fight, rules = play.fight, play.rules
    if not fight["fighters"]:
        raise RulesError("action", "Add a fighter first.")
    _end_turn(play)
    if fight["round"] == 0 or not rules.queue(fight):
        starting = fight["round"] == 0
        if not starting:
            rules.end_round(play)
        fight["round"] += 1
        fight["acted"] = []
        if (rules.pauses and not starting) or not rules.queue(fight):
            return f"{rules.round_word} {fight['round']} begins"
    return begin_turn(play, rules.queue(fight)[0])


def begin_turn(play: Play, fighter: Fighter) -> str:
    """Make it this fighter's turn."""
    fight = play.fight
    fight["turn"] = fighter["id"]
    play.rules.begin_turn(play, fighter)
    if fighter["id"] not in fight["acted"]:
        fight["acted"].append(fighter["id"])
    return f"{fighter['name']} is up"


def give_turn(play: Play) -> str:
    """Let the actor go now, whatever the order. It counts as their turn for the round."""
    _end_turn(play)
    play.fight["round"] = max(1, play.fight["round"])
    return f"{GM_CALL}: {begin_turn(play, play.actor)}"


def _end_turn(play: Play) -> None:
    for fighter in play.fight["fighters"]:
        if fighter["id"] == play.fight["turn"]:
            play.rules.end_turn(play, fighter)
    play.fight["turn"] = None
