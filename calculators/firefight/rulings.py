"""The open points that a table can settle its own way."""

from calculators.engine.calculator import rulings_calculator
from calculators.engine.fields import Ruling, Switch

FULL_AUTO = Ruling(Switch("per_ten_rounds", "Full auto: ±1 per ten rounds"), "firefight#ruling-full-auto")
HEAD = Ruling(Switch("head_before_btm", "Head: double before BTM"), "firefight#ruling-head")
WEAR = Ruling(Switch("armor_wear", "Armour wears", default=True), "firefight#ruling-wear")

CALCULATOR = rulings_calculator("firefight", [FULL_AUTO, HEAD, WEAR])
