"""The open points that a table can switch."""

from calculators.engine.calculator import rulings_calculator
from calculators.engine.fields import Choice, Ruling, Switch
from rulespy.roanapur.pools import DICE_RULES

DICE = Ruling(
    Choice("dice_rule", "Dice", [(name, label) for name, label, _ in DICE_RULES]), "roanapur#ruling-dice"
)
WHOLE_POOL = Ruling(Switch("whole_pool", "DV is the whole pool"), "roanapur#ruling-half")
TIES_HIT = Ruling(Switch("ties_hit", "Ties hit"), "roanapur#ruling-ties")
ROLLED_DAMAGE = Ruling(Switch("rolled_damage", "Damage is rolled"), "roanapur#ruling-damage")
RULINGS = [DICE, WHOLE_POOL, TIES_HIT, ROLLED_DAMAGE]

CALCULATOR = rulings_calculator("roanapur", RULINGS)
