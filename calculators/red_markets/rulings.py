"""The rulings that a table can switch."""

from calculators.engine.calculator import rulings_calculator
from calculators.engine.fields import Choice, Ruling, Switch

TIES = Ruling(
    Choice(
        "ties",
        "Initiative ties",
        [("market", "Market first"), ("takers", "Takers first"), ("reroll", "Reroll")],
    ),
    "red-markets#ruling-ties",
)
CRITICAL_DOUBLES = Ruling(
    Switch("critical_doubles", "Criticals double damage", default=True), "red-markets#ruling-criticals"
)

CALCULATOR = rulings_calculator("red-markets", [TIES, CRITICAL_DOUBLES])
