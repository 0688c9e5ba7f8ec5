"""EndWorld's switchable rulings."""

from calculators.engine.calculator import rulings_calculator
from calculators.engine.fields import Ruling, Switch

STRESS_FLOOR = Ruling(
    Switch("stress_floor", "Stress floor", hint="Stress counts as at least the highest threshold triggered."),
    "endworld#ruling-stress-floor",
)
NET_SHIFTS = Ruling(
    Switch("net_shifts", "Net the shifts", hint="The two sides' shifts cancel before anyone moves the hit."),
    "endworld#ruling-net-shifts",
)
CALCULATOR = rulings_calculator("endworld", [STRESS_FLOOR, NET_SHIFTS])
