"""The move that resolves a declared attack: the shifts, then the armor's dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.fight.forms import Following
from calculators.endworld.fight.harming import impact_answer
from calculators.endworld.rolling import sorted_dice
from calculators.endworld.rulings import NET_SHIFTS, STRESS_FLOOR
from calculators.endworld.sector_map import draw_map
from calculators.engine.answer import Answer
from calculators.engine.fields import Dice, Group, Number, Switch
from calculators.fight.screen import Move
from rulespy.checks import MAX_MODIFIER
from rulespy.endworld.counting import KEPT
from rulespy.endworld.fight.resolving import Landing
from rulespy.endworld.selectors import keep_dice
from rulespy.endworld.targeting import MAX_GRANTED, Spot, count_shifts, routes_from
from rulespy.words import number
from rulespy.working import Working

if TYPE_CHECKING:
    from typing import Any

    from calculators.engine.fields import Field, Layout, Options, Values
    from rulespy.fight.shapes import Fight, Fighter

_SIDES = ("defender", "attacker")


def _routes(landing: Landing, values: Values, side: str) -> list[tuple[Spot, tuple[str, ...]]]:
    """Where one side can put the hit, beginning with where it is."""
    roll, netted = keep_dice(landing.declared["dice"], 0), landing.fight["rulings"]["net_shifts"]
    pushes, pulls = count_shifts(Working(), roll, values["granted"], netted)
    if side == "defender":
        return routes_from(landing.body, Spot(landing.body.facing[0]), pushes)
    return routes_from(landing.body, _taken(landing, values, "defender")[0], pulls)


def _code(spot: Spot) -> str:
    return f"{spot.sector}@{spot.depth}"


def _taken(landing: Landing, values: Values, side: str) -> tuple[Spot, tuple[str, ...]]:
    routes = _routes(landing, values, side)
    return ([route for route in routes if _code(route[0]) == values[side]] or routes)[0]


def _shift_field(landing: Landing, side: str) -> Field:
    def options(values: Values) -> Options:
        spots = [spot for spot, _ in _routes(landing, values, side)]
        labels = [
            spot.sector
            if not spot.depth
            else f"Off {spot.sector}" + (f" by {spot.depth}" if spot.depth > 1 else "")
            for spot in spots
        ]
        return list(zip(["usual"] + [_code(spot) for spot in spots[1:]], labels))

    who = landing.target if side == "defender" else landing.aim.fighter
    return Following(
        side, f"{who['name']} {'shifts it to' if side == 'defender' else 'pulls it to'}", options
    )


def _sector(landing: Landing, values: Values) -> str | None:
    spot = _taken(landing, values, "attacker")[0]
    return None if spot.depth else spot.sector


def _blast_field(landing: Landing, index: int) -> Dice:
    name = landing.body.sectors[index]

    def count(values: Values) -> int:
        sector = _sector(landing, values)
        near = sector is not None and name in landing.body.neighbours(sector)
        return KEPT if near and sector and (name, True) in landing.blasted(sector) else 0

    return Dice(f"blast{index}", f"Armor of {name}, for Blast", count)


def _fields(fight: Fight, fighter: Fighter) -> Layout:
    landing = Landing(fight, fighter)
    if landing.attack.outcome != "hit":
        lost = Number("cover_lost", "Cover loses", 0, MAX_MODIFIER, default=0, hint="Storyteller's call")
        return [lost] if landing.attack.cover_at_risk else []

    def armor_dice(values: Values) -> int:
        sector = _sector(landing, values)
        return KEPT if sector and landing.impact(sector, landing.damage, None).needs_roll else 0

    granted = Number("granted", "Extra shifts", 0, MAX_GRANTED, default=0, hint="For the defense roll")
    calls = [granted, Switch("out", "Target goes out")]
    layout: list[Field | Group] = [Group("Storyteller's calls", calls, folded=True)]
    layout += [_shift_field(landing, side) for side in _SIDES]
    layout.append(Dice("armor_dice", "Armor dice", armor_dice))
    if landing.aim.weapon.blast:
        layout += [_blast_field(landing, index) for index in range(len(landing.body.sectors))]
    return layout


def _preview(fight: Fight, fighter: Fighter, values: Values) -> Answer:
    landing = Landing(fight, fighter)
    attack = landing.attack
    against = f"{number(attack.attack_value or 0)} against defense {attack.defense.value}"
    dice = sorted_dice("Attack dice, as declared", attack.roll, landing.declared["selectors"])
    if attack.outcome != "hit":
        return Answer(
            "Miss" if attack.outcome == "miss" else "Vicinity only", dice, detail=against, tone="warn"
        )
    path = [Spot(landing.body.facing[0])] + [_taken(landing, values, side)[0] for side in _SIDES]
    drawn = draw_map(landing.body, path) if attack.defender_shifts or attack.attacker_shifts else None
    if path[-1].depth:
        return Answer("Miss", dice, drawn, detail="Shifted into empty space", tone="warn")
    sector = path[-1].sector
    impact = landing.impact(sector, landing.damage, values["armor_dice"])
    answer = impact_answer(fight, landing.target, sector, impact, against)
    answer.parts += (dice, drawn)
    return answer


def _action(fight: Fight, fighter: Fighter, values: Values) -> dict[str, Any]:
    if "granted" not in values:
        return values
    landing = Landing(fight, fighter)
    action = {key: values[key] for key in ("granted", "out", "armor_dice")}
    action.update({side: _taken(landing, values, side)[1] for side in _SIDES})
    action["blast_dice"] = {name: values.get(f"blast{at}") for at, name in enumerate(landing.body.sectors)}
    return action


RESOLVE = Move(
    "resolve",
    "Resolve attack",
    fields=_fields,
    preview=_preview,
    action=_action,
    offered=lambda _, fighter: fighter["attacks"],
    rulings=[STRESS_FLOOR, NET_SHIFTS],
)
