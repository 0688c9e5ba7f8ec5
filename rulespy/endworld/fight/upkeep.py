"""Keeping a fighter whole: the starting kit, what follows from an edit, and the rest between fights."""

from __future__ import annotations

from rulespy.checks import RulesError
from rulespy.endworld.fight import bodies, harm
from rulespy.endworld.fight.gear import draw_map, listed_weapon
from rulespy.endworld.fight.state import SECTOR, SYSTEM, ZONE, Fighter, Part, Play, Sector, Weapon, is_mech
from rulespy.endworld.maps import HUMANOID, MECH, check_map
from rulespy.endworld.stress import check_sector
from rulespy.endworld.weapons import check_weapon
from rulespy.words import listed

# The starting kit is ours: the game builds each mech to order. The Front holds its first weapon.
_SYSTEMS = {
    "Head": ("Scanner", "sensing"),
    "Torso": ("Reactor", "everything"),
    "Limbs": ("Drive", "movement"),
    "Rear": ("Radiator", "nothing"),
}


def reconcile(play: Play, fighter: Fighter, before: Fighter) -> None:
    """Give a new fighter whatever kit they lack, derive what follows from a change, and refuse the rest."""
    unarmed = not before["id"] and play.action["do"] != "copy" and "weapons" not in play.action
    # A change of kind should not leave a person with an Autocannon.
    if unarmed or (fighter["kind"] != before["kind"] and fighter["weapons"] == _starting_weapons(before)):
        fighter["weapons"] = _starting_weapons(fighter)
    for weapon in fighter["weapons"]:
        check_weapon(bodies.as_weapon(weapon))
    if len(fighter["weapons"]) == len(before["weapons"]):
        for weapon, was in zip(fighter["weapons"], before["weapons"]):
            _rename_mounts(fighter, was["name"], weapon["name"])
    fighter["weapon"] = max(1, min(fighter["weapon"], len(fighter["weapons"])))
    _give_body(fighter)
    earlier = {sector["name"]: sector for sector in before["sectors"]}
    for sector in fighter["sectors"]:
        was_sector = earlier.get(sector["name"])
        if sector != was_sector:
            check_sector(bodies.as_sector(sector))
            if bodies.stress_of(sector) > 0 and _needs_test(sector, was_sector):
                harm.apply_stress(play, sector)
    for part in bodies.parts(fighter):
        for armor in bodies.armor_layers(part):
            armor["wear"] = min(armor["wear"], (armor["protection"] or 0) + 1)
        part["shield_down"] = part["shield_down"] and part["shield"] > 0
        part["rebooting"] *= part["shield_down"]
    if not bodies.is_beaten(before):
        harm.knock_out(play, fighter)


def rest(fighter: Fighter) -> None:
    """Let heat and surge pass, and bring the shields up."""
    for part in _all_parts(fighter):
        part["shield_down"], part["rebooting"] = False, 0
    for sector in fighter["sectors"]:
        sector["heat"] = sector["surge"] = 0


def mend(fighter: Fighter) -> None:
    """Undo all harm to armor, sectors, systems and zones."""
    rest(fighter)
    for part in _all_parts(fighter):
        for armor in bodies.armor_layers(part):
            armor["wear"] = 0
    for zone in fighter["zones"]:
        zone["wounds"] = []
    for sector in fighter["sectors"]:
        sector["damage"] = sector["contamination"] = sector["other"] = 0
        for system in sector["systems"]:
            system["triggered"], system["malfunctions"], system["malfunction_due"] = "none", [], False


def _all_parts(fighter: Fighter) -> list[Part]:
    """Sectors and zones both, as a fighter whose kind was changed keeps the other body."""
    found: list[Part] = list(fighter["sectors"])
    return found + list(fighter["zones"])


def _starting_weapons(fighter: Fighter) -> list[Weapon]:
    return [listed_weapon("Autocannon" if is_mech(fighter) else "Light Revolver")]


def _rename_mounts(fighter: Fighter, old: str, new: str) -> None:
    """A weapon and its system are tied by name, so a Destroyed one must not work again under another."""
    if is_mech(fighter) and old not in [each["name"] for each in fighter["weapons"]]:
        for system in bodies.systems(fighter):
            if bodies.is_mount(system, old):
                system["name"] = new


def _give_body(fighter: Fighter) -> None:
    if not is_mech(fighter):
        fighter["zones"] = fighter["zones"] or [ZONE.filled({"name": name}) for name in HUMANOID.sectors]
        if sorted([zone["name"] for zone in fighter["zones"]]) != sorted(HUMANOID.sectors):
            raise RulesError("zones", f"Needs the zones {listed(HUMANOID.sectors)}.")
    elif fighter["sectors"]:
        check_map(bodies.as_map(fighter))
    else:
        held = dict(_SYSTEMS, Front=((fighter["weapons"] or _starting_weapons(fighter))[0]["name"], "weapon"))
        sectors = [SECTOR.filled({"name": name, "protection": 2, "structure": 2}) for name in MECH.sectors]
        for sector in sectors:
            name, use = held[sector["name"]]
            sector["systems"].append(SYSTEM.filled({"name": name, "used_for": use}))
        draw_map(fighter, MECH, sectors)


def _needs_test(sector: Sector, was: Sector | None) -> bool:
    """Whether its stress has risen, or its systems' thresholds have changed."""
    if was is None or bodies.stress_of(sector) > bodies.stress_of(was):
        return True
    now, then = [[(each["tech"], each["thresholds"]) for each in held["systems"]] for held in (sector, was)]
    return now != then
