"""Making an opening in mid-fight."""

from calculators.engine.calculator import Calculator
from calculators.engine.fields import Group, Values, trait
from calculators.roanapur.parts.forms import bonus, named
from calculators.roanapur.parts.opposed import DISTRACTION_WORDS, NOTICING, contest_answer, contest_dice
from calculators.roanapur.rulings import DICE
from rulespy.roanapur.contests import Contest, distraction


def resolve(values: Values) -> Contest:
    names = "manipulation streetwise wits composure dice target_dice modifier target_modifier dice_rule"
    return distraction(**named(values, names))


_TRICKSTER = [
    trait("manipulation", "Manipulation"),
    trait("streetwise", "Streetwise"),
    bonus("modifier", "Other dice"),
]
_DICE, _TARGET_DICE = contest_dice("Trickster", resolve)

CALCULATOR = Calculator(
    "roanapur/distraction",
    title="Distraction",
    summary="Manipulation + Streetwise against Wits + Composure, for a surprise attack in mid-fight.",
    jobs=["attack", "odds"],
    rule="roanapur#distraction",
    fields=[Group("Trickster", _TRICKSTER), NOTICING, _DICE, _TARGET_DICE],
    rulings=[DICE],
    example="manipulation=3 & streetwise=2 & wits=2 & composure=2",
    answer=lambda values: contest_answer(resolve(values), values, "Trickster", DISTRACTION_WORDS),
)
