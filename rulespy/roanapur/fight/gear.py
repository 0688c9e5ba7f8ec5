"""The weapons that fighters carry, and what they can attack with."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import RulesError, check_name, check_whole
from rulespy.fight.shapes import Whole
from rulespy.roanapur.fight.state import MAX_WEAPONS, Fighter, Play, Weapon
from rulespy.roanapur.moves import MOVES

_MOVES = [(move.name, move.label) for move in MOVES]


class Carried(TypedDict):
    weapon: Annotated[int, Whole("Weapon", 1, MAX_WEAPONS).required()]


def attacks_of(fighter: Fighter) -> list[tuple[str, str]]:
    """What they can attack with, as (code, label): `weapon-1` and so on, then the brawling moves."""
    weapons = enumerate(fighter["weapons"], 1)
    return [(f"weapon-{number}", each["name"].strip() or "Weapon") for number, each in weapons] + _MOVES


def usual_attack(fighter: Fighter) -> tuple[str, str]:
    """What they last attacked with, or else their first weapon or a punch, as (code, label)."""
    options = attacks_of(fighter)
    return ([each for each in options if each[0] == fighter["last_attack"]] + options)[0]


def add_weapon(play: Play, weapon: Weapon) -> str:
    """Give the actor a weapon, or a Style's own attack. Values left out are those of our ordinary pistol."""
    actor = play.actor
    if len(actor["weapons"]) >= MAX_WEAPONS:
        raise RulesError("name", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon["name"] = check_name("name", weapon["name"])
    actor["weapons"].append(weapon)
    actor["last_attack"] = f"weapon-{len(actor['weapons'])}"
    return f"{actor['name']} is armed: {weapon['name']}"


def remove_weapon(play: Play, given: Carried) -> str:
    """Take away one of the actor's weapons, counted from 1."""
    actor = play.actor
    if not actor["weapons"]:
        raise RulesError("weapon", f"{actor['name']} has no weapon.")
    gone = actor["weapons"].pop(check_whole("weapon", given["weapon"], 1, len(actor["weapons"])) - 1)
    actor["last_attack"] = ""
    return f"{actor['name']} drops a weapon: {gone['name']}"
