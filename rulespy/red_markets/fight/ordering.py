"""Initiative in a fight, for everyone or for latecomers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulespy.checks import RulesError
from rulespy.fight.play import rolled
from rulespy.red_markets.fight.state import is_force, is_mob, is_taker
from rulespy.red_markets.initiative import Force, Taker, order_initiative

if TYPE_CHECKING:
    from collections.abc import Sequence

    from rulespy.fight.play import Play
    from rulespy.fight.shapes import Fight, Fighter
    from rulespy.red_markets.initiative import Initiative


def unplaced(fight: Fight) -> list[Fighter]:
    """Those who are up and have no initiative yet. Mobs need none."""
    return [each for each in _rollers(fight) if each["initiative"] is None]


def _rollers(fight: Fight) -> list[Fighter]:
    return [each for each in fight["fighters"] if not is_mob(each) and not each["out"]]


def rolling(fight: Fight) -> tuple[list[Fighter], list[Fighter]]:
    """The Takers and the forces who would roll now: those with no place, or else everyone."""
    fighters = unplaced(fight) or _rollers(fight)
    return [each for each in fighters if is_taker(each)], [each for each in fighters if is_force(each)]


def initiative_of(
    fight: Fight, blacks: dict[str, int], reds: Sequence[int] | None, rerolls: Sequence[int] | None
) -> Initiative:
    """The order among those who roll, with or without their dice."""
    takers, forces = rolling(fight)
    return order_initiative(
        [Taker(each["name"], each["spd"], blacks.get(each["id"])) for each in takers],
        [Force(each["name"], each["murder"] if each["kind"] == "vector" else 0) for each in forces],
        reds,
        ties=fight["rulings"]["ties"],
        rerolls=rerolls,
    )


def initiative(
    play: Play,
    *,
    blacks: dict[str, int] | None = None,
    reds: Sequence[int] | None = None,
    rerolls: Sequence[int] | None = None,
) -> str:
    """Place those who have no initiative, or else everyone anew. Mobs go last.

    `blacks` has a die for each Taker, by id. The highest of `reds` goes to the first force. `rerolls` settle
    ties under that ruling. A latecomer goes after anyone already on the same number.
    """
    fight = play.fight
    takers, forces = rolling(fight)
    if not takers and not forces:
        raise RulesError("action", "Nobody here rolls initiative.")
    fresh = unplaced(fight) or not fight["round"]
    play.require(fresh, "The order stands for the whole fight.", "red-markets#initiative")
    order = initiative_of(fight, blacks or {}, reds, rerolls)
    slots = rolled("blacks" if reds or not forces else "reds", order.slots)
    play.working.extend(order.working)
    placed = [(takers if slot.side == "taker" else forces)[slot.index] for slot in slots]
    ids = [each["id"] for each in placed]
    roster = [each for each in fight["fighters"] if each["id"] not in ids and not is_mob(each)]
    for fighter, slot in zip(placed, slots):
        fighter["initiative"] = slot.score
        slower = [at for at, each in enumerate(roster) if (each["initiative"] or 0) < (slot.score or 0)]
        roster.insert(slower[0] if slower else len(roster), fighter)
    fight["fighters"] = roster + [each for each in fight["fighters"] if is_mob(each)]
    if len(placed) == 1:
        return f"Initiative: {placed[0]['name']} has {placed[0]['initiative']}"
    return f"Initiative: {placed[0]['name']} leads with {placed[0]['initiative']}"
