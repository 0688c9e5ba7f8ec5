"""What distance does to a weapon."""

from calculators.common.drawings import note
from calculators.endworld.parts.gear import close_field, metres, range_fields, weapon_field, weapon_of
from calculators.engine.answer import Answer
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Values
from rulespy.endworld.weapons import range_modifier
from rulespy.words import counted, signed


def answer(values: Values) -> Answer:
    weapon = weapon_of(values)
    reach = range_modifier(
        values["distance"],
        optimum=weapon.optimum,
        drop=weapon.drop,
        minimum=weapon.minimum,
        close_penalty=values["close_penalty"],
    )
    headline = f"{signed(reach.modifier)} attack value" if reach.modifier else "No modifier"
    return Answer(
        counted(reach.penalty_dice, "penalty die", "penalty dice") if reach.penalty_dice else headline,
        note(f"Minimum {weapon.minimum} m, optimum {weapon.optimum} m, drop {weapon.drop} m."),
        detail=f"At {values['distance']} m",
        tone="warn" if reach.modifier or reach.penalty_dice else "good",
        says={"range_modifier": reach.modifier, "penalty_dice": reach.penalty_dice},
        working=reach.working,
    )


CALCULATOR = Calculator(
    "endworld/range",
    title="Range",
    summary="The modifier or penalty dice for a weapon at a distance.",
    jobs=["attack"],
    rule="endworld#range",
    fields=[weapon_field(), metres("distance", "Distance, m"), close_field()] + range_fields(),
    example="weapon=autocannon & distance=400",
    answer=answer,
)
