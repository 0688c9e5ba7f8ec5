"""Harm landing on either side, and Conditions coming and going."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_choice, check_name
from rulespy.rustpnk.armour import spend_armour
from rulespy.rustpnk.fight.state import (
    MAX_CONDITIONS,
    MAX_WOUNDS,
    WOUND_COUNTS,
    armour_left,
    is_player,
    standing,
)
from rulespy.rustpnk.harm import HARM_NAMES, HARMS

if TYPE_CHECKING:
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter
    from rulespy.rustpnk.armour import ArmourResult


def suffer(play: Play, *, harm: str, spend: int = 0, condition: str = "") -> str:
    """Harm the actor with no Check. A player may `spend` Armour. `condition` names any Condition."""
    check_choice("harm", harm, HARMS)
    victim = play.actor
    if is_player(victim):
        return hurt_player(play, victim, harm, spend, condition, "condition")
    if spend:
        raise RulesError("spend", "An NPC has no Armour Track.")
    return hurt_enemy(play, victim, harm, condition)


def clear_condition(play: Play, *, condition: str) -> str:
    """Rid the actor of a Condition, taking no turn."""
    return lose_condition(play.actor, condition)


def leave_position(play: Play) -> str:
    """The actor loses the PLUS that Reposition or Manipulate Scene earned."""
    play.actor["position"] = 0
    return f"{play.actor['name']} loses position"


def through_armour(player: Fighter, harm: str, spend: int) -> ArmourResult:
    """What this player's Armour would make of a hit."""
    track = player["armour_track"]
    return spend_armour(harm, track=track, marked=track - armour_left(player), spend=spend)


def hurt_player(play: Play, player: Fighter, harm: str, spend: int, condition: str, field: str) -> str:
    """Mark Armour and record what is left. No harm puts a player character out: that is the GM's call."""
    hit = through_armour(player, harm, spend)
    if harm != "none" and player["armour_track"]:
        play.working.extend(hit.working)
    player["armour_marked"] += hit.spent
    marks = f"marks {hit.spent} Armour and " if hit.spent else ""
    if hit.harm_taken == "none":
        return f"{player['name']} {marks}is unhurt"
    if hit.harm_taken == "condition":
        return f"{player['name']} {marks}is {gain_condition(play, player, condition, field)}"
    key = dict(WOUND_COUNTS)[hit.harm_taken]
    player[key] = min(MAX_WOUNDS, player[key] + 1)
    if hit.harm_taken == "trauma":
        play.working.note("The GM says what a Trauma does", "", "rustpnk#ruling-pc-wounds")
    return f"{player['name']} {marks}takes a {HARM_NAMES[hit.harm_taken]}"


def hurt_enemy(play: Play, enemy: Fighter, harm: str, condition: str = "") -> str:
    """Add to an NPC's tally or Conditions, and put it out once defeated."""
    name = enemy["name"]
    if harm == "none":
        return f"{name} is unhurt"
    if harm == "condition":
        return f"{name} is {gain_condition(play, enemy, condition, 'condition')}"
    after = standing(play.fight, enemy, harm)
    play.working.extend(after.working)
    enemy["tallies"], enemy["extra_traumas"] = after.tallies, after.extra_traumas
    if after.defeated:
        enemy["out"] = True
        return f"{name} is defeated"
    return f"{name} takes a {HARM_NAMES[harm]}"


def gain_condition(play: Play, fighter: Fighter, condition: str, field: str) -> str:
    """Note a Condition, once, and return its name."""
    condition = check_name(field, condition)
    if condition.lower() in [each.lower() for each in fighter["conditions"]]:
        play.working.note(
            f"{fighter['name']} is {condition} already", "", "rustpnk#ruling-tracked-conditions"
        )
    elif len(fighter["conditions"]) >= MAX_CONDITIONS:
        raise RulesError(field, f"The tracker holds {MAX_CONDITIONS} Conditions a fighter. Clear one first.")
    else:
        fighter["conditions"].append(condition)
    return condition


def lose_condition(fighter: Fighter, condition: str) -> str:
    """Cross off a Condition."""
    if condition not in fighter["conditions"]:
        raise RulesError("condition", f"Needs a Condition that {fighter['name']} has.")
    fighter["conditions"].remove(condition)
    return f"{fighter['name']} is no longer {condition}"
