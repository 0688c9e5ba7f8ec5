"""Weapons: carrying and choosing them."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import RulesError, check_name, check_whole
from rulespy.fight.shapes import Flag, Whole
from rulespy.red_markets.fight.state import MAX_WEAPONS, WEAPON, Fighter, Play, Weapon
from rulespy.words import counted


class Carried(TypedDict):
    weapon: Annotated[int | None, Whole("Weapon", 1, MAX_WEAPONS).optional()]


class NewWeapon(Weapon):
    in_hand: Annotated[bool, Flag("In hand")]


def weapon_number(fighter: Fighter, number: int | None = None) -> int:
    """A weapon's place in the fighter's list, from 1. By default it is the one in hand."""
    carried = len(fighter["weapons"])
    return min(fighter["weapon"], carried) if number is None else check_whole("weapon", number, 1, carried)


def weapon_of(fighter: Fighter, number: int | None = None) -> Weapon:
    """The weapon with this number, or else the one in hand."""
    return fighter["weapons"][weapon_number(fighter, number) - 1]


def charges_for(taker: Fighter, weapon: Weapon) -> int:
    """What a Taker has left to attack with: the weapon's charges, or their own rations."""
    return taker["rations"] if weapon["spends"] == "rations" else weapon["charges"]


def add_weapon(play: Play, given: NewWeapon) -> str:
    """Give the actor a weapon, full unless `charges` says less. With `in_hand` they attack with it next."""
    fighter, weapon = play.actor, WEAPON.taken(given)
    if len(fighter["weapons"]) >= MAX_WEAPONS:
        raise RulesError("name", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon["name"] = check_name("name", weapon["name"])
    if "charges" not in play.action:
        weapon["charges"] = weapon["capacity"]
    _fit(play, weapon, None)
    fighter["weapons"].append(weapon)
    if given["in_hand"]:
        fighter["weapon"] = len(fighter["weapons"])
    return f"{fighter['name']} gains {weapon['name']}"


def remove_weapon(play: Play, given: Carried) -> str:
    """Take away the actor's `weapon`, counted from 1. One must remain."""
    fighter = play.actor
    number, in_hand = weapon_number(fighter, given["weapon"]), weapon_number(fighter)
    if len(fighter["weapons"]) == 1:
        raise RulesError("weapon", "The last weapon stays. Edit it into bare hands.")
    gone = fighter["weapons"].pop(number - 1)
    fighter["weapon"] = max(1, in_hand - int(number <= in_hand))
    return f"{fighter['name']} loses {gone['name']}"


def reconcile_gear(play: Play, fighter: Fighter, before: Fighter) -> None:
    """After an edit, no weapon holds more than it can, and no more armor is spent than there is."""
    earlier = before["weapons"] if before["id"] else []
    for index, weapon in enumerate(fighter["weapons"]):
        if weapon not in earlier:
            _fit(play, weapon, earlier[index] if index < len(earlier) else None)
    fighter["weapon"] = weapon_number(fighter)
    fighter["armor_charges_spent"] = min(fighter["armor_charges_spent"], fighter["armor_charges"])
    for place, points in fighter["armor_points"].items():
        fighter["armor_points_spent"][place] = min(fighter["armor_points_spent"][place], points)


def _fit(play: Play, weapon: Weapon, before: Weapon | None) -> None:
    """Whichever of charges and capacity was left alone gives way. Overfilling one takes the GM's call."""
    was = before or WEAPON.blank()
    if weapon["charges"] <= weapon["capacity"]:
        return
    if weapon["charges"] == was["charges"]:
        weapon["charges"] = weapon["capacity"]
    else:
        reason = f"{weapon['name']} holds {counted(weapon['capacity'], 'charge')}, not {weapon['charges']}."
        play.require(not before and weapon["capacity"] == was["capacity"], reason, "red-markets#charges")
        weapon["capacity"] = weapon["charges"]
    play.working.note(weapon["name"], f"{weapon['charges']} of {weapon['capacity']}", "red-markets#charges")
