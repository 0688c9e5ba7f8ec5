"""A sector's stress against its systems' thresholds."""

from collections.abc import Sequence

from calculators.common.html import html
from calculators.endworld.parts.sectors import (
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
from calculators.endworld.rulings import STRESS_FLOOR
from calculators.engine.answer import Answer, figure, result
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Group, Values, amount
from rulespy.endworld.stress import Stress, SystemState, sector_stress
from rulespy.words import label_of

_STRESS = ("damage", "heat", "contamination", "surge", "other", "hit")


def _stress(values: Values) -> Stress:
    return sector_stress(sector_of(values), hit=values["hit"], stress_floor=values["stress_floor"])


def _follow(before: Values, after: Values | None) -> dict[str, object]:
    """What has triggered stays so when the stress falls. A hit that is over joins the sector's damage."""
    if after is not None and sum([after[name] - before[name] for name in _STRESS]) >= 0:
        return {}
    sector = _stress(before).sector
    lasting: dict[str, object] = {
        f"triggered.{row}": each.triggered for row, each in enumerate(sector.systems)
    }
    if before["hit"] and (after is None or all(after[name] == before[name] for name in ("damage", "hit"))):
        lasting.update({"damage": sector.damage, "hit": 0})
    return lasting


def _standing(states: Sequence[SystemState]) -> str:
    broken = [state for state in states if state.status != "intact"]
    return (
        f"{broken[0].name} stays {label_of(broken[0].status)}" if len(broken) == 1 else "Nothing new triggers"
    )


def answer(values: Values) -> Answer:
    stress = _stress(values)
    states = stress.systems
    meters = [html('<div class="endworld-system">{}</div>', system_meter(state)) for state in states]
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
        detail=breakdowns(stress) or _standing(states),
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
        Group("Stress in the sector", stress_fields() + [amount("hit", "New hit", "On top of Damage")]),
        Group(
            "Other stress, own thresholds",
            [other_field(), own_thresholds_field()],
            folded=True,
        ),
        system_rows(1),
    ],
    rulings=[STRESS_FLOOR],
    example="damage=8 & heat=6 & system=Cannon & tech=base & triggered=none",
    answer=answer,
    follow=_follow,
)
