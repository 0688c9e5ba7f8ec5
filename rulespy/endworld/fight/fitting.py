"""Building a fighter: a starting kit, then weapons, systems, armor, shields and the sector map."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError, check_choice, check_list
from rulespy.endworld.fight.bodies import (
    WEAPON_NUMBERS,
    as_sector,
    as_weapon,
    part_of,
    parts,
    system_at,
    weapon_at,
)
from rulespy.endworld.fight.harm import apply_stress, stress_rose
from rulespy.endworld.fight.state import MAX_WEAPONS, SECTOR, SYSTEM, WEAPON, ZONE, is_mech
from rulespy.endworld.maps import HUMANOID, MAX_SECTORS, MECH, SectorMap, check_map
from rulespy.endworld.stress import MAX_SYSTEMS, check_sector
from rulespy.endworld.weapons import WEAPONS
from rulespy.fight import edits, roster
from rulespy.words import counted, listed

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rulespy.endworld.fight.bodies import Stored
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter, Record

# The starting kit is ours: the game builds each mech to order.
_MECH_WEAPON, _PERSONAL_WEAPON = "Autocannon", "Light Revolver"
_MECH_ARMOR = {"protection": 2, "structure": 2}
_MECH_SYSTEMS = {
    "Front": (_MECH_WEAPON, "weapon"),
    "Head": ("Scanner", "sensing"),
    "Torso": ("Reactor", "everything"),
    "Limbs": ("Drive", "movement"),
    "Rear": ("Radiator", "nothing"),
}


def add(play: Play, *, name: str, **values: Any) -> str:
    """Add a fighter, with a starting kit for their `kind`. Any of their other values may be given too."""
    fighter = roster.enlist(play, name, values)
    play.rules.fighter.check(fighter, "", [each["id"] for each in play.fight["fighters"]])
    _give_body(fighter)
    if "weapons" not in values:
        fighter["weapons"] = _starting_weapons(fighter)
    return f"{fighter['name']} joins"


def edit(play: Play, *, changes: dict[str, Any]) -> str:
    """Set values of the actor by path, such as `{"sectors.0.heat": 6}`. Rising stress tests systems."""
    fighter = play.actor
    before = [dict(part) for part in fighter["sectors"]]
    starting = _starting_weapons(fighter)
    title = edits.edit(play, changes=changes)
    if fighter["weapons"] == starting:  # A change of kind should not leave a person with an Autocannon.
        fighter["weapons"] = _starting_weapons(fighter)
    _give_body(fighter)
    for weapon in fighter["weapons"]:
        as_weapon(weapon)
    for earlier, part in zip(before, fighter["sectors"]):
        check_sector(as_sector(part))
        if stress_rose(earlier, part):
            apply_stress(play, part)
    return title


def fit_weapon(
    play: Play, *, name: str, sector: str | None = None, tech: str = "base", **numbers: Any
) -> str:
    """Give the actor a listed weapon by `name`, or any other by its numbers, such as `damage` and `skill`.

    Mounted in a `sector` of a mech, it is also a system there, of that `tech` level.
    """
    fighter = play.actor
    if len(fighter["weapons"]) >= MAX_WEAPONS:
        raise RulesError("weapon", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon = _filled(WEAPON, dict(_listed_weapon(name), **numbers))
    as_weapon(weapon)
    fighter["weapons"].append(weapon)
    fighter["weapon"], fighter["second_shot"] = len(fighter["weapons"]), False
    if sector is not None:
        fit_system(play, sector=sector, name=name, tech=tech, used_for="weapon")
    return f"{fighter['name']} is armed: {name}"


def remove_weapon(play: Play, *, weapon: int) -> str:
    """Take away a `weapon`, counted from 1, with its system and any attack declared with it."""
    fighter = play.actor
    name = weapon_at(fighter, weapon)["name"]
    fighter["weapons"].pop(weapon - 1)
    fighter["attacks"] = [each for each in fighter["attacks"] if each["weapon"] != weapon]
    fighter["second_shot"] = fighter["second_shot"] and fighter["weapon"] != weapon
    for each in fighter["attacks"] + [fighter]:
        each["weapon"] = max(1, each["weapon"] - (1 if each["weapon"] >= weapon else 0))
    if name not in [each["name"] for each in fighter["weapons"]]:
        for part in fighter["sectors"]:
            part["systems"] = [s for s in part["systems"] if (s["used_for"], s["name"]) != ("weapon", name)]
    return f"{fighter['name']} gives up: {name}"


def fit_system(
    play: Play,
    *,
    sector: str,
    name: str,
    tech: str = "base",
    used_for: str = "nothing",
    thresholds: Sequence[int] = (),
) -> str:
    """Put a system in a mech's `sector`. Once Damaged, it costs a die on the rolls that it is `used_for`."""
    fighter = play.actor
    if not is_mech(fighter):
        raise RulesError("actor", "Only a mech has systems.")
    part = part_of(fighter, sector)
    if len(part["systems"]) >= MAX_SYSTEMS:
        raise RulesError("sector", f"A sector holds up to {MAX_SYSTEMS} systems.")
    values = {"name": name, "tech": tech, "used_for": used_for, "thresholds": thresholds}
    part["systems"].append(_filled(SYSTEM, values))
    check_sector(as_sector(part))
    return f"{fighter['name']}'s {sector} gains: {name}"


