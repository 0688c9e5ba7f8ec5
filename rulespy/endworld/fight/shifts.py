"""Moving a hit across its target's map: one question to the defender, then one to the attacker."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, TypeAlias, TypedDict

from rulespy.endworld.fight.bodies import (
    armor_layers,
    as_map,
    named,
    parts,
    protection_left,
    sectors,
    stress_of,
)
from rulespy.endworld.fight.state import Fighter, Play, sector_names
from rulespy.endworld.selectors import Roll
from rulespy.endworld.targeting import MAX_GRANTED, MAX_STEPS, Spot, count_shifts, routes_from, walk_shifts
from rulespy.fight.asking import Question
from rulespy.fight.shapes import Whole
from rulespy.words import counted, listed

Route: TypeAlias = tuple[Spot, tuple[str, ...]]


class Shifts(TypedDict):
    defender: Annotated[list[str] | None, sector_names("Defender's shifts", most=MAX_STEPS).optional()]
    attacker: Annotated[list[str] | None, sector_names("Attacker's shifts", most=MAX_STEPS).optional()]
    granted: Annotated[int, Whole("Extra shifts for the defender", 0, MAX_GRANTED)]


def place(play: Play, target: Fighter, aimed_at: str, roll: Roll, given: Shifts) -> str | None:
    """The sector that the actor's hit ends on, or None if it is shifted off the target."""
    body, attacker = as_map(target), play.actor
    path = [Spot(aimed_at if aimed_at in body.sectors else body.facing[0])]
    if not (roll.resonances or given["granted"] or given["defender"] or given["attacker"]):
        return path[0].sector
    pushes, pulls = count_shifts(play.working, roll, given["granted"], play.fight["rulings"]["net_shifts"])

    routes = _worth_pushing(routes_from(body, path[-1], pushes), pulls)
    label = f"{attacker['name']} hits {target['name']}'s {path[0]}. Where does {target['name']} shift it?"
    label += f" {attacker['name']} then has {counted(pulls, 'shift')}." * (pulls > 0)
    taken = play.choose("defender", target, given["defender"], _question(label, target, routes, pulls, -1))
    walk_shifts(play.working, body, path, "defender", taken, pushes)

    routes = routes_from(body, path[-1], pulls)
    routes = routes[:1] + [route for route in routes[1:] if not route[0].depth]
    where = "beside" if path[-1].depth else "on"
    label = (
        f"The hit is {where} {target['name']}'s {path[-1].sector}. Where does {attacker['name']} shift it?"
    )
    taken = play.choose("attacker", attacker, given["attacker"], _question(label, target, routes, 0, 1))
    walk_shifts(play.working, body, path, "attacker", taken, pulls)
    if path[-1].depth:
        play.working.note("It ends in empty space", "a miss", "endworld#empty-space")
    return None if path[-1].depth else path[-1].sector


def _worth_pushing(routes: Sequence[Route], pulls: int) -> list[Route]:
    """Every sector in reach, and of empty space one sure miss, or else the spots furthest out."""
    furthest = max([spot.depth for spot, _ in routes])
    outside = [route for route in routes if furthest and route[0].depth == min(furthest, pulls + 1)]
    return [route for route in routes if not route[0].depth] + (outside[:1] if furthest > pulls else outside)


def _question(
    label: str, target: Fighter, routes: Sequence[Route], pulls: int, wish: int
) -> Question[list[str]]:
    """Where to shift a hit. `wish` is 1 for a side that wants harm done, and -1 for the other."""
    if len(routes) == 1:
        return Question(label, [([], "")], [], [])
    held = {each["name"]: each for each in sectors(target)}
    options, ranks = [], []
    for spot, taken in routes:
        part, sector = named(parts(target), spot.sector), held.get(spot.sector)
        armor = [left for left in map(protection_left, armor_layers(part)) if left is not None]
        shield = 0 if part["shield_down"] else part["shield"]
        stress, systems = (max(0, stress_of(sector)), sector["systems"]) if sector else (0, [])
        facts = [each["name"] for each in systems[:2]] + [f"{len(systems) - 2} more"] * (len(systems) > 2)
        facts += [f"shield {shield}"] * (shield > 0) + ["armor " + ("+".join(map(str, armor)) or "none")]
        facts += [f"stress {stress}"] * (stress > 0)
        said = f"{'' if taken else 'Stay on '}{spot.sector}: {listed(facts)}"
        if spot.depth:
            said = (
                "Empty space: a miss" if spot.depth > pulls else f"Off {spot.sector}: it can be pulled back"
            )
        options.append((list(taken), said))
        # A sector is the better mark the nearer it is to breaking, and the less that guards it.
        harm = stress - shield - 2 * sum(armor) - len(armor)
        ranks.append((wish * -spot.depth, wish * harm))
    return Question(label, options, [], options[ranks.index(max(ranks))][0])
