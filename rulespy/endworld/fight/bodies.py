"""A fighter's stored sectors, weapons and defense, as the resolvers take them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, RulesError, check_whole
from rulespy.endworld.damage import Layers
from rulespy.endworld.fight.state import STRESS_KINDS, WEAPON, is_mech
from rulespy.endworld.malfunctions import MAX_MALFUNCTIONS, stack_malfunctions
from rulespy.endworld.maps import HUMANOID, SectorMap, check_map
from rulespy.endworld.stress import Sector, System
from rulespy.endworld.weapons import Weapon, check_weapon

if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from rulespy.endworld.malfunctions import Impairment
    from rulespy.fight.shapes import Fight, Fighter

    Stored: TypeAlias = dict[str, Any]

WEAPON_NUMBERS = [key for key, _ in WEAPON.entries if key not in ("skill", "kinetic")]
# Any zone of a person can be the one that shows, though it is usually the Torso.
_PERSON = SectorMap(HUMANOID.sectors, HUMANOID.links, ("Torso", "Head", "Arms", "Legs"), HUMANOID.edges)


def parts(fighter: Fighter) -> list[Stored]:
    """A mech's sectors, or a person's zones."""
    found: list[Stored] = fighter["sectors" if is_mech(fighter) else "zones"]
    return found


def part_of(fighter: Fighter, name: str) -> Stored:
    """The sector or zone of this name."""
    for part in parts(fighter):
        if part["name"] == name:
            return part
    raise RulesError("sector", f"Needs one of {fighter['name']}'s sectors.")


def systems(fighter: Fighter) -> list[Stored]:
    """Every system of a mech, sector by sector. A person has none."""
    return [each for part in fighter["sectors"] for each in part["systems"]] if is_mech(fighter) else []


def system_at(fighter: Fighter, number: int) -> tuple[Stored, Stored]:
    """The sector and the system, counting from 1 through `systems`."""
    found = [(part, each) for part in parts(fighter) for each in part.get("systems", ())]
    if not found:
        raise RulesError("system", f"{fighter['name']} has no systems.")
    return found[check_whole("system", number, 1, len(found)) - 1]


def weapon_at(fighter: Fighter, number: int) -> Stored:
    """The fighter's weapon, counting from 1."""
    if not fighter["weapons"]:
        raise RulesError("weapon", f"{fighter['name']} has no weapon.")
    found: Stored = fighter["weapons"][check_whole("weapon", number, 1, len(fighter["weapons"])) - 1]
    return found


def as_weapon(stored: Stored) -> Weapon:
    """A stored weapon."""
    return check_weapon(Weapon(**{key: stored[key] for key in WEAPON_NUMBERS}))


def as_map(fighter: Fighter) -> SectorMap:
    """The fighter's sector map."""
    if not is_mech(fighter):
        return _PERSON
    names = [part["name"] for part in fighter["sectors"]]
    links = [(a, b) for a, b in fighter["links"]]
    return check_map(SectorMap(names, links, fighter["facing"], fighter["edges"]))


def as_sector(part: Stored) -> Sector:
    """A stored sector's stress and systems."""
    held = [System(s["name"], s["tech"], s["triggered"], s["thresholds"]) for s in part["systems"]]
    return Sector(systems=tuple(held), **{kind: part[kind] for kind in STRESS_KINDS})


def protection_left(part: Stored) -> int | None:
    """The armor's Protection now, or None if it has no armor or that is destroyed."""
    if part["protection"] is None or part["wear"] > part["protection"]:
        return None
    return int(part["protection"] - part["wear"])


def impairment(held: list[Stored], per_weakness: int = 1) -> Impairment:
    """What the malfunctions of these systems come to."""
    keys = [key for each in held for key in each["malfunctions"]]
    return stack_malfunctions(keys[:MAX_MALFUNCTIONS], per_weakness=per_weakness)


def as_layers(fight: Fight, fighter: Fighter, part: Stored, kinetic: bool) -> Layers:
    """What a hit on this sector or zone meets now."""
    return Layers(
        dampener=fighter["dampener"] if kinetic else 0,
        shield=0 if part["shield_down"] else part["shield"],
        shield_blocks=part["shield_blocks"],
        protection=protection_left(part),
        structure=part["structure"],
        failure=part["failure"],
        weakness=min(impairment(part.get("systems", []), fight["per_weakness"]).weakness, MAX_AMOUNT),
    )


def defenses(fighter: Fighter) -> dict[str, Any]:
    """The fighter's arguments to `total_defense`."""
    return {key: fighter[key] for key in ("dodge", "cover", "full_cover", "deflector")}
