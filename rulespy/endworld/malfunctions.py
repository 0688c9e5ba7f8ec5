"""Malfunctions, and how they stack."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_MODIFIER, check_choice, check_list, check_whole
from rulespy.working import Step, Working

MAX_MALFUNCTIONS = 200


@dataclass(frozen=True)
class Malfunction:
    """One row of the malfunction table.

    Attributes:
        key: Its name in code and links.
        name: Its name at the table.
        amount: The size of its effect.
        unit: What that amount counts.
        applies_to: What suffers.
    """

    key: str
    name: str
    amount: int
    unit: str
    applies_to: str


MALFUNCTIONS = (
    Malfunction("sensor-glitch", "Sensor Glitch", 1, "penalty dice", "Perception, targeting, scanning"),
    Malfunction("actuator-jam", "Actuator Jam", 1, "penalty dice", "Movement, melee, dodging"),
    Malfunction("power-leak", "Power Leak", 10, "percent more energy", "That system"),
    Malfunction("circuits-frying", "Circuits Frying", 2, "heat a turn", "That system"),
    Malfunction("fcs-error", "FCS Error", 1, "penalty dice", "Ranged attacks"),
    Malfunction("structural-weakness", "Structural Weakness", 1, "extra damage", "Hits on the sector"),
)


@dataclass(frozen=True)
class Impairment:
    """What a set of malfunctions comes to.

    Attributes:
        sensing_dice: Penalty dice on perception, targeting and scanning.
        movement_dice: Penalty dice on movement, melee and dodging.
        energy_percent: The rise in energy cost.
        heat: Extra heat each turn.
        ranged_dice: Penalty dice on ranged attacks.
        weakness: Extra damage on each hit that gets through.
        working: The steps.
    """

    sensing_dice: int
    movement_dice: int
    energy_percent: int
    heat: int
    ranged_dice: int
    weakness: int
    working: tuple[Step, ...]


def stack_malfunctions(malfunctions: Sequence[str], *, per_weakness: int = 1) -> Impairment:
    """Add up malfunctions. Repeats add, and by our ruling percentages do not compound.

    Args:
        malfunctions: Keys from `MALFUNCTIONS`, repeated as often as they were picked.
        per_weakness: The damage for each Structural Weakness. The game gives no number: 1 is our ruling.
    """
    keys = [each.key for each in MALFUNCTIONS]
    picked = [
        check_choice("malfunctions", key, keys)
        for key in check_list("malfunctions", malfunctions, 0, MAX_MALFUNCTIONS)
    ]
    check_whole("per_weakness", per_weakness, 0, MAX_MODIFIER)
    working = Working()
    totals = []
    for each in MALFUNCTIONS:
        count = picked.count(each.key)
        amount = per_weakness if each.key == "structural-weakness" else each.amount
        totals.append(count * amount)
        if count:
            working.note(
                f"{each.name}, {each.unit}: {count} × {amount}", count * amount, "endworld#malfunctions"
            )
    sensing, movement, energy, heat, ranged, weakness = totals
    return Impairment(sensing, movement, energy, heat, ranged, weakness, working.steps)
