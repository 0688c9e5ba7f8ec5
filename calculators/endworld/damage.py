"""A hit's damage through shield and armor."""

from calculators.endworld.parts.gear import layer_fields, layers_left, layers_of, rare_layer_fields
from calculators.endworld.parts.rolling import chart
from calculators.endworld.parts.sectors import impact_figures, stress_step
from calculators.engine.answer import Answer, figure
from calculators.engine.calculator import Calculator
from calculators.engine.fields import Dice, Group, Switch, Values, amount
from calculators.engine.next_steps import Carry
from rulespy.endworld.counting import KEPT
from rulespy.endworld.damage import Damage, take_damage


def _hit(values: Values) -> Damage:
    return take_damage(
        values["damage"], layers_of(values), values["dice"], armor_piercing=values["armor_piercing"]
    )


def answer(values: Values) -> Answer:
    hit = _hit(values)
    added = hit.stress_added
    if added is None:
        headline, detail = (
            f"{hit.through_chance} to get through",
            f"{hit.reaches_armor} reaches the armor: roll it",
        )
    elif added:
        headline, detail = f"{added} stress", f"On a living target, a wound of severity {added}"
    else:
        headline, detail = "Nothing gets through", ""
    says, lasting = layers_left(layers_of(values), None if added is None else hit.layers)
    return Answer(
        headline,
        figure("through_chance", "To get through", hit.through_chance),
        impact_figures(hit, layers_of(values)),
        chart("Chance of each amount of stress", hit.distribution, added),
        detail=detail,
        tone="plain" if added is None else "bad" if added else "good",
        says={"stress_added": added, "armor_destroyed": hit.armor_destroyed},
        working=hit.working,
        leads_to=[stress_step(added)],
        carries=Carry("Next hit", ", ".join(says), lasting, ["damage"]) if says else None,
    )


CALCULATOR = Calculator(
    "endworld/damage",
    title="Shield and armor",
    summary="Send a hit's damage through shield and armor, and see what stress is left.",
    jobs=["damage", "defense"],
    rule="endworld#damage-flow",
    fields=[
        Group(
            "", [amount("damage", "Damage")] + layer_fields() + [Switch("armor_piercing", "Armor Piercing")]
        ),
        Group("Dampeners, Block, Weakness", rare_layer_fields(), folded=True),
        Dice("dice", "Armor dice", lambda values: KEPT if _hit(values).needs_roll else 0, about=["damage"]),
    ],
    example="",
    answer=answer,
)
