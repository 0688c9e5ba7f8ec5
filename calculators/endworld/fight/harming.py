"""The moves for damage, stress, malfunctions and repair."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.fight.forms import Numbered, sector_field, system_options
from calculators.endworld.rolling import bonus_field, selectors_field
from calculators.endworld.rulings import STRESS_FLOOR
from calculators.endworld.sectors import breakdowns, impact_figures, system_meter
from calculators.engine.answer import Answer, figure
from calculators.engine.fields import Choice, Dice, Number, Switch, amount
from calculators.fight.screen import Move
from rulespy.checks import MAX_AMOUNT
from rulespy.endworld.counting import KEPT
from rulespy.endworld.damage import take_damage
from rulespy.endworld.fight.bodies import as_layers, as_sector, part_of, parts
from rulespy.endworld.fight.state import STRESS_KINDS, is_mech
from rulespy.endworld.malfunctions import MALFUNCTIONS
from rulespy.endworld.repair import REPAIR_MINUTES
from rulespy.endworld.selectors import pool_size
from rulespy.endworld.stress import sector_stress
from rulespy.words import counted, spoken

if TYPE_CHECKING:
    from calculators.engine.fields import Field, Layout, Values
    from rulespy.endworld.damage import Damage
    from rulespy.endworld.fight.bodies import Stored
    from rulespy.fight.shapes import Fight, Fighter

_FOLD = "Damage, heat and repair"


def impact_answer(fight: Fight, target: Fighter, sector: str, impact: Damage, detail: str) -> Answer:
    """What a hit does to a sector, as far as the armor's dice are known."""
    part, added = part_of(target, sector), impact.stress_added
    if added is None:
        chance = figure("through_chance", "To get through", impact.through_chance)
        detail = f"{impact.reaches_armor} damage reaches the armor"
        return Answer(f"Hits {sector}", chance, detail=detail, tone="good", working=impact.working)
    figures = impact_figures(impact, as_layers(fight, target, part, False))
    if not added:
        return Answer(f"{sector}: stopped", figures, detail=detail, tone="warn")
    if not is_mech(target):
        return Answer(f"{sector}: wound {added}", figures, detail=detail, tone="good")
    floor = fight["rulings"]["stress_floor"]
    stress = sector_stress(as_sector(part), hit=min(added, MAX_AMOUNT), stress_floor=floor)
    drawn = [figure("stress", "Sector stress", stress.stress), figures]
    drawn += [system_meter(state) for state in stress.systems]
    return Answer(f"{sector}: {added} stress", *drawn, detail=breakdowns(stress) or detail, tone="good")


def _impact(fight: Fight, fighter: Fighter, values: Values) -> Damage:
    layers = as_layers(fight, fighter, part_of(fighter, values["sector"]), values["kinetic"])
    return take_damage(
        values["damage"], layers, values["armor_dice"], armor_piercing=values["armor_piercing"]
    )


def _hit_fields(fight: Fight, fighter: Fighter) -> Layout:
    return [
        sector_field(parts(fighter)),
        amount("damage", "Damage"),
        Switch("armor_piercing", "Armor Piercing"),
        Switch("kinetic", "Kinetic", default=True).when(lambda _: fighter["dampener"]),
        Dice("armor_dice", "Armor dice", lambda v: KEPT if _impact(fight, fighter, v).needs_roll else 0),
    ]


def _stress_fields(_: Fight, fighter: Fighter) -> Layout:
    return [
        sector_field(parts(fighter)),
        Choice("kind", "Kind", [(kind, spoken(kind)) for kind in STRESS_KINDS], default="heat"),
        Number("by", "Change", -MAX_AMOUNT, MAX_AMOUNT, default=0, hint="Below 0: it falls"),
    ]


def _faulty(fighter: Fighter) -> list[tuple[int, str]]:
    return system_options(fighter, lambda system: system["malfunction_due"])


def _malfunction_fields(_: Fight, fighter: Fighter) -> Layout:
    picks = [(each.key, f"{each.name}: {each.applies_to}") for each in MALFUNCTIONS]
    return [Numbered("system", "System", _faulty(fighter)), Choice("pick", "Malfunction", picks)]


def _broken(fighter: Fighter) -> list[tuple[int, str]]:
    return system_options(fighter, lambda system: system["triggered"] != "none" or system["malfunctions"])


def _dented(fighter: Fighter) -> list[Stored]:
    return [part for part in parts(fighter) if part.get("damage")]


def _repair_fields(what: Field) -> Layout:
    times = [(haste, counted(minutes, "minute")) for haste, minutes in enumerate(REPAIR_MINUTES)]
    selectors = selectors_field("The mechanic's")
    selectors.default = (3, 2)
    return [
        what,
        Numbered("haste", "Time taken", times),
        selectors,
        bonus_field(),
        Dice("dice", "Dice", lambda values: pool_size(values["bonus"] - values["haste"])),
    ]


MOVES = [
    Move("malfunction", "Pick malfunction", fields=_malfunction_fields, offered=lambda _, who: _faulty(who)),
    Move(
        "hit",
        "Take a hit",
        fields=_hit_fields,
        preview=lambda fight, who, v: impact_answer(fight, who, v["sector"], _impact(fight, who, v), ""),
        rulings=[STRESS_FLOOR],
        fold=_FOLD,
    ),
    Move(
        "stress",
        "Heat or other stress",
        fields=_stress_fields,
        offered=lambda _, who: is_mech(who),
        rulings=[STRESS_FLOOR],
        fold=_FOLD,
    ),
    Move(
        "cool",
        "Clear heat and surge",
        offered=lambda _, who: any(part.get("heat") or part.get("surge") for part in parts(who)),
        fold=_FOLD,
    ),
    Move(
        "repair-system",
        "Repair a system",
        fields=lambda _, who: _repair_fields(Numbered("system", "System", _broken(who))),
        offered=lambda _, who: _broken(who),
        fold=_FOLD,
    ),
    Move(
        "repair-sector",
        "Repair a sector",
        fields=lambda _, who: _repair_fields(sector_field(_dented(who))),
        offered=lambda _, who: _dented(who),
        fold=_FOLD,
    ),
]
