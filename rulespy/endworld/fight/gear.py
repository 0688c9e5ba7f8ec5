"""Fitting a fighter out: weapons, systems, armor, shields and the sector map."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.checks import MAX_MODIFIER, RulesError, check_choice
from rulespy.endworld.damage import MECH_ARMOR, PERSONAL_ARMOR, SHIELDS, Failure
from rulespy.endworld.fight import bodies, state
from rulespy.endworld.fight.harm import OfSystem
from rulespy.endworld.fight.state import (
    MAX_INNER_LAYERS,
    MAX_WEAPONS,
    Fighter,
    Part,
    Play,
    Sector,
    System,
    Weapon,
    sector_names,
    selector,
)
from rulespy.endworld.maps import MAX_LINKS, SectorMap, check_map
from rulespy.endworld.stress import MAX_SYSTEMS, Tech, check_sector
from rulespy.endworld.weapons import WEAPONS, check_weapon
from rulespy.fight.shapes import Flag, ListOf, OneOf, Whole, Words
from rulespy.words import counted, listed

_ARMOR = MECH_ARMOR + PERSONAL_ARMOR


def _models(names: list[str]) -> OneOf:
    return OneOf("Model", [(name, name) for name in names]).optional()


class AddWeapon(state.Weapon):
    model: Annotated[str | None, _models([each.name for each in WEAPONS])]
    sector: Annotated[str | None, Words("Mounted in").optional()]
    tech: Annotated[Tech, OneOf("Tech level", state.TECH_LEVELS)]


class Carried(TypedDict):
    weapon: Annotated[int, Whole("Weapon", 1, MAX_WEAPONS).required()]


class AddSystem(state.Design):
    sector: Annotated[str, Words("Sector").required()]


class Spread(TypedDict):
    sectors: Annotated[list[str] | None, sector_names("On", 1).optional()]


class FitArmor(Spread):
    model: Annotated[str | None, _models([name for name, _ in _ARMOR])]
    protection: Annotated[
        int | None, selector("Protection").optional().when("model", None).hinted("Blank: no armor")
    ]
    structure: Annotated[int, selector("Structure")]
    failure: Annotated[Failure, OneOf("Armor that fails", state.FAILURES).when("model", None)]
    layer: Annotated[
        int, Whole("Layer, from outside", 1, MAX_INNER_LAYERS + 1).hinted("2 or more goes beneath")
    ]


class FitShield(Spread):
    model: Annotated[str | None, _models([name for name, _, _ in SHIELDS])]
    shield: Annotated[int, Whole("Protection").when("model", None).hinted("0: no shield")]
    blocks: Annotated[bool, Flag("Has Block").when("model", None)]
    reboot: Annotated[int, Whole("Reboot, rounds", 0, MAX_MODIFIER, 5).when("model", None)]


class Map(TypedDict):
    sectors: Annotated[list[str], sector_names("Sectors")]
    links: Annotated[list[list[str]], ListOf("Links", sector_names("Link", 1), MAX_LINKS).required()]
    facing: Annotated[list[str], sector_names("Facing sectors")]
    edges: Annotated[list[str], sector_names("Next to empty space")]


def listed_weapon(name: str) -> Weapon:
    """The game's weapon of this name, or else a blank one."""
    for weapon in WEAPONS:
        if weapon.name == name:
            numbers = {key: getattr(weapon, key) for key in state.WEAPON.shapes if hasattr(weapon, key)}
            return state.WEAPON.filled(dict(numbers, kinetic="Laser" not in name))
    return state.WEAPON.filled({"name": name})


def add_weapon(play: Play, given: AddWeapon) -> str:
    """Give the actor a listed weapon by `model` or `name`, or any other by its numbers, such as `damage`.

    Mounted in a `sector` of a mech, it is also a system there, of that `tech` level.
    """
    fighter, name = play.actor, given["name"] or given["model"] or ""
    if len(fighter["weapons"]) >= MAX_WEAPONS:
        raise RulesError("weapon", f"A fighter carries up to {MAX_WEAPONS} weapons.")
    weapon = state.WEAPON.filled(dict(listed_weapon(given["model"] or name), **play.action))
    weapon["name"] = name
    check_weapon(bodies.as_weapon(weapon))
    fighter["weapons"].append(weapon)
    fighter["weapon"], fighter["second_shot"] = len(fighter["weapons"]), False
    if given["sector"] is not None:
        mount = state.SYSTEM.filled({"name": name, "tech": given["tech"], "used_for": "weapon"})
        _install(fighter, given["sector"], mount)
    return f"{fighter['name']} is armed: {name}"


def remove_weapon(play: Play, given: Carried) -> str:
    """Take away a `weapon`, counted from 1, with its system and any attack declared with it."""
    fighter, gone = play.actor, given["weapon"]
    name = bodies.weapon_at(fighter, gone)["name"]
    fighter["weapons"].pop(gone - 1)
    fighter["attacks"] = [each for each in fighter["attacks"] if each["weapon"] != gone]
    fighter["second_shot"] = fighter["second_shot"] and fighter["weapon"] != gone
    fighter["weapon"] = max(1, fighter["weapon"] - (fighter["weapon"] >= gone))
    for attack in fighter["attacks"]:
        attack["weapon"] -= attack["weapon"] > gone
    if name not in [each["name"] for each in fighter["weapons"]]:
        for sector in fighter["sectors"]:
            sector["systems"] = [each for each in sector["systems"] if not bodies.is_mount(each, name)]
    return f"{fighter['name']} gives up: {name}"


