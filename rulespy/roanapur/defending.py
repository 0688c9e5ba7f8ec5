"""The defense pool, and the Defense Value (DV) that attacks must beat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import check_flag, check_whole
from rulespy.roanapur.pools import MAX_STUNT, check_bonus, check_count
from rulespy.roanapur.turns import Turn, dv_terms, find_actions, plan_turn
from rulespy.working import Step, Working

COVER_DICE = 4
LOWEST_DV = 1
MAX_DEFENSE_POOL = 120


@dataclass(frozen=True)
class Defense:
    """How hard a fighter is to hit.

    Attributes:
        pool: The defense pool now, never below 0.
        dv: The Defense Value now.
        needed: The fewest successes that hit.
        refreshed_pool: The pool once their next turn begins and this turn's actions stop counting.
        refreshed_dv: The Defense Value then.
        turn: Their actions so far, and those left.
        working: The steps.
    """

    pool: int
    dv: int
    needed: int
    refreshed_pool: int
    refreshed_dv: int
    turn: Turn
    working: tuple[Step, ...]


def check_helpless(prone: bool, grappled: bool, ambushed: bool) -> None:
    """The switches that `helpless` reads."""
    check_flag("prone", prone)
    check_flag("grappled", grappled)
    check_flag("ambushed", ambushed)


def helpless(prone: bool, grappled: bool, ambushed: bool) -> tuple[str, str] | None:
    """The label and rule of the state that sets a DV to 1, if any does."""
    if prone:
        return "Prone", "roanapur#prone"
    if grappled:
        return "In a grapple", "roanapur#grapple"
    return ("Ambushed", "roanapur#ambush") if ambushed else None


def pool_dv(pool: int, whole_pool: bool) -> int:
    """The DV of a defense pool."""
    return max(LOWEST_DV, pool if whole_pool else pool // 2)


def work_dv(working: Working, pool: int, state: tuple[str, str] | None, whole_pool: bool) -> int:
    """The DV of a pool, or of a helpless fighter, with its steps."""
    if state:
        working.note(state[0] + ": DV is set to", LOWEST_DV, state[1])
        return LOWEST_DV
    raw = max(0, pool if whole_pool else pool // 2)
    working.note("DV: the whole pool" if whole_pool else "DV: half, rounded down", raw, "roanapur#dv")
    if raw < LOWEST_DV:
        working.note("DV is never below", LOWEST_DV, "roanapur#dv")
    return pool_dv(pool, whole_pool)


def work_needed(working: Working, dv: int, ties_hit: bool) -> int:
    """The fewest successes that hit a DV, with its step."""
    needed = dv if ties_hit else dv + 1
    working.note(
        "Successes to hit (" + ("ties hit)" if ties_hit else "ties miss)"), needed, "roanapur#hitting"
    )
    return needed


def defense(
    wits: int,
    dexterity: int,
    actions: Sequence[str] = (),
    *,
    weapon_cost: int | Sequence[int] = 0,
    doubled: bool = False,
    merits: int = 0,
    stunt: int = 0,
    modifier: int = 0,
    wound_penalty: int = 0,
    cover: bool = False,
    prone: bool = False,
    grappled: bool = False,
    ambushed: bool = False,
    whole_pool: bool = False,
    ties_hit: bool = False,
) -> Defense:
    """Work out a fighter's DV: half the defense pool, rounded down.

    Our rulings: the floor of 1 applies after halving, cover applies before it, and nothing raises a DV that
    has been set to 1.

    Args:
        wits: The fighter's Wits.
        dexterity: Their Dexterity.
        actions: Names from `ACTIONS`: all that they have done since their latest turn began.
        weapon_cost: The DV dice that each `weapon` action costs, or a list with a cost for each in turn.
        doubled: Whether a Merit doubles the lower Attribute.
        merits: Dice from Merits and Styles, such as an Ability's rating.
        stunt: Stunt dice, 0 to 3.
        modifier: Any other dice.
        wound_penalty: Dice lost to wounds, as a positive number.
        cover: Whether cover lies between them and this attack.
        prone: Whether they are on the ground.
        grappled: Whether they hold, or are held in, a grapple.
        ambushed: Whether this attack surprises them.
        whole_pool: A ruling: the DV is the whole pool, not half.
        ties_hit: A ruling: successes equal to the DV hit.
    """
    turn = plan_turn(wits, dexterity, actions, weapon_cost=weapon_cost)
    check_helpless(prone, grappled, ambushed)
    state = helpless(prone, grappled, ambushed)
    check_flag("whole_pool", whole_pool)
    check_flag("ties_hit", ties_hit)
    rule = "roanapur#defense-pool"
    base = min(wits, dexterity)
    working = Working()
    working.start("Lower of Wits and Dexterity", base, rule)
    working.add("Doubled by a Merit", base if check_flag("doubled", doubled) else 0, rule)
    working.add("Merits and Styles", check_whole("merits", merits, 0, 30), rule)
    working.add("Stunt", check_whole("stunt", stunt, 0, MAX_STUNT), "roanapur#stunts")
    working.add("Other dice", check_bonus("modifier", modifier), rule)
    working.add("Wounds", -check_count("wound_penalty", wound_penalty), "roanapur#wound-penalties")
    working.add("Cover", COVER_DICE if check_flag("cover", cover) else 0, "roanapur#cover")
    for action, dice in dv_terms(find_actions(actions), weapon_cost):
        working.add(action.label, dice, action.rule)
    pool = working.total("Defense pool", rule)
    dv = work_dv(working, pool, state, whole_pool)
    needed = work_needed(working, dv, ties_hit)
    refreshed = max(0, pool - turn.dv_dice)
    # An ambush is over after one attack; lying down and grappling carry on.
    refreshed_dv = LOWEST_DV if prone or grappled else pool_dv(refreshed, whole_pool)
    working.note("DV when their next turn begins", refreshed_dv, "roanapur#refresh")
    return Defense(max(0, pool), dv, needed, refreshed, refreshed_dv, turn, working.steps)
