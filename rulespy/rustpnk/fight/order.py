"""Momentum and the spotlight, which stand in for an order."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import MAX_AMOUNT, RulesError
from rulespy.fight.asking import Question
from rulespy.fight.shapes import FighterId
from rulespy.fight.state import STAND_IN, is_stand_in, standing
from rulespy.rustpnk.fight.state import Fight, Fighter, Play, find_kind, is_player, team_of
from rulespy.rustpnk.momentum import SEIZE_COST, move_momentum
from rulespy.rustpnk.spotlight import Player, share_spotlight


class Seize(TypedDict):
    acts: Annotated[str | None, FighterId("Acts first")]


def is_alone(fight: Fight) -> bool:
    """Whether this is a player's own sheet. Others move Momentum unseen, so whoever acts holds it."""
    return any(is_stand_in(each) for each in fight["fighters"])


def turn_used(fight: Fight) -> bool:
    """Whether anyone has acted or reacted since the spotlight last moved."""
    return any(each["last_turn"] == fight["round"] for each in fight["fighters"])


def waited(fight: Fight, fighter: Fighter) -> int:
    """The turns that others have finished since this fighter's last, or since the fight began."""
    return max(0, fight["round"] - (fighter["last_turn"] or 0) - (not turn_used(fight)))


def longest_waiting(fight: Fight) -> list[Fighter]:
    """Everyone still in the fight, the most overdue first."""
    present = standing(fight)
    players = [
        Player(each["name"], each["last_turn"] is not None, max(0, fight["round"] - (each["last_turn"] or 0)))
        for each in present
    ]
    return [present[row] for row in share_spotlight(players).rows] if present else []


def queue(fight: Fight) -> list[Fighter]:
    """Who is owed the spotlight: the side with Momentum, or the other if it has nobody left."""
    waiting = longest_waiting(fight)
    return [each for each in waiting if team_of(each) == fight["momentum"]] or waiting


def may_move(fight: Fight, fighter: Fighter | None) -> bool:
    """Whether this fighter is in the fight, and on the side with Momentum."""
    return fighter is not None and not fighter["out"] and team_of(fighter) == fight["momentum"]


def may_seize(fight: Fight, fighter: Fighter) -> bool:
    """Whether this fighter can Seize Momentum now."""
    able = is_player(fighter) and not fighter["out"] and fighter["action_points"] >= SEIZE_COST
    return able and fight["momentum"] == "enemies"


def next_turn(play: Play) -> str:
    """Pass the spotlight to whoever has waited longest on the side with Momentum."""
    fight = play.fight
    if not fight["fighters"]:
        raise RulesError("action", "Add a fighter first.")
    if fight["turn"]:
        play.find(fight["turn"])["last_turn"] = fight["round"]
    up = pass_spotlight(play)
    return f"{up['name']} is up" if up else "Nobody is left to act"


def give_turn(play: Play) -> str:
    """Put the spotlight on the actor. Whoever had it and did nothing keeps their place in the wait."""
    before = play.fight["momentum"]
    _spotlight(play, play.actor)
    return f"{play.actor['name']} is up{describe_shift(play.fight, before)}"


def shift_momentum(play: Play) -> str:
    """Hand Momentum to the other side, with no Check."""
    fight = play.fight
    side = "enemies" if fight["momentum"] == "players" else "players"
    require_unprotected(play, side)
    pass_momentum(play, side)
    if fight["round"]:
        pass_spotlight(play)
    return f"Momentum to the {side}" if fight["momentum"] == side else f"No {side} are left to take Momentum"


