"""The fields and figures that attacks, dodges and automatic hits share."""

from calculators.engine.fields import Choice, modifier
from calculators.engine.next_steps import Next
from calculators.red_markets.parts.rolling import options
from rulespy.red_markets.locations import DAMAGE_KINDS, Hit
from rulespy.words import label_of

KIND = Choice("kind", "Damage kind", options(DAMAGE_KINDS))
WEAPON_BONUS = modifier("weapon_bonus", "Damage bonus", "The weapon's")


def hit_words(hit: Hit) -> str:
    """Such as "6 Kill, left arm"."""
    return f"{hit.damage} {label_of(hit.kind)}, {label_of(hit.location).lower()}"


def hit_results(hit: Hit | None) -> dict[str, object]:
    return {"damage": hit.damage, "location": hit.location} if hit else {}


def wound_steps(hit: Hit | None, **target: object) -> list[Next]:
    """Marking a hit. The boxes and armor last entered there were another hit's, so they start afresh."""
    if hit is None or not hit.damage:
        return []
    values = dict(target, damage=hit.damage, location=hit.location, kind=hit.kind, kill=0, stun=0, armor=0)
    return [Next("Mark " + hit_words(hit), "red-markets/wounds", **values)]
