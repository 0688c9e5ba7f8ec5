"""A brawling attack, from pool to wound."""

from calculators.engine.calculator import Calculator
from calculators.engine.fields import Choice, Group, Layout, Values
from calculators.roanapur.parts.forms import named
from calculators.roanapur.parts.strikes import (
    BRAWLER,
    MODIFIERS,
    RULING_NAMES,
    TARGET,
    TARGET_HEALTH,
    TARGET_STATE,
    attacker_of,
    strike_answer,
    strike_dice,
    target_of,
)
from calculators.roanapur.rulings import RULINGS
from rulespy.roanapur.attacking import attack
from rulespy.roanapur.hits import Attack
from rulespy.roanapur.moves import MOVES


def resolve(values: Values) -> Attack:
    return attack(
        values["move"],
        attacker_of(values),
        target_of(values),
        **named(values, "dice damage_dice " + RULING_NAMES),
    )


_MOVES = [(move.name, move.label + (" (prone target)" if move.needs_prone else "")) for move in MOVES]
_FIELDS: Layout = [
    Choice("move", "Move", _MOVES),
    Group("Attacker", BRAWLER),
    MODIFIERS,
    TARGET,
    TARGET_STATE,
    TARGET_HEALTH,
]

CALCULATOR = Calculator(
    "roanapur/attack",
    title="Attack and soak",
    summary="Any of the twelve brawling attacks: the pool, the chance to hit, and the damage after soak.",
    jobs=["attack", "damage", "odds"],
    rule="roanapur#attack",
    fields=list(_FIELDS) + list(strike_dice(resolve)),
    rulings=RULINGS,
    example="move=punch & strength=3 & dexterity=4 & brawl=3 & defense_pool=4 & stamina=2",
    answer=lambda values: strike_answer(resolve(values), values),
)
