"""Defense: dodging, cover and deflectors."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import MAX_MODIFIER, check_flag, check_whole
from rulespy.working import Step, Working

DEFLECTORS = (("Basic", 1), ("Complex", 3))


@dataclass(frozen=True)
class Defense:
    """What is taken off an attack value.

    Attributes:
        value: The defense.
        in_cover: Whether there is cover, which a near miss may damage.
        working: The steps.
    """

    value: int
    in_cover: bool
    working: tuple[Step, ...]


def total_defense(
    *,
    dodge: int = 0,
    cover: int = 0,
    full_cover: int = 0,
    deflector: int = 0,
    flanked: bool = False,
    melee: bool = False,
) -> Defense:
    """Add up a defense. By our ruling it is the better of dodge and cover, plus deflectors.

    Args:
        dodge: The result of this round's dodge, or of another action that would protect.
        cover: The result rolled on taking cover.
        full_cover: The flat bonus to that roll for full cover, which the Storyteller sets.
        deflector: The deflectors' defense.
        flanked: Whether the attacker has flanked the cover, which then counts for nothing.
        melee: Whether the attack is in melee, where deflectors do nothing.
    """
    for field, value in (
        ("dodge", dodge),
        ("cover", cover),
        ("full_cover", full_cover),
        ("deflector", deflector),
    ):
        check_whole(field, value, 0, MAX_MODIFIER)
    check_flag("flanked", flanked)
    check_flag("melee", melee)
    working = Working()
    shelter = 0 if flanked else cover + full_cover
    if flanked and cover + full_cover:
        working.note("Cover is flanked", "no defense", "endworld#cover")
    if melee and deflector:
        working.note("Deflectors in melee", "no defense", "endworld#deflectors")
    if shelter and dodge:
        working.note(f"Dodge {dodge} and cover {shelter}", "the better counts", "endworld#defense")
    if shelter > dodge:
        working.start("Cover", cover, "endworld#cover")
        working.add("Full cover", full_cover, "endworld#cover")
    else:
        working.start("Dodge" if dodge else "No dodge or cover", dodge, "endworld#dodging")
    working.add("Deflectors", 0 if melee else deflector, "endworld#deflectors")
    value = working.total("Defense", "endworld#defense")
    return Defense(value, shelter > 0, working.steps)