def seize(play: Play, given: Seize) -> str:
    """Spend the actor's Action Point to take Momentum. They choose who `acts`: by default themselves."""
    fight = play.fight
    spender = find_kind(fight, "player", play.actor["id"], "actor")
    name, points = spender["name"], spender["action_points"]
    play.require_standing(spender)
    alone = is_alone(fight)
    play.require(
        alone or fight["momentum"] == "enemies", "The players hold Momentum already.", "rustpnk#seize"
    )
    play.require(points >= SEIZE_COST, f"{name} has no Action Point left.", "rustpnk#seize")
    others = [each for each in longest_waiting(fight) if is_player(each) and each is not spender]
    options = [(each["id"], each["name"]) for each in [spender] + others]
    options += [(STAND_IN, "Another player")] * alone
    question = Question(f"{name} Seizes Momentum. Who acts?", options, spender["id"], spender["id"])
    acts = play.choose("acts", spender, given["acts"], question)
    chosen = spender if alone else find_kind(fight, "player", acts, "acts")
    play.require_standing(chosen)
    if points >= SEIZE_COST:
        seized = move_momentum("enemies", "seize", action_points=points)
        spender["action_points"] = seized.action_points
        play.working.extend(seized.working)
    # The protection goes with the first Check, which another player's sheet then has.
    fight["momentum"], fight["seized"] = "players", acts != STAND_IN
    _spotlight(play, chosen)
    return f"{name} Seizes Momentum: {'another player' if acts == STAND_IN else chosen['name']} is up"


def require_can_act(play: Play, mover: Fighter, momentum: str | None) -> None:
    """A move needs Momentum, and the first of a fight brings it. `momentum` is the GM's call for after it."""
    fight, side = play.fight, team_of(mover)
    play.require_standing(mover)
    if is_alone(fight):
        fight["momentum"], fight["seized"] = side, fight["seized"] and side == "players"
    elif not fight["round"]:
        fight["momentum"] = side
        play.working.note("Starting the fight gives Momentum", "", "rustpnk#ruling-first-momentum")
    play.require(fight["momentum"] == side, f"The {fight['momentum']} hold Momentum.", "rustpnk#momentum")
    require_unprotected(play, momentum)


def require_unprotected(play: Play, side: str | None) -> None:
    """Refuse to give Momentum to the enemies just after a Seize."""
    safe = play.fight["seized"] and side == "enemies"
    play.require(not safe, "Momentum is safe until the Check after a Seize.", "rustpnk#seize")


def spend_turn(play: Play, mover: Fighter, reacting: Fighter | None = None) -> None:
    """Count a move, and any reaction to it, as a turn."""
    _count_turn(play.fight)
    play.fight["turn"] = mover["id"]
    for each in (mover, reacting or mover):
        each["last_turn"] = play.fight["round"]


def pass_momentum(play: Play, side: str) -> None:
    """Leave Momentum with this side. A Seize's protection ends here."""
    fight = play.fight
    kept = side == fight["momentum"]
    moved = move_momentum(fight["momentum"], "stays" if kept else "shifts", seized=fight["seized"] and kept)
    fight["momentum"], fight["seized"] = moved.holder, False
    play.working.extend(moved.working)


def pass_spotlight(play: Play) -> Fighter | None:
    """Give the spotlight to whoever is owed it, and return them."""
    owed = queue(play.fight)
    if not owed:
        play.fight["turn"] = None
        return None
    _spotlight(play, owed[0])
    reason = "No turn yet" if owed[0]["last_turn"] is None else "Has waited longest"
    if not is_alone(play.fight):
        play.working.note(f"{owed[0]['name']} is up", reason, "rustpnk#spotlight")
    return owed[0]


def describe_shift(fight: Fight, before: str) -> str:
    """The end of the log's line, if Momentum has changed hands."""
    return f". Momentum to the {fight['momentum']}" if fight["momentum"] != before else ""


def _spotlight(play: Play, fighter: Fighter) -> None:
    _count_turn(play.fight)
    play.fight["turn"] = fighter["id"]
    play.fight["momentum"] = team_of(fighter)


def _count_turn(fight: Fight) -> None:
    if not fight["round"] or turn_used(fight):
        if fight["round"] < MAX_AMOUNT:
            fight["round"] += 1
        else:
            # The counter is full, so the past moves back instead.
            for each in fight["fighters"]:
                each["last_turn"] = each["last_turn"] and each["last_turn"] - 1
