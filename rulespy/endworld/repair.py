"""Field repair of a system, or of a sector's damage."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import check_amount, check_choice, check_whole
from rulespy.endworld.counting import selector_odds
from rulespy.endworld.selectors import (
    Roll,
    check_selectors,
    count_degrees,
    net_dice,
    pool_size,
    read_selectors,
    sort_dice,
)
from rulespy.endworld.stress import Tech
from rulespy.odds import Chance, Distribution
from rulespy.words import counted
from rulespy.working import Step, Working

REPAIR_MINUTES = (120, 60, 30, 15, 5, 1)  # By penalty dice, from none.
REPAIR_THRESHOLDS = (
    ("base", (5, 9, 13)),
    ("low", (5, 10, 14)),
    ("mid", (6, 11, 16)),
    ("high", (7, 13, 18)),
    ("experimental", (8, 15, 20)),
)
REPAIR_OUTCOMES = (  # By degrees, from none.
    "Damaged further, with a repair quirk",
    "Works, with a quirk and a repair quirk",
    "Works, with a quirk",
    "As good as new",
)


@dataclass(frozen=True)
class SystemRepair:
    """An attempt to mend one system.

    Attributes:
        minutes: How long it takes.
        pool: How many dice to roll.
        chance: That the system works afterwards.
        outcome_chances: Of exactly 0, 1, 2 and 3 degrees.
        roll: The sorted dice.
        result: What the selectors read.
        degrees: From 0 to 3. With 1 or more the system works.
        outcome: What that means, from `REPAIR_OUTCOMES`.
        working: The steps.
    """

    minutes: int
    pool: int
    chance: Chance
    outcome_chances: tuple[Chance, ...]
    roll: Roll | None
    result: int | None
    degrees: int | None
    outcome: str | None
    working: tuple[Step, ...]


@dataclass(frozen=True)
class SectorRepair:
    """An attempt to take damage off a sector.

    Attributes:
        minutes: How long it takes.
        pool: How many dice to roll.
        chance: Of clearing all the damage.
        distribution: The damage that may be left.
        roll: The sorted dice.
        result: What the selectors read.
        damage_left: The sector's damage afterwards.
        working: The steps.
    """

    minutes: int
    pool: int
    chance: Chance
    distribution: Distribution
    roll: Roll | None
    result: int | None
    damage_left: int | None
    working: tuple[Step, ...]


def repair_system(
    selectors: Sequence[int], tech: Tech, dice: Sequence[int] | None = None, *, bonus: int = 0, haste: int = 0
) -> SystemRepair:
    """Repair a system in the field, against its tech level's thresholds.

    Args:
        selectors: The mechanic's selectors.
        tech: The system's tech level.
        dice: The faces rolled.
        bonus: Bonus dice. Negative for penalty dice.
        haste: From 0 to 5 penalty dice, taken to shorten the job as in `REPAIR_MINUTES`.
    """
    levels = dict(REPAIR_THRESHOLDS)[check_choice("tech", tech, dict(REPAIR_THRESHOLDS))]
    working = Working()
    pool, spread, roll, result = _attempt(working, selectors, dice, bonus, haste)
    degrees = None if result is None else count_degrees(working, result, levels)
    by_degree = spread.map(lambda read: len([level for level in levels if read >= level]))
    return SystemRepair(
        minutes=REPAIR_MINUTES[haste],
        pool=pool,
        chance=by_degree.at_least(1),
        outcome_chances=tuple([by_degree.exactly(count) for count in range(len(REPAIR_OUTCOMES))]),
        roll=roll,
        result=result,
        degrees=degrees,
        outcome=None if degrees is None else REPAIR_OUTCOMES[degrees],
        working=working.steps,
    )


def repair_sector(
    selectors: Sequence[int],
    damage: int,
    dice: Sequence[int] | None = None,
    *,
    bonus: int = 0,
    haste: int = 0,
) -> SectorRepair:
    """Take a repair roll off a sector's damage. By our ruling it lowers no other kind of stress.

    Args:
        selectors: The mechanic's selectors.
        damage: The sector's damage.
        dice: The faces rolled.
        bonus: Bonus dice. Negative for penalty dice.
        haste: From 0 to 5 penalty dice, taken to shorten the job as in `REPAIR_MINUTES`.
    """
    check_amount("damage", damage)
    working = Working()
    pool, spread, roll, result = _attempt(working, selectors, dice, bonus, haste)
    left = None
    if result is not None:
        working.start("Damage", damage, "endworld#sector-repair")
        working.add("Repaired", -min(result, damage), "endworld#sector-repair")
        left = working.total("Damage left", "endworld#sector-repair")
    remains = spread.map(lambda read: max(0, damage - read))
    return SectorRepair(
        REPAIR_MINUTES[haste], pool, remains.exactly(0), remains, roll, result, left, working.steps
    )


def _attempt(
    working: Working, selectors: Sequence[int], dice: Sequence[int] | None, bonus: int, haste: int
) -> tuple[int, Distribution, Roll | None, int | None]:
    selectors = check_selectors(selectors)
    check_whole("haste", haste, 0, len(REPAIR_MINUTES) - 1)
    label = "Done in " + counted(REPAIR_MINUTES[haste], "minute")
    net = net_dice(working, bonus, 1, [(label, haste, "endworld#repair")])
    roll = sort_dice(working, dice, net)
    result = None
    if roll is not None:
        read_selectors(working, selectors, roll)
        result = working.total("Result", "endworld#repair")
    return pool_size(net), selector_odds(selectors, net), roll, result