def add_system(play: Play, given: AddSystem) -> str:
    """Put a system in a mech's `sector`. Once Damaged, it costs a die on the rolls that it is `used_for`."""
    _install(play.actor, given["sector"], state.SYSTEM.filled(given))
    return f"{play.actor['name']}'s {given['sector']} gains: {given['name']}"


def remove_system(play: Play, given: OfSystem) -> str:
    """Take out a `system`, counted from 1, sector by sector."""
    gone = bodies.system_at(play.actor, given["system"])
    for sector in play.actor["sectors"]:
        sector["systems"] = [each for each in sector["systems"] if each is not gone]
    return f"{play.actor['name']} loses: {gone['name']}"


def fit_armor(play: Play, given: FitArmor) -> str:
    """Put new armor on some `sectors`, by default all: a listed `model`, or by its numbers.

    With neither a model nor `protection`, it is stripped. It replaces the `layer` of that number, counted
    from the outside, or goes beneath those that there are.
    """
    new, (chosen, where), at = state.ARMOR.filled(given), _spread(play.actor, given), given["layer"] - 2
    if given["model"]:
        model = dict(_ARMOR)[given["model"]]
        new["protection"], new["failure"] = model.protection, model.failure
        new["structure"] = given["structure"] if "structure" in play.action else model.structure
    for part in chosen:
        if at < 0:
            part["protection"], part["structure"] = new["protection"], new["structure"]
            part["failure"], part["wear"] = new["failure"], 0
        else:
            fitted = [] if new["protection"] is None else [new.copy()]
            part["inner_armor"] = part["inner_armor"][:at] + fitted + part["inner_armor"][at + 1 :]
    said = "no armor" if new["protection"] is None else f"armor {new['protection']}, {new['structure']}"
    return f"{play.actor['name']} has {said} on {where}" + f", as layer {given['layer']}" * (at >= 0)


def fit_shield(play: Play, given: FitShield) -> str:
    """Put a running shield on some `sectors`, by default all: a listed `model`, or by its numbers."""
    chosen, where = _spread(play.actor, given)
    models = {name: (layers.shield, layers.shield_blocks, reboot) for name, layers, reboot in SHIELDS}
    shield, blocks, reboot = models.get(
        given["model"] or "", (given["shield"], given["blocks"], given["reboot"])
    )
    for part in chosen:
        part["shield"], part["shield_blocks"], part["reboot"] = shield, blocks, reboot
        part["shield_down"], part["rebooting"] = False, 0
    said = f"shield {shield}" if shield else "no shield"
    return f"{play.actor['name']} has {said} on {where}"


def set_map(play: Play, given: Map) -> str:
    """Give a mech a map of its own, as for `SectorMap`. A sector that keeps its name keeps all it holds.

    Each of the `links` is a chain of neighbours. By default the `sectors` are those that the links name, and
    the first is `facing`.
    """
    fighter, chains = play.actor, given["links"]
    if not state.is_mech(fighter):
        raise RulesError("actor", "Only a mech has a map of its own.")
    had, linked = [each["name"] for each in fighter["sectors"]], [name for chain in chains for name in chain]
    names = given["sectors"] or [name for name in had if name in linked]
    for name in () if given["sectors"] else linked:
        names += [name] * (name not in names)
    links = [pair for chain in chains for pair in zip(chain, chain[1:])]
    body = check_map(SectorMap(names, links, given["facing"] or (linked or names)[:1], given["edges"]))
    known, lost = dict(zip(had, fighter["sectors"])), [name for name in had if name not in names]
    draw_map(fighter, body, [known.get(name) or state.SECTOR.filled({"name": name}) for name in names])
    ending = f", and loses {listed(lost)} with all that was there" * bool(lost)
    return f"{fighter['name']} has {counted(len(names), 'sector')}{ending}"


def draw_map(fighter: Fighter, body: SectorMap, sectors: list[Sector]) -> None:
    """Give a mech these sectors, joined as on this map."""
    fighter["sectors"], fighter["links"] = sectors, [list(link) for link in body.links]
    fighter["facing"], fighter["edges"] = list(body.facing), list(body.edges)


def _install(fighter: Fighter, name: str, system: System) -> None:
    sector = bodies.named(bodies.sectors(fighter), name)
    if len(sector["systems"]) >= MAX_SYSTEMS:
        raise RulesError("sector", f"A sector holds up to {MAX_SYSTEMS} systems.")
    sector["systems"].append(system)
    check_sector(bodies.as_sector(sector))


def _spread(fighter: Fighter, given: Spread) -> tuple[list[Part], str]:
    """The sectors that an action names, and those in words."""
    parts = bodies.parts(fighter)
    names = [part["name"] for part in parts]
    chosen = [check_choice("sectors", name, names) for name in given["sectors"] or names]
    where = "every sector" if len(set(chosen)) == len(names) else listed(chosen)
    return [part for part in parts if part["name"] in chosen], where
