"""Weapons: carrying, choosing and refilling them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_name, check_whole
from rulespy.red_markets.fight.state import MAX_WEAPONS, WEAPON

if TYPE_CHECKING:
    from typing import Any

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter


def weapon_number(fighter: Fighter, number: int | None = None) -> int:
    """A weapon's place in the fighter's list, from 1. By default it is the one in hand."""
    carried = len(fighter["weapons"])
    return check_whole("weapon", min(fighter["weapon"], carried) if number is None else number, 1, carried)


def weapon_of(fighter: Fighter, number: int | None = None) -> dict[str, Any]:
    """The weapon with this number, or else the one in hand."""
    weapon: dict[str, Any] = fighter["weapons"][weapon_number(fighter, number) - 1]
    return weapon


def new_weapon(play: Play, *, name: str, **values: Any) -> str:
    """Give the actor a weapon, fully charged. Any of a weapon's other values may be given too."""
    fighter = play.actor
    if len(fighter["weapons"]) >= MAX_WEAPONS:
        raise RulesError("name", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon = WEAPON.blank()
    weapon["name"] = check_name("name", name)
    weapon["charges"] = values.get("capacity", weapon["capacity"])
    weapon.update(values)
    WEAPON.check(weapon, "", ())
    fighter["weapons"].append(weapon)
    return f"{fighter['name']} gains {weapon['name']}"


def lose_weapon(play: Play, *, weapon: int) -> str:
    """Take away the actor's weapon with this number, counted from 1. One must remain."""
    fighter = play.actor
    number, in_hand = weapon_number(fighter, weapon), weapon_number(fighter)
    if len(fighter["weapons"]) == 1:
        raise RulesError("weapon", "The last weapon stays. Edit it into bare hands.")
    gone = fighter["weapons"].pop(number - 1)
    fighter["weapon"] = max(1, in_hand - int(number <= in_hand))
    return f"{fighter['name']} loses {gone['name']}"
