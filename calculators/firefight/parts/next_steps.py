"""Where an attack leads."""

from calculators.engine.next_steps import Next
from rulespy.firefight.volley import MAX_HITS
from rulespy.words import counted


def hit_steps(hits: int | None, *, point_blank: bool = False, called: bool = False) -> list[Next]:
    """The damage of rounds that landed. A called location is left for the player to pick there."""
    if not hits:
        return []
    hits = min(hits, MAX_HITS)
    label = ("Damage for " if point_blank else "Roll damage for ") + counted(hits, "hit")
    place = {} if called else {"called": "none"}
    return [Next(label, "firefight/damage", rolling=True, hits=hits, point_blank=point_blank, **place)]


def fumble_step(weapon: str) -> Next:
    """The fumble table, for one of `WEAPON_KINDS`."""
    return Next("Roll for the fumble", "firefight/fumble", weapon=weapon)


def saves_step(body: int, wounds: int) -> Next:
    """The saves at a total of damage, which later turns call for too."""
    label = f"Later saves, at {wounds} damage"
    return Next(label, "firefight/saves", body=body, wounds=wounds, stun_modifier=0)
