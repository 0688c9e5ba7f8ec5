"""Hits, stress, malfunctions and repair, written into a fighter's sectors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_AMOUNT, RulesError, check_choice, check_flag, check_whole
from rulespy.endworld.damage import take_damage
from rulespy.endworld.fight.bodies import as_layers, as_sector, part_of, protection_left, system_at
from rulespy.endworld.fight.state import MAX_FAULTS, MAX_WOUNDS, STRESS_KINDS, is_mech
from rulespy.endworld.malfunctions import MALFUNCTIONS, stack_malfunctions
from rulespy.endworld.repair import REPAIR_OUTCOMES, repair_sector, repair_system
from rulespy.endworld.stress import sector_stress
from rulespy.fight.play import rolled
from rulespy.words import spoken

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.endworld.damage import Damage
    from rulespy.endworld.fight.bodies import Stored
    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fighter


def land(play: Play, fighter: Fighter, sector: str, impact: Damage, dice_field: str) -> str:
    """Record what a hit did to a sector, and say it in a few words."""
    part = part_of(fighter, sector)
    after, added = rolled(dice_field, impact.layers), min(impact.stress_added or 0, MAX_AMOUNT)
    play.working.extend(impact.working)
    if part["shield"] and not impact.shield_up:
        part["shield_down"] = True
    if protection_left(part) is not None:
        part["wear"] = part["protection"] - (-1 if after.protection is None else after.protection)
    if not added:
        return "stopped"
    if is_mech(fighter):
        return f"{added} stress" + apply_stress(play, part, added)
    if len(part["wounds"]) == MAX_WOUNDS:
        part["wounds"].remove(min(part["wounds"]))
    part["wounds"].append(added)
    play.working.note("A wound, of severity", added, "endworld#damage-flow")
    return f"a wound of {added}"


def apply_stress(play: Play, part: Stored, hit: int = 0) -> str:
    """Add a hit to a sector and trigger what its stress reaches. Says what broke, to follow a title."""
    stress = sector_stress(as_sector(part), hit=hit, stress_floor=play.fight["rulings"]["stress_floor"])
    play.working.extend(stress.working)
    part["damage"] = stress.sector.damage
    broken = []
    for system, state in zip(part["systems"], stress.systems):
        if state.newly:
            system["triggered"] = state.status
            system["malfunction_due"] = system["malfunction_due"] or "disabled" in state.newly
            broken.append(f", {state.name} {spoken(state.status)}")
    return "".join(broken) if len(broken) < 3 else f", {len(broken)} systems break"


def stress_rose(before: Stored, part: Stored) -> bool:
    """Whether a sector's systems have to be tested again."""
    return bool(sum([part[kind] - before[kind] for kind in STRESS_KINDS]) > 0)


def take_hit(
    play: Play,
    *,
    sector: str,
    damage: int,
    armor_dice: Sequence[int] | None = None,
    armor_piercing: bool = False,
    kinetic: bool = True,
) -> str:
    """The actor takes damage that is no tracked attack, such as a collision, through shield and armor."""
    fighter = play.actor
    layers = as_layers(play.fight, fighter, part_of(fighter, sector), check_flag("kinetic", kinetic))
    impact = take_damage(damage, layers, armor_dice, armor_piercing=armor_piercing)
    return f"{fighter['name']} is hit, {sector}: {land(play, fighter, sector, impact, 'armor_dice')}"


def change_stress(play: Play, *, sector: str, kind: str, by: int) -> str:
    """Raise or lower one `kind` of a sector's stress: damage, heat, contamination, surge or other."""
    fighter = play.actor
    part = _sector_of(fighter, sector)
    before = part[check_choice("kind", kind, STRESS_KINDS)]
    check_whole("by", by, -MAX_AMOUNT, MAX_AMOUNT)
    after = max(-MAX_AMOUNT if kind == "other" else 0, min(before + by, MAX_AMOUNT))
    hit = max(0, after - before) if kind == "damage" else 0
    part[kind] = after - hit
    broken = ""
    if after > before:
        broken = apply_stress(play, part, hit)
    else:
        play.working.note("Whatever has triggered", "stays", "endworld#applying-stress")
    return f"{fighter['name']}'s {sector}: {kind} {before} → {after}{broken}"


def cool(play: Play) -> str:
    """Clear the heat and surge from all the actor's sectors. What they triggered stays."""
    for part in play.actor["sectors"]:
        if part["heat"] or part["surge"]:
            cleared = f"{part['heat']} heat, {part['surge']} surge"
            play.working.note(part["name"] + " sheds", cleared, "endworld#applying-stress")
            part["heat"] = part["surge"] = 0
    return f"{play.actor['name']} cools down"


def malfunction(play: Play, *, system: int, pick: str) -> str:
    """Give a system the malfunction that the Storyteller picks. Systems count from 1, sector by sector."""
    _, faulty = system_at(play.actor, system)
    names = {each.key: each.name for each in MALFUNCTIONS}
    check_choice("pick", pick, names)
    reason = f"{faulty['name']} has not just been Disabled."
    play.require(faulty["malfunction_due"], reason, "endworld#malfunctions")
    faulty["malfunctions"] = (faulty["malfunctions"] + [pick])[-MAX_FAULTS:]
    faulty["malfunction_due"] = False
    play.working.extend(stack_malfunctions([pick], per_weakness=play.fight["per_weakness"]).working)
    return f"{play.actor['name']}'s {faulty['name']}: {names[pick]}"


def mend_system(
    play: Play,
    *,
    system: int,
    selectors: Sequence[int],
    dice: Sequence[int] | None = None,
    bonus: int = 0,
    haste: int = 0,
) -> str:
    """Repair one of the actor's systems, with the mechanic's `selectors`."""
    _, broken = system_at(play.actor, system)
    reason = f"{broken['name']} is Destroyed, and so lost."
    play.require(broken["triggered"] != "destroyed", reason, "endworld#stress-thresholds")
    job = repair_system(selectors, broken["tech"], rolled("dice", dice), bonus=bonus, haste=haste)
    play.working.extend(job.working)
    if job.degrees:
        broken["triggered"] = "none"
    if job.outcome == REPAIR_OUTCOMES[-1]:
        broken["malfunctions"], broken["malfunction_due"] = [], False
    return f"{play.actor['name']}'s {broken['name']}: {job.outcome}"


def mend_sector(
    play: Play,
    *,
    sector: str,
    selectors: Sequence[int],
    dice: Sequence[int] | None = None,
    bonus: int = 0,
    haste: int = 0,
) -> str:
    """Take a repair roll, with the mechanic's `selectors`, off the damage of one of the actor's sectors."""
    part = _sector_of(play.actor, sector)
    job = repair_sector(selectors, part["damage"], rolled("dice", dice), bonus=bonus, haste=haste)
    play.working.extend(job.working)
    part["damage"] = job.damage_left
    return f"{play.actor['name']}'s {sector} is patched: {job.damage_left} damage left"


def _sector_of(fighter: Fighter, sector: str) -> Stored:
    if not is_mech(fighter):
        raise RulesError("actor", "Only a mech has stress.")
    return part_of(fighter, sector)
