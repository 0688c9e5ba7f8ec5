"""Soak, the minimum of 1 bashing, and damage dice."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_amount, check_choice, check_flag, check_trait, check_whole
from rulespy.odds import Distribution, Ratio
from rulespy.roanapur.moves import DAMAGE_KINDS, DamageKind
from rulespy.working import Step, Working

MINIMUM_DAMAGE = 1
DAMAGE_DIE_SUCCEEDS = 7
MAX_ARMOR = 99


@dataclass(frozen=True)
class Harm:
    """What a hit does after soak.

    Attributes:
        damage: The levels to mark, at least 1.
        kind: `bashing` or `lethal`. The minimum is always bashing.
        soak: The soak that applied.
        working: The steps.
    """

    damage: int
    kind: DamageKind
    soak: int
    working: tuple[Step, ...]


def soak_damage(
    damage: int,
    kind: DamageKind = "bashing",
    *,
    stamina: int = 0,
    armor_bashing: int = 0,
    armor_lethal: int = 0,
    lethal_soak: int = 0,
    unsoakable: bool = False,
) -> Harm:
    """Take soak from a hit's damage. If nothing is left, even of lethal damage, it deals 1 bashing.

    Args:
        damage: The hit's damage before soak.
        kind: `bashing` or `lethal`.
        stamina: The target's Stamina, which soaks bashing only.
        armor_bashing: Their armor's bashing rating.
        armor_lethal: Their armor's lethal rating.
        lethal_soak: Natural lethal soak, from Legendary Stamina or a Merit.
        unsoakable: Whether the hit ignores all soak, armor included.
    """
    check_amount("damage", damage)
    check_choice("kind", kind, DAMAGE_KINDS)
    against_bashing = [
        ("Stamina", check_trait("stamina", stamina)),
        ("Armor against bashing", check_whole("armor_bashing", armor_bashing, 0, MAX_ARMOR)),
    ]
    against_lethal = [
        ("Natural lethal soak", check_trait("lethal_soak", lethal_soak)),
        ("Armor against lethal", check_whole("armor_lethal", armor_lethal, 0, MAX_ARMOR)),
    ]
    layers = against_lethal if kind == "lethal" else against_bashing
    if check_flag("unsoakable", unsoakable):
        layers = []
    working = Working()
    working.start(f"Damage, {kind}", damage, "roanapur#damage")
    for label, rating in layers:
        working.add(label, -rating, "roanapur#soak")
    left = working.total("Unsoakable" if unsoakable else "After soak", "roanapur#soak")
    soak = damage - left
    if left < MINIMUM_DAMAGE:
        left, kind = MINIMUM_DAMAGE, "bashing"
        working.note("A hit deals at least", f"{left} bashing", "roanapur#minimum-damage")
    return Harm(left, kind, soak, working.steps)


def average_rolled(successes: Distribution, needed: int, offset: int, soak: int) -> Ratio:
    """The average damage of an attack whose hits roll `successes + offset` damage dice. Misses count as 0."""
    hits = [(count + offset, ways) for count, ways in successes.weights if count >= needed]
    if not hits:
        return Ratio(0, 1)
    # Two faces in five succeed. Each further die adds a point when it succeeds and the dice before it have
    # already passed the soak, so one sweep gives the average for every number of dice.
    most = hits[-1][0]
    scale = 5**most
    averages = [scale * MINIMUM_DAMAGE]
    passed, at_soak = 0, 0
    for dice in range(most):
        averages.append(averages[-1] + passed * 2 // 5)
        if dice == soak:
            at_soak = scale * 2**soak // 5**soak
        elif dice > soak:
            at_soak = at_soak * 3 * dice // (5 * (dice - soak))
        passed += at_soak * 2 // 5
    return Ratio(sum([ways * averages[dice] for dice, ways in hits]), successes.total * scale)
