"""Fields and folds that the tracker's moves share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Dice
from calculators.fight.screen import others, pick_fighter
from rulespy.roanapur.fight.standing import holder_of
from rulespy.roanapur.pools import dice_needed

if TYPE_CHECKING:
    from collections.abc import Callable

    from calculators.engine.fields import Choice, Values
    from rulespy.fight.shapes import Fight, Fighter

MORE_FOLD = "Shield, tricks, rolls"
GM_FOLD = "Weapons, stunts, damage"


def pick_target(fight: Fight, who: Fighter) -> Choice:
    """Starts on whom they aimed at, else whom they grapple, else their last target."""
    holder = holder_of(fight, who)
    partner = who["holding"] or (holder["id"] if holder else None)
    return pick_fighter(
        "target", "Target", others(fight, who), who["aimed_at"] or partner or who["last_target"]
    )


def rolled_pool(fight: Fight, name: str, label: str, pool: Callable[[Values], int]) -> Dice:
    """The dice of a pool, read by this fight's ruling."""
    again = fight["rulings"]["dice_rule"] == "again"
    return Dice(name, label, lambda values: dice_needed(pool(values)), explodes=again)
