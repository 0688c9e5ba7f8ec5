"""The fields and figures that attacks, dodges and automatic hits share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calculators.engine.fields import Choice, modifier
from calculators.red_markets.rolling import options
from rulespy.red_markets.locations import DAMAGE_KINDS
from rulespy.words import spoken

if TYPE_CHECKING:
    from rulespy.red_markets.locations import Hit


KIND = Choice("kind", "Damage kind", options(DAMAGE_KINDS))
WEAPON_BONUS = modifier("weapon_bonus", "Damage bonus", "The weapon's")


def hit_words(hit: Hit) -> str:
    """Such as "6 Kill, left arm"."""
    return f"{hit.damage} {spoken(hit.kind)}, {spoken(hit.location).lower()}"


def hit_results(hit: Hit | None) -> dict[str, object]:
    return {"damage": hit.damage, "location": hit.location} if hit else {}
