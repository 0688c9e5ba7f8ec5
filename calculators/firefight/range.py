"""The band for a distance."""

from calculators.common.drawings import grid
from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Number, Values, amount
from rulespy.checks import MAX_AMOUNT
from rulespy.firefight.ranges import band_at, band_reach
from rulespy.working import Step


def answer(values: Values) -> Answer:
    reaches = band_reach(values["weapon_range"])
    distance, farthest = values["distance"], reaches[-1][1]
    band = None if distance > farthest else band_at(distance, values["weapon_range"])
    bands = [each for each, _ in reaches]
    table = grid(
        "",
        ["Band", "Up to", "Number"],
        [[each.name, f"{reach} m", each.difficulty] for each, reach in reaches],
        marked=None if band is None else bands.index(band),
    )
    if band is None:
        step = Step(f"{distance} m is past {farthest} m", "No shot", "firefight#range")
        return Answer("Out of range", table, tone="bad", says={"band": "none"}, working=[step])
    return Answer(
        f"{band.name}: {band.difficulty}",
        table,
        says={"band": band.slug, "difficulty": band.difficulty},
        working=[Step(f"{distance} m is {band.name} range", band.difficulty, "firefight#range")],
    )


CALCULATOR = Calculator(
    "firefight/range",
    title="Range bands",
    summary="Where each band ends for a weapon, and the number to hit at a distance.",
    jobs=["attack"],
    rule="firefight#range",
    fields=[
        amount("distance", "Distance, m"),
        Number("weapon_range", "Weapon range, m", 1, MAX_AMOUNT, default=50, step=50),
    ],
    example="distance=40 & weapon_range=150",
    answer=answer,
)
