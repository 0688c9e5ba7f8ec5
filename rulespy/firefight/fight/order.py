"""Initiative, rolled afresh each turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import MAX_FIGHTERS, RulesError, check_list
from rulespy.fight.play import find, rolled
from rulespy.fight.turns import begin_turn
from rulespy.firefight import initiative
from rulespy.firefight.track import current_ref

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter


def standing(fight: Fight) -> list[Fighter]:
    """Everyone who is not out."""
    return [each for each in fight["fighters"] if not each["out"]]


def under_way(fight: Fight) -> bool:
    """Whether anyone has acted this turn, or let their place go by."""
    return len(fight["acted"]) > 1 or any(each["declared"] for each in fight["fighters"])


def ref_now(fighter: Fighter) -> int:
    """REF after encumbrance and wounds."""
    return current_ref(fighter["ref"], wounds=fighter["wounds"], encumbrance=fighter["encumbrance"])


def rank(
    fight: Fight, dice: dict[str, int], fast_draw: Sequence[str], tiebreaks: dict[str, int]
) -> initiative.Initiative:
    """The order that these dice give. Its rows count through `standing`."""
    fighters = standing(fight)
    rows = {each["id"]: row for row, each in enumerate(fighters)}
    return initiative.order_initiative(
        [
            initiative.Fighter(
                each["name"],
                ref_now(each),
                each["awareness"],
                each["id"] in fast_draw,
                dice.get(each["id"]),
                each["initiative_modifier"],
                tiebreaks.get(each["id"]),
                tuple(
                    [rows[other] for other in each["goes_before"] if other in rows and other != each["id"]]
                ),
            )
            for each in fighters
        ]
    )


def roll_initiative(
    play: Play,
    *,
    dice: dict[str, int],
    fast_draw: Sequence[str] = (),
    tiebreaks: dict[str, int] | None = None,
) -> str:
    """Order the turn and begin it.

    `dice` and `tiebreaks` give a d10 by fighter's id, and `fast_draw` lists ids. Fighters who are still level
    keep their order.
    """
    fight = play.fight
    for field, faces in (("dice", dice), ("tiebreaks", tiebreaks or {})):
        if not isinstance(faces, dict):
            raise RulesError(field, "Needs a d10 for each fighter's id.")
    for ident in check_list("fast_draw", fast_draw, 0, MAX_FIGHTERS):
        find(fight, ident, "fast_draw")
    play.require(not under_way(fight), "The turn is already under way.", "firefight#initiative")
    fighters = standing(fight)
    result = rank(fight, dice, fast_draw, tiebreaks or {})
    rolled("dice", result.order)
    play.working.extend(result.working)
    for place in result.places:
        fighter = fighters[place.row]
        fighter["initiative"], fighter["fast_draw"] = place.total, fighter["id"] in fast_draw
    out = [each for each in fight["fighters"] if each["out"]]
    fight["fighters"] = [fighters[place.row] for place in result.places] + out
    if under_way(fight):
        return "Initiative is rolled again"
    fight["round"], fight["turn"], fight["acted"] = max(1, fight["round"]), None, []
    waiting = play.rules.queue(fight)
    return "Initiative: " + (begin_turn(play, waiting[0]) if waiting else "nobody can act")
