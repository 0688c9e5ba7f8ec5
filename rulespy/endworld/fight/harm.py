"""Hits, stress, malfunctions and repair, written into a fighter's sectors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, TypedDict

from rulespy.dice import Throw
from rulespy.endworld import repair
from rulespy.endworld.counting import KEPT, SIDES
from rulespy.endworld.damage import Layers, meet_armor, meet_shield
from rulespy.endworld.fight import bodies
from rulespy.endworld.fight.bodies import named, sectors
from rulespy.endworld.fight.state import (
    FAULTS,
    MAX_FAULTS,
    MAX_WOUNDS,
    STRESS_KINDS,
    Fighter,
    Play,
    Sector,
    StressKind,
    selectors,
)
from rulespy.endworld.malfunctions import MALFUNCTIONS, stack_malfunctions
from rulespy.endworld.selectors import MAX_BONUS, Roll, keep_dice, pool_size
from rulespy.endworld.stress import sector_stress
from rulespy.fight.asking import Question
from rulespy.fight.shapes import Flag, OneOf, Whole, Words
from rulespy.odds import Chance
from rulespy.validate import MAX_AMOUNT
from rulespy.words import label_of
from rulespy.working import Working

_WORST_ROLL, _BEST_ROLL = Roll((1,) * KEPT, (), ()), Roll((SIDES,) * KEPT, (), ())
# The malfunction that suits a system, by what it is used for.
_FITTING = {
    "weapon": "fcs-error",
    "attacks": "fcs-error",
    "movement": "actuator-jam",
    "sensing": "sensor-glitch",
}


class Nature(TypedDict):
    """What shield and armor need to know of a hit. A weapon is one."""

    armor_piercing: Annotated[bool, Flag("Armor Piercing")]
    kinetic: Annotated[bool, Flag("Kinetic", True)]


class InSector(TypedDict):
    sector: Annotated[str, Words("Sector").required()]


class OfSystem(TypedDict):
    system: Annotated[int, Whole("System", 1).required()]


class Damage(InSector, Nature):
    damage: Annotated[int, Whole("Damage").required()]


class Stress(InSector):
    kind: Annotated[StressKind, OneOf("Kind", [(k, label_of(k)) for k in STRESS_KINDS], "heat").required()]
    by: Annotated[int, Whole("Change", -MAX_AMOUNT).required().hinted("Below 0: it falls")]


class Malfunction(OfSystem):
    pick: Annotated[str | None, OneOf("Malfunction", FAULTS).optional()]


class Repair(TypedDict):
    selectors: Annotated[list[int], selectors(3, 2).required()]
    bonus: Annotated[int, Whole("Bonus dice", -MAX_BONUS, MAX_BONUS).hinted("Below 0: penalty dice")]
    haste: Annotated[int, Whole("Haste", 0, len(repair.REPAIR_MINUTES) - 1)]


class RepairSystem(Repair):
    system: Annotated[int, Whole("System", 1).required()]


class RepairSector(Repair):
    sector: Annotated[str, Words("Sector").required()]


def land(
    play: Play, fighter: Fighter, name: str, amount: int, hit: Nature, *, blast: bool = False
) -> tuple[int, str]:
    """Send damage through a sector's shield and armor. Returns what got through, and that in a few words."""
    working, part = play.working, named(bodies.parts(fighter), name)
    shield = 0 if part["shield_down"] else part["shield"]
    outside = Layers(fighter["dampener"] * hit["kinetic"], shield, part["shield_blocks"])
    left, shield_up = meet_shield(working, amount, outside)
    part["shield_down"] = part["shield"] > 0 and not shield_up
    layers, worn = bodies.armor_layers(part), []
    for at, armor in enumerate(layers):
        before = bodies.protection_left(armor)
        if not left or before is None:
            continue
        layer = Layers(protection=before, structure=armor["structure"], failure=armor["failure"])
        what = f"{name} armor" + f", layer {at + 1}" * (len(layers) > 1)
        if _holds(layer, left, _WORST_ROLL, hit):
            working.add(f"Any roll of the {what} stops it", -left, "endworld#armor")
            left = 0
            continue
        roll = None
        # Armor that blocks stops the hit anyway, so it rolls only if it could come through unharmed.
        if before + armor["structure"] and (
            armor["failure"] == "wears" or _holds(layer, left, _BEST_ROLL, hit)
        ):
            goal = f"dice {before} and {armor['structure']} against {left} damage"
            throw = Throw(f"{fighter['name']}'s {what}", KEPT, SIDES, goal=goal)
            key, of = ("blast_dice", name) if blast else ("armor_dice", "")
            roll = keep_dice(play.roll(key, fighter, throw, of=of), 0)
        left, after = meet_armor(working, left, layer, roll, hit["armor_piercing"])
        if after is not layer:
            armor["wear"] += before + 1 if after.protection is None else 1
            worn.append(
                (what, "destroyed" if after.protection is None else f"Protection drops to {before - 1}")
            )
    sector = named(sectors(fighter), name) if sectors(fighter) else None
    if left and sector and any(each["malfunctions"] for each in sector["systems"]):
        weakness = bodies.impairment(sector["systems"], play.fight["per_weakness"]).weakness
        working.add("Structural Weakness", weakness, "endworld#malfunctions")
    added = min(working.total("Gets through", "endworld#damage-flow"), MAX_AMOUNT)
    for what, change in worn:
        working.note(what, change, "endworld#ruling-armor-wear")
    falls = ", shield down" * (shield > 0 and not shield_up)
    if not added:
        return 0, "nothing gets through" + falls
    if sector:
        return added, f"{added} stress{falls}" + apply_stress(play, sector, added)
    wounds = named(fighter["zones"], name)["wounds"]
    if len(wounds) == MAX_WOUNDS:
        wounds.remove(min(wounds))
    wounds.append(added)
    return added, f"a wound of {added}{falls}"


