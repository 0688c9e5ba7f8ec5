"""Initiative, rolled afresh each turn, and the places that parries win."""

from __future__ import annotations

from typing import Annotated, TypedDict

from rulespy.cache import memoize
from rulespy.checks import RulesError
from rulespy.dice import D10, Throw
from rulespy.fight.pins import unpinned, with_pinned
from rulespy.fight.state import fighter_ids, is_stand_in, names_of, standing
from rulespy.fight.turns import initiative_groups, lead_off, roll_off, under_way
from rulespy.firefight import initiative as resolver
from rulespy.firefight.fight.state import Fight, Fighter, Play
from rulespy.firefight.track import current_ref


class Initiative(TypedDict):
    fast_draw: Annotated[list[str] | None, fighter_ids("Fast draw").optional()]


def ref_now(fighter: Fighter) -> int:
    """REF after encumbrance and wounds."""
    return _ref(fighter["ref"], fighter["wounds"], fighter["encumbrance"])


@memoize
def _ref(ref: int, wounds: int, encumbrance: int) -> int:
    return current_ref(ref, wounds=wounds, encumbrance=encumbrance)


def initiative_due(fight: Fight) -> bool:
    """Whether the turn is waiting for its order. A GM who passes on without a roll keeps the last one."""
    begun = fight["turn"] or fight["acted"]
    return not begun and any(each["initiative"] is None for each in unpinned(standing(fight)))


def initiative(play: Play, given: Initiative) -> str:
    """Order the turn and begin it. `dice` and `tiebreaks` hold d10s by id.

    `fast_draw` lists ids, by default of those already marked so.
    """
    fight, fighters, drawing = play.fight, unpinned(standing(play.fight)), given["fast_draw"]
    if not fighters:
        raise RulesError("dice", "Nobody here rolls initiative.")
    play.require(not under_way(fight), "The turn is already under way.", "firefight#initiative")
    for each in fighters:
        each["fast_draw"] = each["fast_draw"] if drawing is None else each["id"] in drawing
    groups = initiative_groups(fight, [each for each in fighters if each["fast_draw"]])
    groups += initiative_groups(fight, [each for each in fighters if not each["fast_draw"]])
    leaders = _roll_for(play, groups)
    by_leader = {group[0]["id"]: group for group in groups}
    ranked = _break_ties(play, leaders)
    out = [each for each in fight["fighters"] if each["out"] or is_stand_in(each)]
    order = [each for leader in ranked for each in by_leader[leader["id"]]] + out
    fight["fighters"] = with_pinned(order, fight["fighters"], lambda each: each["initiative"])
    move_parriers_up(play)
    if play.working.wanted:
        play.working.note("Order", names_of(standing(fight)), "firefight#initiative")
    if under_way(fight):
        return "Initiative is rolled again"
    first = lead_off(play)
    return f"Initiative: {first['name']} is up" if first else "Initiative: nobody can act"


def move_parriers_up(play: Play) -> None:
    """Put whoever parried last turn just before that opponent."""
    fighters = play.fight["fighters"]
    if not [each for each in fighters if each["goes_before"]]:
        return
    rows = {each["id"]: row for row, each in enumerate(fighters) if not each["out"]}
    entries = []
    for each in fighters:
        parried = [rows[other] for other in each["goes_before"] if other in rows and each["id"] in rows]
        entries.append(resolver.Fighter(each["name"], 0, parried=tuple(parried)))
    order = resolver.after_parries(play.working, entries, list(range(len(fighters))))
    play.fight["fighters"] = [fighters[row] for row in order]


def _roll_for(play: Play, groups: list[list[Fighter]]) -> list[Fighter]:
    """Give each group its initiative. Returns the fighters who rolled."""
    entries = []
    for group in groups:
        who = group[0]
        throw = D10 if play.silent else Throw(f"{who['name']}'s initiative", goal="highest first")
        die = play.die("dice", who, throw, of=who["id"])
        ref, awareness, fast, other = (
            ref_now(who),
            who["awareness"],
            who["fast_draw"],
            who["initiative_modifier"],
        )
        for each in group:
            each["initiative"] = die + _bonus(ref, awareness, fast, other)
        if play.working.wanted:
            entries.append(resolver.Fighter(who["name"], ref, awareness, fast, die, other))
    if entries:
        play.working.extend(resolver.order_initiative(entries).working)
    return [group[0] for group in groups]


@memoize
def _bonus(ref: int, awareness: int, fast_draw: bool, modifier: int) -> int:
    entry = resolver.Fighter("Anybody", ref, awareness, fast_draw, None, modifier)
    return resolver.order_initiative([entry]).places[0].bonus


def _break_ties(play: Play, rolled: list[Fighter]) -> list[Fighter]:
    """The fighters from first to last: by initiative, then by REF, then by a roll-off."""
    levels: dict[tuple[int, int], list[Fighter]] = {}
    for each in rolled:
        levels.setdefault((each["initiative"] or 0, ref_now(each)), []).append(each)
    order: list[Fighter] = []
    for rank in sorted(levels, reverse=True):
        order += roll_off(play, "tiebreaks", levels[rank], "firefight#initiative-ties")
    return order
