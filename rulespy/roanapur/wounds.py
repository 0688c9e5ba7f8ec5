"""The health track. The combat text has none: by our ruling it is Exalted's seven levels."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rulespy.checks import RulesError, check_amount, check_choice, check_whole
from rulespy.roanapur.moves import DAMAGE_KINDS, DamageKind
from rulespy.working import Step, Working

HealthState = Literal["unhurt", "hurt", "incapacitated", "dying"]

# The dice lost at each level. None is Incapacitated.
HEALTH_LEVELS = (0, 1, 1, 2, 2, 4, None)


@dataclass(frozen=True)
class Health:
    """A health track.

    Attributes:
        bashing: Levels marked bashing.
        lethal: Levels marked lethal. They come first on the track.
        wound_penalty: Dice lost from physical pools, as a positive number. A full track keeps the worst.
        state: `unhurt`, `hurt`, `incapacitated` (full) or `dying` (full of lethal).
        overflow: Damage that a track full of lethal could not hold.
        working: The steps.
    """

    bashing: int
    lethal: int
    wound_penalty: int
    state: HealthState
    overflow: int
    working: tuple[Step, ...]


def check_track(bashing: int, lethal: int) -> None:
    """Marks that fit on one track."""
    levels = len(HEALTH_LEVELS)
    if check_whole("bashing", bashing, 0, levels) + check_whole("lethal", lethal, 0, levels) > levels:
        raise RulesError("bashing", f"Bashing and lethal together fill at most {levels} levels.")


def take_damage(
    damage: int = 0, kind: DamageKind = "bashing", *, bashing: int = 0, lethal: int = 0
) -> Health:
    """Mark damage on the health track, one level a point. With no damage, read the track as it is.

    Once the track is full, each further point of either kind turns a bashing level lethal.

    Args:
        damage: The damage, after soak.
        kind: `bashing` or `lethal`.
        bashing: Levels already marked bashing.
        lethal: Levels already marked lethal.
    """
    check_amount("damage", damage)
    check_choice("kind", kind, DAMAGE_KINDS)
    check_track(bashing, lethal)
    rule, levels = "roanapur#health", len(HEALTH_LEVELS)
    fits = min(damage, levels - bashing - lethal)
    working = Working()
    working.start("Levels already marked", bashing + lethal, rule)
    working.add("New " + kind, fits, rule)
    marked = working.total(f"Levels marked, of {levels}", rule)
    lethal += fits if kind == "lethal" else 0
    worsened = min(damage - fits, marked - lethal)
    lethal += worsened
    overflow = damage - fits - worsened
    if worsened:
        working.note("Track full: bashing turned lethal", worsened, "roanapur#full-track")
    if overflow:
        working.note("Damage beyond the track", overflow, "roanapur#full-track")
    penalty = max([0] + [each or 0 for each in HEALTH_LEVELS[:marked]])
    state: HealthState = "hurt" if marked else "unhurt"
    if marked == levels:
        state = "dying" if lethal == levels else "incapacitated"
        working.note("Out of the fight", state, "roanapur#full-track")
    else:
        working.note("Wound penalty", -penalty, "roanapur#wound-penalties")
    return Health(marked - lethal, lethal, penalty, state, overflow, working.steps)
