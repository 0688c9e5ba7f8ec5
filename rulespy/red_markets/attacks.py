"""The three ways that damage is dealt: a Taker's attack, a failed dodge and an automatic hit."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_choice, check_flag, check_modifier
from rulespy.odds import Chance, Distribution, Ratio, die
from rulespy.red_markets.locations import DAMAGE_KINDS, Hit, hit_location
from rulespy.red_markets.skill_checks import Check, check_face, read_dice, resolve_check
from rulespy.words import label_of
from rulespy.working import Step, Working

_ATTACK_LANDS = ("success", "critical-success")
_DODGE_FAILS = ("failure", "critical-failure")


@dataclass(frozen=True)
class Blow:
    """An attack, by a Taker or against one.

    Attributes:
        check: The Taker's roll, with its odds and cost. None for an automatic hit.
        hit_chance: The chance that the blow lands, before any Will.
        average_damage: Over all rolls, with a miss as 0, before Will and armor.
        hit: What landed. None on a miss, and without dice.
        working: The steps.
    """

    check: Check | None
    hit_chance: Chance
    average_damage: Ratio
    hit: Hit | None
    working: tuple[Step, ...]


@dataclass
class _Weapon:
    kind: str
    bonus: int
    from_charges: int
    critical_doubles: bool


def resolve_attack(
    modifier: int = 0,
    black: int | None = None,
    red: int | None = None,
    *,
    extra_charges: int = 0,
    charges: int | None = None,
    advantage: int = 0,
    will: str = "none",
    kind: str = "kill",
    weapon_bonus: int = 0,
    charges_add_damage: bool = False,
    critical_doubles: bool = True,
) -> Blow:
    """A Taker attacks. One charge buys the roll; on a success, Black is the damage and Red the location.

    Both dice count as their natural faces. Bonuses to damage are added after any doubling, and damage
    stops at 0.

    Args:
        modifier: The skill, with any bonus or penalty other than charges.
        black: The Black die.
        red: The Red die.
        extra_charges: Charges beyond the first, at +1 each.
        charges: The charges held, if they are being counted.
        advantage: The target's Advantage, which is added to Red for the check only.
        will: As for `resolve_check`. A swap changes the damage and the location too.
        kind: `kill` or `stun`, as the weapon says.
        weapon_bonus: The weapon's flat bonus to damage.
        charges_add_damage: An upgrade. Our ruling: each extra charge adds 1, and the first charge nothing.
        critical_doubles: A switch: whether a critical success doubles Black.
    """
    check = resolve_check(
        modifier,
        black,
        red,
        buy_roll=True,
        extra_charges=extra_charges,
        charges=charges,
        advantage=advantage,
        will=will,
    )
    from_charges = extra_charges if check_flag("charges_add_damage", charges_add_damage) else 0
    weapon = _weapon(kind, weapon_bonus, from_charges, critical_doubles)
    return _settle(check, weapon, _ATTACK_LANDS, check.chance)


def resolve_dodge(
    modifier: int = 0,
    black: int | None = None,
    red: int | None = None,
    *,
    extra_charges: int = 0,
    charges: int | None = None,
    advantage: int = 0,
    will: str = "none",
    kind: str = "kill",
    weapon_bonus: int = 0,
    critical_doubles: bool = True,
) -> Blow:
    """A Taker twitches to dodge or block. One ration buys the roll; a failure is hurt by the same dice.

    Args:
        modifier: Athletics for a dodge, or the blocking skill, with any bonus or penalty.
        black: The Black die.
        red: The Red die.
        extra_charges: Rations beyond the first, at +1 each.
        charges: The rations held, if they are being counted.
        advantage: The attacker's Advantage, which is added to Red for the check only.
        will: As for `resolve_check`.
        kind: `kill` or `stun`, as the attacker's weapon says.
        weapon_bonus: That weapon's flat bonus to damage, added after any doubling.
        critical_doubles: A switch: whether a critical failure doubles Black.
    """
    check = resolve_check(
        modifier,
        black,
        red,
        buy_roll=True,
        extra_charges=extra_charges,
        charges=charges,
        advantage=advantage,
        will=will,
    )
    weapon = _weapon(kind, weapon_bonus, 0, critical_doubles)
    return _settle(check, weapon, _DODGE_FAILS, check.chance.opposite)


def resolve_automatic_hit(
    black: int | None = None, red: int | None = None, *, kind: str = "kill", weapon_bonus: int = 0
) -> Blow:
    """The Market attacks a Taker who has no twitch, and cannot miss.

    Our ruling: the Market rolls both dice for damage and location, and a pair doubles nothing.
    """
    check_face("black", black)
    check_face("red", red)
    weapon = _weapon(kind, weapon_bonus, 0, True)
    work = Working()
    work.note("No twitch to spend", "Hit", "red-markets#automatic-hit")
    hit = None if black is None or red is None else _land(work, weapon, black, red, False)
    average = die(10).map(lambda face: _damage(weapon, face, False)).mean
    return Blow(None, Chance(1, 1), average, hit, work.steps)


def read_hit(
    work: Working, black: int, red: int, *, kind: str, weapon_bonus: int, from_charges: int, doubled: bool
) -> Hit:
    """The damage and location of a blow that lands. It checks nothing and gives no odds."""
    return _land(work, _Weapon(kind, weapon_bonus, from_charges, doubled), black, red, True)


def _weapon(kind: str, bonus: int, from_charges: int, critical_doubles: bool) -> _Weapon:
    return _Weapon(
        check_choice("kind", kind, DAMAGE_KINDS),
        check_modifier("weapon_bonus", bonus),
        from_charges,
        check_flag("critical_doubles", critical_doubles),
    )


def _settle(check: Check, weapon: _Weapon, landing: tuple[str, str], hit_chance: Chance) -> Blow:
    """The blow, given the plain and the critical outcome on which it lands."""
    work = Working(check.working)
    hit = None
    if check.black is not None and check.red is not None and check.outcome in landing:
        hit = _land(work, weapon, check.black, check.red, check.outcome == landing[1])
    rolls = []
    for black in range(1, 11):
        outcomes: list[str] = [read_dice(check.bonus, black, red) for red in range(1, 11)]
        plain, critical = outcomes.count(landing[0]), outcomes.count(landing[1])
        rolls.append((_damage(weapon, black, False), plain))
        rolls.append((_damage(weapon, black, True), critical))
        rolls.append((0, 10 - plain - critical))
    return Blow(check, hit_chance, Distribution(rolls).mean, hit, work.steps)


def _damage(weapon: _Weapon, black: int, critical: bool) -> int:
    doubled = black if critical and weapon.critical_doubles else 0
    return max(0, black + doubled + weapon.bonus + weapon.from_charges)


def _land(work: Working, weapon: _Weapon, black: int, red: int, critical: bool) -> Hit:
    hit = Hit(_damage(weapon, black, critical), hit_location(red).name, weapon.kind)
    if not work.wanted:
        return hit
    doubled = black if critical and weapon.critical_doubles else 0
    work.start("Natural Black", black, "red-markets#damage")
    work.add("Critical: Black again", doubled, "red-markets#critical-damage")
    work.add("Weapon's bonus", weapon.bonus, "red-markets#damage")
    work.add("Upgrade: extra charges", weapon.from_charges, "red-markets#upgraded-gear")
    shortfall = hit.damage - (black + doubled + weapon.bonus + weapon.from_charges)
    work.add("Damage stops at 0", shortfall, "red-markets#damage")
    work.total(label_of(weapon.kind) + " damage", "red-markets#damage")
    work.note(f"Natural Red {red}", label_of(hit.location), "red-markets#hit-location")
    return hit
