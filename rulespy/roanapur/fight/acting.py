"""Spending an action, and the actions that need no roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_TRAIT, check_whole
from rulespy.roanapur import turns
from rulespy.roanapur.attacking import AIM_DICE
from rulespy.roanapur.fight.standing import actions_left, defense_of, holder_of, restrained, someone_else
from rulespy.roanapur.pools import MAX_STUNT
from rulespy.words import signed

if TYPE_CHECKING:
    from rulespy.fight.play import Play

_NEED_FREE_FEET = ("dash", "shield", "take-cover")


def permit(play: Play, name: str) -> None:
    """Refuse an action from `ACTIONS` that the actor cannot take now."""
    fight, actor = play.fight, play.actor
    who, holder = actor["name"], holder_of(fight, actor)
    action = turns.find_actions([name])[0]
    play.require(not actor["out"], f"{who} is out of the fight.", "roanapur#full-track")
    waiting = f"It is not {who}'s turn." if fight["round"] else "The fight has not started."
    play.require(fight["turn"] == actor["id"], waiting, "roanapur#actions")
    play.require(not actor["stun_rolls"], f"{who} must first roll against Stun.", "roanapur#stun")
    play.require(
        not actor["knockdown_rolls"], f"{who} must first roll against knockdown.", "roanapur#knockdown"
    )
    if holder:
        play.require(not holder["control_due"], "Roll for control of the grapple first.", "roanapur#control")
        play.require(name not in _NEED_FREE_FEET, f"{who} is in a grapple.", "roanapur#ruling-grapple")
    if restrained(fight, actor):
        play.require(False, f"{who} is restrained, and can only roll for control.", "roanapur#restrain")
    elif fight["turn"] == actor["id"] and not actor["out"]:
        problem = turns.objection(actor["actions"], action, actions_left(fight, actor), actor["turn_lost"])
        play.require(not problem, problem or "", "roanapur#actions")


def spend(play: Play, name: str, weapon_cost: int = 0) -> None:
    """Count an action against the actor's turn and defense. Call it last, as it reports how they are left."""
    fight, actor = play.fight, play.actor
    if len(actor["actions"]) < MAX_TRAIT:
        if name == "weapon":
            # An edit of either list must not hand this cost to another attack.
            earlier = actor["actions"].count("weapon")
            actor["weapon_costs"] = (actor["weapon_costs"] + [0] * earlier)[:earlier] + [weapon_cost]
        actor["actions"].append(name)
    guard = defense_of(fight, actor, cover=actor["cover"])
    play.working.note(
        f"{actor['name']} is left with", f"pool {guard.pool}, DV {guard.dv}", "roanapur#refresh"
    )
    if fight["turn"] == actor["id"]:
        play.working.note("Actions left", actions_left(fight, actor), "roanapur#actions")


def dash(play: Play) -> str:
    """Move Dexterity + Athletics meters, leaving any cover."""
    actor = play.actor
    permit(play, "dash")
    run = turns.dash(actor["dexterity"], actor["athletics"])
    play.working.extend(run.working)
    actor["cover"] = False
    spend(play, "dash")
    return f"{actor['name']} dashes {run.meters} m"


def defend(play: Play) -> str:
    """Add to the defense pool until the actor's next turn."""
    permit(play, "defend")
    spend(play, "defend")
    return f"{play.actor['name']} defends"


def aim(play: Play, *, target: str) -> str:
    """Give the turn to studying `target`, a fighter's id, for one better attack on them next turn."""
    actor = play.actor
    studied = someone_else(play.fight, actor, target)
    permit(play, "aim")
    actor["aiming_at"] = actor["last_target"] = target
    play.working.note("Dice for one attack next turn", signed(AIM_DICE), "roanapur#aim")
    spend(play, "aim")
    return f"{actor['name']} aims at {studied['name']}"


def shield(play: Play, *, target: str) -> str:
    """Take the attacks meant for `target`, a fighter's id, until the actor's next turn."""
    actor = play.actor
    protected = someone_else(play.fight, actor, target)
    permit(play, "shield")
    actor["shielding"] = target
    spend(play, "shield")
    return f"{actor['name']} shields {protected['name']}"


def take_cover(play: Play) -> str:
    """Get behind cover, which uses up the turn."""
    permit(play, "take-cover")
    play.actor["cover"] = True
    spend(play, "take-cover")
    return f"{play.actor['name']} takes cover"


def leave_cover(play: Play) -> str:
    """Step out of cover, or lose it. It takes no action."""
    play.actor["cover"] = False
    return f"{play.actor['name']} leaves cover"


def stunt(play: Play, *, rating: int) -> str:
    """Set the actor's stunt dice, 0 to 3, for the rest of the fight. It takes no action."""
    play.actor["stunt"] = check_whole("rating", rating, 0, MAX_STUNT)
    play.working.note("Dice on attacks and defense", signed(rating), "roanapur#stunts")
    return f"{play.actor['name']}'s stunt is {signed(rating)}"
