"""Rustpnk's switchable ruling."""

from calculators.engine.calculator import rulings_calculator
from calculators.engine.fields import Choice, Ruling

ELITE_TALLY = Ruling(
    Choice(
        "elite_tally", "An elite's tally after one Trauma", [("runs-on", "Runs on"), ("resets", "Resets")]
    ),
    "rustpnk#ruling-elite-tally",
)
CALCULATOR = rulings_calculator("rustpnk", [ELITE_TALLY])
