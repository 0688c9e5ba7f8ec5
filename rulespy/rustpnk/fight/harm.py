"""Harm landing on either side, and Conditions coming and going."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import RulesError, check_name
from rulespy.fight.asking import Question
from rulespy.fight.shapes import OneOf, Whole, Words
from rulespy.rustpnk.armour import MAX_BOXES, spend_armour
from rulespy.rustpnk.fight.state import (
    MAX_CONDITIONS,
    MAX_WOUNDS,
    WOUND_COUNTS,
    Fight,
    Fighter,
    Play,
    armour_left,
    is_npc,
    tally_of,
)
from rulespy.rustpnk.harm import HARM_NAMES, HARMS, SHORT_HARM, steps_to_nothing
from rulespy.words import counted

HARM_OPTIONS = [(harm, SHORT_HARM[harm]) for harm in HARMS]
USUAL_CONDITIONS = ("Stunned", "Pinned Down", "Knocked Down", "Bleeding", "Panicking", "Grappled")


class Marking(TypedDict):
    spend: Annotated[int | None, Whole("Mark Armour", 0, MAX_BOXES).optional()]


class Damage(Marking):
    harm: Annotated[str, OneOf("The hit", HARM_OPTIONS).required()]
    condition: Annotated[str | None, Words("Condition").optional()]


def damage(play: Play, given: Damage) -> str:
    """Harm the actor with no Check. A player may `spend` Armour. `condition` names any Condition."""
    victim = play.actor
    if given["spend"] and is_npc(victim):
        raise RulesError("spend", "An NPC has no Armour Track.")
    return hurt(play, victim, given["harm"], given["condition"] or usual_condition(victim), given["spend"])


def leave_position(play: Play) -> str:
    """The actor loses the PLUS that Reposition or Manipulate Scene earned."""
    play.actor["position"] = 0
    return f"{play.actor['name']} loses position"


def hurt(
    play: Play, victim: Fighter, harm: str, condition: str, spend: int | None = None, field: str = "condition"
) -> str:
    """Land a hit, after any Armour. Only the GM puts a player character out. `field` holds `condition`."""
    if is_npc(victim):
        left, spent, before = harm, 0, tally_of(play.fight, victim).to_defeat
    else:
        left, spent = _mark_armour(play, victim, harm, condition, spend)
    if left == "none":
        said = "is unhurt"
    elif left == "condition":
        said = f"is {gain_condition(play, victim, condition, field)}"
    else:
        said = _wound(play, victim, left)
    amount = before - tally_of(play.fight, victim).to_defeat if is_npc(victim) else steps_to_nothing(left)
    play.report(victim, hit=harm != "none", harm=amount)
    return f"{victim['name']} marks {spent} Armour and {said}" if spent else f"{victim['name']} {said}"


def describe_harm(fight: Fight, victim: Fighter, harm: str, condition: str) -> str:
    """What a hit would come to, for the label of an option."""
    if harm in ("condition", "none"):
        return "unhurt" if harm == "none" else condition
    defeats = is_npc(victim) and tally_of(fight, victim, harm).defeated
    return HARM_NAMES[harm] + (", defeated" if defeats else "")


def usual_condition(victim: Fighter) -> str:
    """The first common Condition that the victim does not have."""
    return ([each for each in USUAL_CONDITIONS if not _has(victim, each)] or USUAL_CONDITIONS)[0]


def gain_condition(play: Play, fighter: Fighter, condition: str, field: str) -> str:
    """Note a Condition, once, and return its name."""
    condition = check_name(field, condition)
    if _has(fighter, condition):
        play.working.note(
            f"{fighter['name']} is {condition} already", "", "rustpnk#ruling-tracked-conditions"
        )
    elif len(fighter["conditions"]) >= MAX_CONDITIONS:
        raise RulesError(field, f"The tracker holds {MAX_CONDITIONS} Conditions a fighter. Clear one first.")
    else:
        fighter["conditions"].append(condition)
    return condition


def lose_condition(fighter: Fighter, condition: str | None) -> str:
    """Cross off a Condition."""
    if condition is None or condition not in fighter["conditions"]:
        raise RulesError("condition", f"Needs a Condition that {fighter['name']} has.")
    fighter["conditions"].remove(condition)
    return f"{fighter['name']} is no longer {condition}"


def reconcile(play: Play, fighter: Fighter, before: Fighter) -> None:
    """Hold an edited fighter's Armour, Conditions and tally to the rules."""
    track = fighter["armour_track"]
    fits = fighter["armour_marked"] <= max(track, before["armour_marked"])
    play.require(fits, f"The Armour Track has only {counted(track, 'box', 'boxes')}.", "rustpnk#armour-track")
    fighter["armour_marked"] = min(fighter["armour_marked"], track)
    if fighter["conditions"] != before["conditions"]:
        named, fighter["conditions"] = fighter["conditions"], []
        for place, condition in enumerate(named):
            gain_condition(play, fighter, condition, f"conditions.{place}")
    beaten, was_beaten = [is_npc(each) and tally_of(play.fight, each).defeated for each in (fighter, before)]
    if beaten != was_beaten:
        fighter["out"] = beaten


def _has(fighter: Fighter, condition: str) -> bool:
    return condition.lower() in [each.lower() for each in fighter["conditions"]]


def _mark_armour(
    play: Play, player: Fighter, harm: str, condition: str, spend: int | None
) -> tuple[str, int]:
    """What is left of a hit, and the boxes that the player marks."""
    track, clear = player["armour_track"], armour_left(player)
    options = [
        (
            each.spend,
            f"Mark {each.spend or 'none'}: {describe_harm(play.fight, player, each.harm_taken, condition)}",
        )
        for each in spend_armour(harm, track=track, marked=track - clear).options
    ]
    label = f"{player['name']} faces a {HARM_NAMES[harm]}, with {clear} Armour clear. Mark any?"
    # Boxes are worth most against Wounds, as a Condition soon passes.
    advised = min(clear, max(0, steps_to_nothing(harm) - 1))
    spend = play.choose("spend", player, spend, Question(label, options, 0, advised))
    hit = spend_armour(harm, track=track, marked=track - clear, spend=spend)
    if harm != "none" and track:
        play.working.extend(hit.working)
    player["armour_marked"] += hit.spent
    return hit.harm_taken, hit.spent


def _wound(play: Play, victim: Fighter, harm: str) -> str:
    if is_npc(victim):
        after = tally_of(play.fight, victim, harm)
        play.working.extend(after.working)
        victim["tallies"], victim["extra_traumas"] = after.tallies, after.extra_traumas
        if after.defeated:
            victim["out"] = True
            return f"takes a {HARM_NAMES[harm]} and is defeated"
    else:
        key = dict(WOUND_COUNTS)[harm]
        victim[key] = min(MAX_WOUNDS, victim[key] + 1)
        if harm == "trauma":
            play.working.note("The GM says what a Trauma does", "", "rustpnk#ruling-pc-wounds")
    return f"takes a {HARM_NAMES[harm]}"
