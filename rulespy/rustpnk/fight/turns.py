"""Momentum and the spotlight. There are no rounds, so a fight's `round` counts turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, RulesError
from rulespy.fight.play import find
from rulespy.rustpnk.fight.state import find_on, side_of
from rulespy.rustpnk.momentum import SEIZE_COST, move_momentum
from rulespy.rustpnk.spotlight import Player, share_spotlight

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


def waited(fight: Fight, fighter: Fighter) -> int | None:
    """The turns that others have finished since this fighter's last, or None if they have had none."""
    if fighter["last_turn"] is None:
        return None
    return max(0, int(fight["round"] - fighter["last_turn"]) - (0 if _turn_used(fight) else 1))


def longest_waiting(fight: Fight, fighters: list[Fighter]) -> list[Fighter]:
    """Those of them who are still in the fight, the most overdue first."""
    present = [each for each in fighters if not each["out"]]
    if not present:
        return []
    players = [
        Player(each["name"], each["last_turn"] is not None, max(0, fight["round"] - (each["last_turn"] or 0)))
        for each in present
    ]
    return [present[row] for row in share_spotlight(players).rows]


def queue(fight: Fight) -> list[Fighter]:
    """Who is owed the spotlight: the side with Momentum, or the other if it has nobody left."""
    waiting = longest_waiting(fight, fight["fighters"])
    return [each for each in waiting if side_of(each) == fight["momentum"]] or waiting


def next_turn(play: Play) -> str:
    """Pass the spotlight to whoever has waited longest on the side with Momentum."""
    fight = play.fight
    if not fight["fighters"]:
        raise RulesError("action", "Add a fighter first.")
    if fight["turn"]:
        find(fight, fight["turn"])["last_turn"] = fight["round"]
    owed = queue(fight)
    if not owed:
        fight["turn"] = None
        return "Nobody is left to act"
    _spotlight(fight, owed[0])
    reason = "No turn yet" if owed[0]["last_turn"] is None else "Has waited longest"
    play.working.note(owed[0]["name"], reason, "rustpnk#spotlight")
    return f"{owed[0]['name']} is up"


def give_turn(play: Play) -> str:
    """Put the spotlight on the actor. Whoever had it and did nothing keeps their place in the wait."""
    _spotlight(play.fight, play.actor)
    return f"{play.actor['name']} is up"


def shift_momentum(play: Play) -> str:
    """Hand Momentum to the other side, with no Check."""
    fight = play.fight
    side = "enemies" if fight["momentum"] == "players" else "players"
    pass_momentum(play, side)
    if fight["round"] and queue(fight):
        _spotlight(fight, queue(fight)[0])
    return f"Momentum to the {side}"


def seize(play: Play, *, acts: str | None = None) -> str:
    """Spend the actor's Action Point to take Momentum. `acts` is who goes: by default the actor."""
    fight = play.fight
    spender = find_on("players", fight, play.actor["id"], "actor")
    chosen = find_on("players", fight, acts or spender["id"], "acts")
    require_present(play, spender, chosen)
    points = spender["action_points"]
    play.require(fight["momentum"] == "enemies", "The players hold Momentum already.", "rustpnk#seize")
    play.require(points >= SEIZE_COST, f"{spender['name']} has no Action Point left.", "rustpnk#seize")
    if points >= SEIZE_COST:
        seized = move_momentum("enemies", "seize", action_points=points)
        spender["action_points"] = seized.action_points
        play.working.extend(seized.working)
    fight["momentum"], fight["seized"] = "players", True
    _spotlight(fight, chosen)
    return f"{spender['name']} Seizes Momentum: {chosen['name']} is up"


def take_turn(play: Play, mover: Fighter, reacting: Fighter | None = None) -> None:
    """A fighter makes a move, which needs Momentum. The first move of a fight brings it with it."""
    fight, side = play.fight, side_of(mover)
    if not fight["round"]:
        fight["momentum"] = side
        play.working.note("Starting the fight gives Momentum", "", "rustpnk#ruling-first-momentum")
    play.require(fight["momentum"] == side, f"The {fight['momentum']} hold Momentum.", "rustpnk#momentum")
    _spotlight(fight, mover)
    mover["last_turn"] = fight["round"]
    if reacting:
        reacting["last_turn"] = fight["round"]


def pass_momentum(play: Play, side: str) -> None:
    """Leave Momentum with this side. A Seize's protection ends here."""
    fight = play.fight
    kept = side == fight["momentum"]
    play.require(
        kept or not fight["seized"], "Momentum is safe until the Check after a Seize.", "rustpnk#seize"
    )
    moved = move_momentum(fight["momentum"], "stays" if kept else "shifts", seized=fight["seized"] and kept)
    fight["momentum"], fight["seized"] = moved.holder, False
    play.working.extend(moved.working)


def require_present(play: Play, *fighters: Fighter | None) -> None:
    """Refuse a move by, or against, someone who is out."""
    for name in sorted({each["name"] for each in fighters if each and each["out"]}):
        play.require(False, f"{name} is out of the fight.", "")


def _turn_used(fight: Fight) -> bool:
    return any(each["last_turn"] == fight["round"] for each in fight["fighters"])


def _spotlight(fight: Fight, fighter: Fighter) -> None:
    if not fight["round"] or _turn_used(fight):
        if fight["round"] < MAX_AMOUNT:
            fight["round"] += 1
        else:
            # The counter is full, so the past moves back instead.
            for each in fight["fighters"]:
                each["last_turn"] = each["last_turn"] and each["last_turn"] - 1
    fight["turn"] = fighter["id"]
