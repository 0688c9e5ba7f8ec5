"""Seeded requests for any calculator, made from its declared fields."""

import random

from calculators.engine.fields import Dice, Rows
from rulespy.shapes import ListOf, Whole
from tests.support.asking import CALCULATORS, GAMES, request

NAMES = [
    "Scout",
    "Medic",
    "scout",
    "Zoë",
    "ÉCLAIR",
    "<kbd>&\"'",
    "{} {0} @",
    "🎲 骰子",
    "back\\slash",
    " ",
    "*a* | b",
]
JUNK = ["lots", "1.5", "1e3", "-", "99999999999999999999", "-1", "²", "٣", "<i>", "1_0", "0x1", ",", "9999"]


def text_for(field, rng):
    """Mostly what a player would enter, sometimes a limit, now and then rubbish."""
    if rng.random() < 0.03:
        return rng.choice(JUNK)
    if isinstance(field, Whole):
        usual = min(max(rng.randint(-3, 12), field.low), field.high)
        return str(rng.choice([usual] * 8 + [field.low, field.high, rng.randint(field.low, field.high)]))
    if isinstance(field, ListOf) and isinstance(field.item, Whole):
        count = rng.randint(field.least, field.most)
        return ",".join(str(rng.randint(field.item.low, min(field.item.high, 25))) for _ in range(count))
    if field.kind == "checklist":
        return ",".join(code for code, _ in field.options if rng.random() < 0.2)
    if field.options:
        return rng.choice(field.options)[0]
    return "" if isinstance(field, Dice) else rng.choice(NAMES)


def requests_for(name, count):
    """Each starts from one of the calculator's examples, changes some fields, and usually rolls."""
    rng = random.Random(name)
    calculator = CALCULATORS[name]
    examples = GAMES[name.split("/")[0]].examples
    starts = [calculator.example] + [each.given for each in examples if each.calculator == name]
    rows = [item for item in calculator.fields if isinstance(item, Rows)]
    for _ in range(count):
        pairs = list(rng.choice(starts))
        for each in rows:
            for _ in range(rng.choice([0, 0, 1, 4])):
                pairs += [[field.name, text_for(field, rng)] for field in each.fields]
        share = rng.choice([0.1, 0.3, 0.7])
        cells = calculator.form(pairs).all_cells()
        pairs = [[c.field.name, text_for(c.field, rng) if rng.random() < share else c.text] for c in cells]
        tap = {"do": "roll", "seed": rng.getrandbits(32)} if rng.random() < 0.8 else None
        yield request(name, state={"pairs": pairs}, tap=tap)