def apply_stress(play: Play, sector: Sector, hit: int = 0) -> str:
    """Add a hit to a sector and trigger what its stress reaches. Says what broke, to follow a title."""
    floor = play.fight["rulings"]["stress_floor"]
    stress = sector_stress(bodies.as_sector(sector), hit=hit, stress_floor=floor)
    play.working.extend(stress.working)
    sector["damage"], broken = stress.sector.damage, []
    for system, state, after in zip(sector["systems"], stress.systems, stress.sector.systems):
        if state.newly:
            system["triggered"] = after.triggered
            system["malfunction_due"] = system["malfunction_due"] or "disabled" in state.newly
            broken.append(f", {state.name} {label_of(state.status)}")
    return "".join(broken) if len(broken) < 3 else f", {len(broken)} systems break"


def knock_out(play: Play, fighter: Fighter) -> str:
    """Put a beaten fighter out, if the fight is set to. Says so, to follow a title."""
    if not play.fight["beaten_go_out"] or fighter["out"] or not bodies.is_beaten(fighter):
        return ""
    fighter["out"] = True
    play.working.note(f"{fighter['name']} is beaten", "out of the fight", "endworld#ruling-beaten")
    return ", out"


def damage(play: Play, given: Damage) -> str:
    """The actor takes `damage` that is no tracked attack, such as a collision, through shield and armor."""
    fighter = play.actor
    through, said = land(play, fighter, given["sector"], given["damage"], given)
    play.report(fighter, hit=True, harm=through)
    return f"{fighter['name']}'s {given['sector']} is hit: {said}{knock_out(play, fighter)}"


def stress(play: Play, given: Stress) -> str:
    """Raise or lower one `kind` of a `sector`'s stress: damage, heat, contamination, surge or other."""
    fighter, kind = play.actor, given["kind"]
    sector = named(sectors(fighter), given["sector"])
    before, broken = sector[kind], ""
    after = max(-MAX_AMOUNT if kind == "other" else 0, min(before + given["by"], MAX_AMOUNT))
    hit = max(0, after - before) if kind == "damage" else 0
    sector[kind] = after - hit
    if after > before:
        broken = apply_stress(play, sector, hit) + knock_out(play, fighter)
        play.report(fighter, hit=True, harm=after - before)
    else:
        play.working.note("Whatever has triggered", "stays", "endworld#applying-stress")
    return f"{fighter['name']}'s {sector['name']} goes from {before} to {after} {kind}{broken}"


