"""Initiative, for everyone at the start or for those who join later."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError
from rulespy.fight.play import find, rolled
from rulespy.roanapur import turn_order
from rulespy.words import listed

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.roanapur.turn_order import Initiative


def unrolled(fight: Fight) -> list[Fighter]:
    """Those in the fight who have no initiative."""
    return [each for each in fight["fighters"] if each["initiative"] is None and not each["out"]]


def entrant(
    fighter: Fighter, dice: Sequence[int] | None = None, tiebreak: int | None = None
) -> turn_order.Fighter:
    """A fighter as the initiative resolver takes them."""
    return turn_order.Fighter(
        fighter["name"],
        fighter["wits"],
        fighter["dexterity"],
        dice,
        tiebreak,
        fighter["merits"]["initiative"],
        fighter["initiative"],
    )


def ranked(
    fight: Fight, dice: Mapping[str, Sequence[int] | None], tiebreaks: Mapping[str, int | None]
) -> tuple[list[Fighter], Initiative, list[Fighter]]:
    """Those with a roll, old or new; their ranking; and those in a tie that involves a new roll."""
    rows = [each for each in fight["fighters"] if each["id"] in dice or each["initiative"] is not None]
    entrants = [entrant(each, dice.get(each["id"]), tiebreaks.get(each["id"])) for each in rows]
    order = turn_order.initiative(entrants, dice_rule=fight["rulings"]["dice_rule"])
    groups = [[rows[row] for row in group] for group in order.tied]
    return (
        rows,
        order,
        [each for group in groups if any(one["id"] in dice for one in group) for each in group],
    )


def initiative(
    play: Play, *, dice: Mapping[str, Sequence[int] | None], tiebreaks: Mapping[str, int | None] | None = None
) -> str:
    """Place those who roll. `dice` has each one's faces by id, and `tiebreaks` a face for each who is tied.

    Those who rolled earlier keep their order among themselves. Those who have never rolled come last.
    """
    fight, tiebreaks = play.fight, tiebreaks or {}
    for field, given in (("dice", dice), ("tiebreaks", tiebreaks)):
        if not isinstance(given, dict) or not (given or dice):
            raise RulesError(field, "Needs dice by fighter's id.")
    for ident in sorted(dice):
        find(fight, ident, "dice")
        rolled("dice", dice[ident])
    rows, order, tied = ranked(fight, dice, tiebreaks)
    for each in tied:
        rolled("tiebreaks", tiebreaks.get(each["id"]))
    names = listed([each["name"] for each in tied])
    play.require(
        not tied, f"Still tied, and must roll the tiebreak again: {names}.", "roanapur#initiative-ties"
    )
    play.working.extend(order.working)
    settled = [each for each in rows if each["id"] not in dice]
    placed = []
    for place in order.places:
        fighter = rows[place.row]
        fighter["initiative"] = place.successes
        placed.append(fighter if fighter["id"] in dice else settled.pop(0))
    fight["fighters"] = placed + [each for each in fight["fighters"] if each["initiative"] is None]
    play.working.note("Order", listed([each["name"] for each in placed]), "roanapur#initiative")
    return f"Initiative: {placed[0]['name']} is first"