def remove_system(play: Play, *, system: int) -> str:
    """Take out a `system`, counted from 1, sector by sector."""
    part, gone = system_at(play.actor, system)
    part["systems"] = [each for each in part["systems"] if each is not gone]
    return f"{play.actor['name']}'s {part['name']} loses: {gone['name']}"


def fit_armor(
    play: Play,
    *,
    protection: int | None,
    structure: int = 0,
    failure: str = "wears",
    sectors: Sequence[str] | None = None,
) -> str:
    """Put new armor on some `sectors`, by default all. A `protection` of None strips it."""
    values = {"protection": protection, "structure": structure, "failure": failure, "wear": 0}
    said = "no armor" if protection is None else f"armor {protection}, {structure}"
    return f"{play.actor['name']}: {said} on {_fit(play.actor, sectors, values)}"


def fit_shield(
    play: Play, *, shield: int, blocks: bool = False, reboot: int = 5, sectors: Sequence[str] | None = None
) -> str:
    """Put a running shield of this protection on some `sectors`, by default all. `reboot` is in rounds."""
    values = {
        "shield": shield,
        "shield_blocks": blocks,
        "reboot": reboot,
        "shield_down": False,
        "rebooting": 0,
    }
    said = f"shield {shield}" if shield else "no shield"
    return f"{play.actor['name']}: {said} on {_fit(play.actor, sectors, values)}"


def set_map(
    play: Play,
    *,
    sectors: Sequence[str],
    links: Sequence[tuple[str, str]],
    facing: Sequence[str],
    edges: Sequence[str] = (),
) -> str:
    """Give a mech a map of its own, as for `SectorMap`. A sector that keeps its name keeps all it holds."""
    fighter = play.actor
    if not is_mech(fighter):
        raise RulesError("actor", "Only a mech has a map of its own.")
    body = check_map(SectorMap(sectors, links, facing, edges))
    known = {part["name"]: part for part in fighter["sectors"]}
    for part in fighter["sectors"]:
        if part["name"] not in sectors:
            play.working.note(part["name"], "removed, with all that it holds", "endworld#sector-maps")
    _draw(fighter, body, [known.get(name) or _filled(SECTOR, {"name": name}) for name in sectors])
    return f"{fighter['name']} has {counted(len(sectors), 'sector')}"


def rested(part: Stored, heal: bool) -> Stored:
    """A copy of a sector or zone for the next fight: cool, with its shield up, and mended if healed."""
    fresh = dict(part, shield_down=False, rebooting=0)
    passing = ("heat", "surge") + (("wear", "damage", "contamination", "other") if heal else ())
    fresh.update({key: 0 for key in passing if key in part})
    if heal and "wounds" in part:
        fresh["wounds"] = []
    if heal and "systems" in part:
        fresh["systems"] = [
            dict(each, triggered="none", malfunctions=[], malfunction_due=False) for each in part["systems"]
        ]
    return fresh


def _filled(shape: Record, values: Stored) -> Stored:
    record: Stored = shape.blank()
    record.update(values)
    shape.check(record, "", ())
    return record


def _listed_weapon(name: str) -> Stored:
    for weapon in WEAPONS:
        if weapon.name == name:
            numbers = {key: getattr(weapon, key) for key in WEAPON_NUMBERS}
            return _filled(WEAPON, dict(numbers, kinetic="Laser" not in name))
    return {"name": name}


def _starting_weapons(fighter: Fighter) -> list[Stored]:
    return [_listed_weapon(_MECH_WEAPON if is_mech(fighter) else _PERSONAL_WEAPON)]


def _give_body(fighter: Fighter) -> None:
    if parts(fighter):
        return
    if not is_mech(fighter):
        fighter["zones"] = [_filled(ZONE, {"name": name}) for name in HUMANOID.sectors]
        return
    sectors = []
    for name in MECH.sectors:
        system = _filled(SYSTEM, {"name": _MECH_SYSTEMS[name][0], "used_for": _MECH_SYSTEMS[name][1]})
        sectors.append(_filled(SECTOR, dict(_MECH_ARMOR, name=name, systems=[system])))
    _draw(fighter, MECH, sectors)


def _draw(fighter: Fighter, body: SectorMap, sectors: list[Stored]) -> None:
    fighter["sectors"], fighter["links"] = sectors, [list(link) for link in body.links]
    fighter["facing"], fighter["edges"] = list(body.facing), list(body.edges)


def _fit(fighter: Fighter, sectors: Sequence[str] | None, values: Stored) -> str:
    names = [part["name"] for part in parts(fighter)]
    chosen = names if sectors is None else check_list("sectors", sectors, 1, MAX_SECTORS)
    _filled(SECTOR, values)
    for name in chosen:
        part_of(fighter, check_choice("sectors", name, names)).update(values)
    return "every sector" if len(chosen) == len(names) else listed(chosen)