def cool(play: Play) -> str:
    """Clear the heat and surge from all the actor's sectors. What they triggered stays."""
    for sector in play.actor["sectors"]:
        if sector["heat"] or sector["surge"]:
            cleared = f"{sector['heat']} heat, {sector['surge']} surge"
            play.working.note(sector["name"] + " sheds", cleared, "endworld#applying-stress")
            sector["heat"] = sector["surge"] = 0
    return f"{play.actor['name']} cools down"


def malfunction(play: Play, given: Malfunction) -> str:
    """Give a `system` the malfunction that is the Storyteller's `pick`. Systems count from 1."""
    fighter = play.actor
    faulty = bodies.system_at(fighter, given["system"])
    what = f"{fighter['name']}'s {faulty['name']}"
    play.require(faulty["malfunction_due"], f"{what} has not just been Disabled.", "endworld#malfunctions")
    options = []
    for each in MALFUNCTIONS:
        effect = "a die off " + each.applies_to.lower() if each.unit == "penalty dice" else each.unit
        options.append((each.key, f"{each.name}: " + f"{each.amount} " * (each.amount > 1) + effect))
    fitting = _FITTING.get(faulty["used_for"], "power-leak")
    question = Question(f"{what} is Disabled. Which malfunction?", options, fitting, fitting)
    pick = play.choose("pick", fighter, given["pick"], question)
    faulty["malfunctions"] = (faulty["malfunctions"] + [pick])[-MAX_FAULTS:]
    faulty["malfunction_due"] = False
    play.working.extend(stack_malfunctions([pick], per_weakness=play.fight["per_weakness"]).working)
    return f"{what} malfunctions: {dict(FAULTS)[pick]}"


def repair_system(play: Play, given: RepairSystem) -> str:
    """Repair a `system` of the actor, with the mechanic's `selectors`."""
    broken = bodies.system_at(play.actor, given["system"])
    reason = f"{broken['name']} is Destroyed, and so lost."
    play.require(broken["triggered"] != "destroyed", reason, "endworld#stress-thresholds")
    picks, tech, bonus, haste = given["selectors"], broken["tech"], given["bonus"], given["haste"]
    chance = repair.repair_system(picks, tech, bonus=bonus, haste=haste).chance
    dice = _repair_dice(play, broken["name"], given, chance, "to get it working")
    job = repair.repair_system(picks, tech, dice, bonus=bonus, haste=haste)
    play.working.extend(job.working)
    if job.degrees:
        broken["triggered"] = "none"
    if job.outcome == repair.REPAIR_OUTCOMES[-1]:
        broken["malfunctions"], broken["malfunction_due"] = [], False
    return f"{play.actor['name']}'s {broken['name']} is worked on: {job.outcome}"


def repair_sector(play: Play, given: RepairSector) -> str:
    """Take a repair roll, with the mechanic's `selectors`, off the damage of a `sector` of the actor."""
    sector = named(sectors(play.actor), given["sector"])
    picks, bonus, haste = given["selectors"], given["bonus"], given["haste"]
    chance = repair.repair_sector(picks, sector["damage"], bonus=bonus, haste=haste).chance
    dice = _repair_dice(play, sector["name"], given, chance, f"a reading of {sector['damage']}+ clears it")
    job = repair.repair_sector(picks, sector["damage"], dice, bonus=bonus, haste=haste)
    play.working.extend(job.working)
    sector["damage"] = job.damage_left or 0
    return f"{play.actor['name']}'s {sector['name']} is patched: {job.damage_left} damage left"


def _holds(layer: Layers, left: int, roll: Roll, hit: Nature) -> bool:
    return meet_armor(Working(), left, layer, roll, hit["armor_piercing"])[1] is layer


def _repair_dice(play: Play, what: str, given: Repair, chance: Chance, goal: str) -> Sequence[int]:
    throw = Throw(
        f"Repair of {play.actor['name']}'s {what}", pool_size(given["bonus"] - given["haste"]), goal=goal
    )
    return play.roll("dice", play.actor, throw, preview=lambda: (chance, ()))
