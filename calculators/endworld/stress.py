"""A sector's stress against its systems' thresholds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.endworld.rulings import STRESS_FLOOR
from calculators.endworld.sectors import (
    TONES,
    breakdowns,
    malfunction_note,
    other_field,
    own_thresholds_field,
    sector_of,
    stress_fields,
    system_meter,
    system_rows,
)
from calculators.engine.answer import Answer, figure, result
from calculators.engine.calculator import Calculator
from calculators.engine.drawings import pick
from calculators.engine.fields import Group, amount
from calculators.engine.html import html
from rulespy.endworld.stress import sector_stress
from rulespy.words import spoken

if TYPE_CHECKING:
    from calculators.engine.fields import Values
    from calculators.engine.html import Html
    from rulespy.endworld.stress import SystemState


def _system(row: int, state: SystemState) -> Html:
    keep = pick(f"Keep {state.name} {spoken(state.status)}", f"triggered.{row}", state.status)
    return html('<div class="endworld-system">{}{}</div>', system_meter(state), keep if state.newly else None)


def answer(values: Values) -> Answer:
    stress = sector_stress(sector_of(values), hit=values["hit"], stress_floor=values["stress_floor"])
    states = stress.systems
    meters = [_system(row, state) for row, state in enumerate(states)]
    tones = [TONES[state.status] for state in states]
    return Answer(
        f"Stress {stress.stress}",
        result(
            "status",
            [each.status for each in states],
            result("to_next", [each.to_next for each in states], meters),
        ),
        figure("penalty_dice", "Penalty dice, related actions", stress.penalty_dice),
        malfunction_note(stress),
        detail=breakdowns(stress) or "Nothing new triggers",
        tone="bad" if "bad" in tones else "warn" if "warn" in tones else "good",
        says={"stress": stress.stress, "malfunctions_due": stress.malfunctions_due},
        working=stress.working,
    )


CALCULATOR = Calculator(
    "endworld/stress",
    title="Sector stress",
    summary="Add up damage, heat, contamination and surge, and see which systems break down.",
    jobs=["damage"],
    rule="endworld#sector-stress",
    fields=[
        Group("Stress in the sector", stress_fields()),
        Group(
            "New hit and more",
            [amount("hit", "New hit", "On top of Damage"), other_field(), own_thresholds_field()],
            folded=True,
        ),
        system_rows(1),
    ],
    rulings=[STRESS_FLOOR],
    example="damage=8 & heat=6 & system=Cannon & tech=base & triggered=none",
    answer=answer,
)
