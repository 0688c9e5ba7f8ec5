"""How a fighter looks: tags at a glance, and their sectors when the card is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.sectors import TONES, system_meter
from calculators.engine.drawings import grid, note
from calculators.engine.html import html
from rulespy.endworld.fight.bodies import as_sector, impairment, parts, protection_left, systems
from rulespy.endworld.fight.order import attack_result
from rulespy.endworld.fight.state import STRESS_KINDS, is_mech
from rulespy.endworld.malfunctions import MALFUNCTIONS
from rulespy.endworld.stress import sector_stress
from rulespy.endworld.tactical import AVERAGED, tactical_interval
from rulespy.fight.play import find
from rulespy.words import counted, listed, number, spoken

if TYPE_CHECKING:
    from calculators.engine.answer import Tone
    from calculators.engine.html import Html
    from rulespy.endworld.fight.bodies import Stored
    from rulespy.fight.shapes import Fight, Fighter

# These have tags of their own, which say more.
_TAGGED = ("Attack", "Dodge", "Cover", "Snipe")


def tags(fight: Fight, fighter: Fighter) -> list[tuple[str, Tone]]:
    """What they have declared, what protects them and what is broken."""
    found: list[tuple[str, Tone]] = []
    for attack in fighter["attacks"]:
        target = find(fight, attack["target"])["name"]
        found.append(
            (f"Attack {number(attack_result(attack))} on {target}", "warn" if attack["due"] else "plain")
        )
    found += [(what, "plain") for what in fighter["declared"] if what not in _TAGGED]
    left = fighter["actions"] - len(fighter["declared"])
    if fighter["declared"] and left > 0:
        found.append((counted(left, "action") + " left", "warn"))
    for label, value in (("Dodge", fighter["dodge"]), ("Cover", fighter["cover"] + fighter["full_cover"])):
        if value:
            found.append((f"{label} {value}", "good"))
    if fighter["sniping"] and fighter["target"]:
        found.append((f"Sniping +{fighter['sniping']} on {find(fight, fighter['target'])['name']}", "good"))
    if fighter["penalty"]:
        found.append((counted(fighter["penalty"], "penalty die", "penalty dice"), "bad"))
    for part in parts(fighter):
        found += _harm_tags(part)
    return found


def _harm_tags(part: Stored) -> list[tuple[str, Tone]]:
    found: list[tuple[str, Tone]] = []
    if part["shield_down"] and part["shield"]:
        found.append((part["name"] + " shield down", "warn"))
    if "wounds" in part:
        if part["wounds"]:
            found.append((f"{part['name']} wound {listed(part['wounds'])}", "bad"))
        return found
    stress = part["damage"] + part["heat"] + part["contamination"] + part["surge"] + part["other"]
    if stress > 0:
        found.append((f"{part['name']} {stress}", "warn"))
    for system in part["systems"]:
        if system["triggered"] != "none":
            found.append((f"{system['name']} {spoken(system['triggered'])}", TONES[system["triggered"]]))
    return found


def sheet(fight: Fight, fighter: Fighter) -> list[Html | None]:
    """Each sector's shield, armor and stress, a bar for each system under stress, and the last rolls."""
    rows, drawn = [], []
    for part in parts(fighter):
        if is_mech(fighter):
            stress = sector_stress(as_sector(part), stress_floor=fight["rulings"]["stress_floor"])
            harm = str(stress.stress)
            shown = [state for state in stress.systems if stress.stress or state.status != "intact"]
            if stress.stress or shown:
                kinds = listed([f"{number(part[kind])} {kind}" for kind in STRESS_KINDS if part[kind]])
                drawn.append(html('<p class="rs-wide endworld-sector"><b>{}</b> {}</p>', part["name"], kinds))
                drawn += [system_meter(state) for state in shown]
        else:
            harm = listed(part["wounds"]) or "–"
        rows.append([part["name"], _shield(part), _armor(part), harm])
    head = (
        ["Sector", "Shield", "Armor", "Stress"] if is_mech(fighter) else ["Zone", "Shield", "Armor", "Wounds"]
    )
    weapons = listed([f"{each['name']} {each['damage']}" for each in fighter["weapons"]])
    lines = _malfunctions(fight, fighter) + _rolls(fighter) + [note("Weapons: " + (weapons or "none"))]
    sections: list[Html | None] = [grid("", head, rows)]
    return sections + list(drawn) + list(lines)


def _shield(part: Stored) -> str:
    if not part["shield"]:
        return "–"
    if part["shield_down"]:
        return f"Up in {part['rebooting']}" if part["rebooting"] else "Down"
    return str(part["shield"])


def _armor(part: Stored) -> str:
    left = protection_left(part)
    if left is None:
        return "–" if part["protection"] is None else "Lost"
    return f"P{left} S{part['structure']}"


def _malfunctions(fight: Fight, fighter: Fighter) -> list[Html]:
    lines = []
    for system in systems(fighter):
        if system["malfunctions"]:
            steps = impairment([system], fight["per_weakness"]).working
            kinds = [each for each in MALFUNCTIONS if each.key in system["malfunctions"]]
            said = [f"{kind.name} ({kind.unit}: {step.value})" for kind, step in zip(kinds, steps)]
            lines.append(note(f"{system['name']}: {listed(said)}", "bad"))
    return lines


def _rolls(fighter: Fighter) -> list[Html]:
    lines = []
    for kind, label in (
        ("attack", "Attack"),
        ("dodge", "Dodge"),
        ("other", fighter["task"]["what"] or "Other"),
    ):
        rolls = fighter["rolls"][kind]
        if rolls:
            said = f"{label} rolls: {listed([number(each) for each in rolls])}"
            if len(rolls) == AVERAGED:
                said += f". Average {number(tactical_interval(rolls).average)}"
            if fighter["banked"].get(kind):
                said += f". Carried over {fighter['banked'][kind]}"
            lines.append(note(said))
    return lines
