"""Weapons, and what distance does to them."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import RulesError, check_amount, check_flag, check_name, check_whole
from rulespy.working import Step, Working

MAX_DISTANCE = 99999
MAX_CLOSE_PENALTY = 10
MAX_PER_LEFTOVER = 20


@dataclass(frozen=True)
class Weapon:
    """A weapon's numbers. Distances are in metres.

    Attributes:
        name: What it is called.
        damage: Its fixed damage.
        minimum: Closer than this, it takes penalty dice.
        optimum: Up to this distance, it has no range modifier.
        drop: Each such interval past the optimum costs 1. With 0, it reaches no further.
        heat: What one shot adds to the firer's heat.
        armor_piercing: Whether it halves the armor's roll.
        rapid_fire: Whether it may take a second shot for one penalty die.
        blast: The damage that it deals to each sector next to the one hit.
        melee: Whether it ignores deflectors.
        tens_repeat: Whether its damage counts once more for each amplitude of 10s.
        per_leftover: Extra damage for each point of leftover attack value.
    """

    name: str
    damage: int
    minimum: int = 0
    optimum: int = 0
    drop: int = 0
    heat: int = 0
    armor_piercing: bool = False
    rapid_fire: bool = False
    blast: int = 0
    melee: bool = False
    tens_repeat: bool = False
    per_leftover: int = 0


MECH_WEAPONS = (
    Weapon("Machine Gun", 5, 10, 200, 50, 5, rapid_fire=True),
    Weapon("Light Laser", 6, 50, 400, 100, 10),
    Weapon("Autocannon", 8, 20, 400, 100, 8, rapid_fire=True),
    Weapon("Rocket Pod", 10, 100, 500, 200, 2, blast=1),
    Weapon("Heavy Laser", 12, 50, 600, 150, 20),
    Weapon("Gauss Cannon", 14, 50, 800, 200, 5, armor_piercing=True),
    Weapon("Anti-Armor Missile", 16, 100, 800, 300, 3, armor_piercing=True),
    Weapon("Railgun", 22, 200, 1500, 500, 3, armor_piercing=True),
    Weapon("Mech Sword", 20, 0, 1, 0, melee=True),
)
PERSONAL_WEAPONS = (
    Weapon("Sniper Rifle", 20, 100, 800, 100, tens_repeat=True),
    Weapon("Light Revolver", 8, 1, 20, 8),
)
WEAPONS = MECH_WEAPONS + PERSONAL_WEAPONS


@dataclass(frozen=True)
class Range:
    """What a distance does to a roll.

    Attributes:
        modifier: Added to the result: 0 or less.
        penalty_dice: For being inside the minimum range.
        working: The steps.
    """

    modifier: int
    penalty_dice: int
    working: tuple[Step, ...]


def range_modifier(
    distance: int, *, optimum: int, drop: int, minimum: int = 0, close_penalty: int = 1, sniping: bool = False
) -> Range:
    """Find the range modifier: −1 for each drop interval past the optimum.

    By our ruling a started interval counts.

    Args:
        distance: To the target, in metres.
        optimum: The weapon's optimum range.
        drop: Its drop interval. With 0, a target past the optimum is refused.
        minimum: Its minimum range.
        close_penalty: The penalty dice inside that range. The game gives no number: 1 is our ruling.
        sniping: Whether the roll is for sniping, which triples the interval.
    """
    check_whole("distance", distance, 0, MAX_DISTANCE)
    _check_ranges(minimum, optimum, drop)
    check_whole("close_penalty", close_penalty, 0, MAX_CLOSE_PENALTY)
    rule = "endworld#sniping-distance" if check_flag("sniping", sniping) else "endworld#range"
    working = Working()
    if distance <= optimum:
        close = distance < minimum
        band = f"inside the minimum of {minimum} m" if close else f"within the optimum of {optimum} m"
        working.note(f"Distance {distance} m", band, rule)
        return Range(0, close_penalty if close else 0, working.steps)
    if drop == 0:
        raise RulesError("distance", f"Out of reach: with a drop of 0, the weapon reaches only {optimum} m.")
    interval = drop * 3 if sniping else drop
    started = (distance - optimum + interval - 1) // interval
    working.note(f"{distance - optimum} m past optimum: intervals of {interval} m begun", started, rule)
    return Range(-started, 0, working.steps)


def check_weapon(weapon: Weapon) -> Weapon:
    """The weapon, if all its numbers are usable."""
    if not isinstance(weapon, Weapon):
        raise RulesError("weapon", "Needs a Weapon.")
    check_name("weapon", weapon.name)
    _check_ranges(weapon.minimum, weapon.optimum, weapon.drop)
    for field in ("damage", "heat", "blast"):
        check_amount(field, getattr(weapon, field))
    for field in ("armor_piercing", "rapid_fire", "melee", "tens_repeat"):
        check_flag(field, getattr(weapon, field))
    check_whole("per_leftover", weapon.per_leftover, 0, MAX_PER_LEFTOVER)
    return weapon


def _check_ranges(minimum: int, optimum: int, drop: int) -> None:
    for field, metres in (("minimum", minimum), ("optimum", optimum), ("drop", drop)):
        check_whole(field, metres, 0, MAX_DISTANCE)
    if minimum > optimum:
        raise RulesError("minimum", f"Cannot be more than the optimum range, {optimum} m.")
