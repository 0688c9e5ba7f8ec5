"""The body and its wound track: BTM, wound states, and what they take from stats."""

from __future__ import annotations

from dataclasses import dataclass

from rulespy.checks import check_trait, check_whole

LAST_BOX = 40
BOXES_A_STATE = 4
MAX_WOUNDS = 99999


@dataclass(frozen=True)
class BodyType:
    """A band of the BODY stat.

    Attributes:
        lowest: The least BODY in the band.
        btm: The body type modifier, as the positive amount taken off each wound.
        damage_bonus: Added to the damage of a melee blow.
    """

    lowest: int
    btm: int
    damage_bonus: int


BODY_TYPES = (
    BodyType(1, 0, -2),
    BodyType(3, 1, -1),
    BodyType(5, 2, 0),
    BodyType(8, 3, 1),
    BodyType(10, 4, 2),
    BodyType(11, 5, 4),
    BodyType(13, 5, 6),
    BodyType(15, 5, 8),
)


@dataclass(frozen=True)
class WoundState:
    """A stretch of the wound track.

    Attributes:
        slug: `unhurt`, `light`, `serious`, `critical`, `mortal-0` to `mortal-6`, or `dead`.
        name: The same, as a label.
        lowest: The least total damage in this state.
        stun_penalty: Taken from BODY for a stun save.
        death_penalty: Taken from BODY for a death save. None where the state calls for no such save.
        ref_penalty: Taken from REF.
        stat_divisor: REF, INT and COOL are divided by this, rounding up.
    """

    slug: str
    name: str
    lowest: int
    stun_penalty: int
    death_penalty: int | None = None
    ref_penalty: int = 0
    stat_divisor: int = 1


WOUND_STATES = tuple(
    [
        WoundState("unhurt", "Unhurt", 0, 0),
        WoundState("light", "Light", 1, 0),
        WoundState("serious", "Serious", 5, 1, ref_penalty=2),
        WoundState("critical", "Critical", 9, 2, stat_divisor=2),
    ]
    + [WoundState(f"mortal-{k}", f"Mortal {k}", 13 + 4 * k, 3 + k, k, stat_divisor=3) for k in range(7)]
    + [WoundState("dead", "Dead", LAST_BOX + 1, 9, stat_divisor=3)]
)


def check_wounds(field: str, wounds: int) -> int:
    """Total damage. The limit is above anything that one resolver can hand to the next."""
    return check_whole(field, wounds, 0, MAX_WOUNDS)


def body_type(body: int) -> BodyType:
    """The band for a BODY stat. BODY 0 counts as the lowest band."""
    body = max(check_trait("body", body), 1)
    return [band for band in BODY_TYPES if band.lowest <= body][-1]


def wound_state(wounds: int) -> WoundState:
    """The state for a total of damage. Our ruling: past the 40th box a character is dead."""
    index = (check_wounds("wounds", wounds) + BOXES_A_STATE - 1) // BOXES_A_STATE
    return WOUND_STATES[min(index, len(WOUND_STATES) - 1)]


def current_ref(ref: int, *, wounds: int = 0, encumbrance: int = 0) -> int:
    """REF as it is rolled. Our ruling: encumbrance comes off before wounds, and neither takes it below 1."""
    laden = check_trait("ref", ref) - check_trait("encumbrance", encumbrance)
    state = wound_state(wounds)
    hurt = (laden - state.ref_penalty + state.stat_divisor - 1) // state.stat_divisor
    return max(hurt, min(ref, 1))
