"""Who acts first this turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import (
    MAX_FIGHTERS,
    RulesError,
    check_flag,
    check_list,
    check_modifier,
    check_name,
    check_trait,
    check_whole,
)
from rulespy.firefight.bonus import FAST_DRAW
from rulespy.firefight.exploding import check_die
from rulespy.order import roll_off, tiebreak_dice
from rulespy.words import listed
from rulespy.working import Step, Working


@dataclass(frozen=True)
class Fighter:
    """One entry in the roll for initiative.

    Attributes:
        name: Any text. Names may repeat.
        ref: REF as it stands now: see `current_ref`.
        awareness: The Awareness/Notice skill.
        fast_draw: Whether a fast draw was declared.
        die: The d10, which does not explode.
        modifier: Anything else, such as Combat Sense.
        tiebreak: A second d10, used only between equal totals with equal REF. If it matched and was
            rolled again, each face in turn.
        parried: The positions in the list, from 0, of those whose blows this fighter parried last turn.
    """

    name: str
    ref: int
    awareness: int = 0
    fast_draw: bool = False
    die: int | None = None
    modifier: int = 0
    tiebreak: int | Sequence[int] | None = None
    parried: tuple[int, ...] = ()


@dataclass(frozen=True)
class Place:
    """A fighter's place in the turn.

    Attributes:
        row: The fighter's position in the list that was given.
        name: The fighter's name.
        bonus: What is added to the die.
        total: The initiative, if the die is rolled.
        tied: Whether a tiebreak die is still needed against someone.
    """

    row: int
    name: str
    bonus: int
    total: int | None
    tied: bool


@dataclass(frozen=True)
class Initiative:
    """The order of one turn.

    Attributes:
        order: The names, first to act first. None until everyone has rolled.
        places: The fighters in that order, or as given until everyone has rolled.
        working: The steps.
    """

    order: tuple[str, ...] | None
    places: tuple[Place, ...]
    working: tuple[Step, ...]


def _check(fighter: Fighter, row: int, count: int) -> None:
    if not isinstance(fighter, Fighter):
        raise RulesError("fighters", "Each entry needs to be a Fighter.", row)
    try:
        check_name("name", fighter.name)
        check_trait("ref", fighter.ref)
        check_trait("awareness", fighter.awareness)
        check_flag("fast_draw", fighter.fast_draw)
        check_die("die", fighter.die)
        check_modifier("modifier", fighter.modifier)
        tiebreak_dice(fighter.tiebreak)
        for other in check_list("parried", fighter.parried, 0, MAX_FIGHTERS):
            if check_whole("parried", other, 0, count - 1) == row:
                raise RulesError("parried", "Needs an opponent: nobody parries their own blow.")
    except RulesError as error:
        raise RulesError(error.field, error.message, row)


def _add_up(working: Working, fighter: Fighter) -> int:
    name = fighter.name.strip()
    working.start(f"{name}: REF", fighter.ref, "firefight#initiative")
    working.add("Awareness", fighter.awareness, "firefight#initiative")
    working.add("Fast draw", FAST_DRAW * fighter.fast_draw, "firefight#fast-draw")
    working.add("Other modifier", fighter.modifier, "firefight#initiative")
    working.add("d10", fighter.die or 0, "firefight#initiative")
    return working.total(name if fighter.die else f"{name}, before the die", "firefight#initiative")


def _rank(working: Working, fighters: Sequence[Fighter], totals: list[int]) -> tuple[list[int], list[int]]:
    """The rows in rolled order, and those of them that are still tied."""
    groups: dict[tuple[int, int], list[int]] = {}
    for row, fighter in enumerate(fighters):
        groups.setdefault((totals[row], fighter.ref), []).append(row)
    ranked: list[int] = []
    tied: list[int] = []
    for total, ref in sorted(groups, reverse=True):
        rows = groups[total, ref]
        if ranked and totals[ranked[-1]] == total:
            ahead = fighters[ranked[-1]].name.strip()
            working.note(f"Tie on {total}: higher REF", ahead, "firefight#initiative-ties")
        if len(rows) > 1:
            places = roll_off([tiebreak_dice(fighters[row].tiebreak) for row in rows])
            level = [rows[each] for place in places if len(place) > 1 for each in place]
            rows = [rows[each] for place in places for each in place]
            names = listed([fighters[row].name.strip() for row in level or rows])
            how = "roll off" if level else "by tiebreak die"
            working.note(f"Tie on {total} and REF: {how}", names, "firefight#initiative-ties")
            tied += level
        ranked += rows
    return ranked, tied


def after_parries(working: Working, fighters: Sequence[Fighter], ranked: list[int]) -> list[int]:
    """The ranked rows, with each fighter who parried moved up to just before that opponent."""
    parriers: list[list[int]] = [[] for _ in fighters]
    for row in ranked:
        for other in fighters[row].parried:
            if row not in fighters[other].parried:
                parriers[other].append(row)
    seen = [False] * len(fighters)
    order: list[int] = []

    def place(row: int) -> None:
        seen[row] = True
        for parrier in parriers[row]:
            if not seen[parrier]:
                label = f"{fighters[parrier].name.strip()} parried, so goes before"
                working.note(label, fighters[row].name.strip(), "firefight#parry")
                place(parrier)
        order.append(row)

    for row in ranked:
        if not seen[row]:
            place(row)
    return order


def order_initiative(fighters: Sequence[Fighter]) -> Initiative:
    """Rank fighters by d10 + REF + Awareness/Notice, with 3 more for a fast draw.

    Our rulings: a tie goes to the higher REF, then to the higher tiebreak die; until that settles it, the
    fighters stay as listed and are marked `tied`. Whoever parried moves up to just before that opponent,
    unless each parried the other.

    Args:
        fighters: From 1 to 60 fighters.
    """
    fighters = check_list("fighters", fighters, 1, MAX_FIGHTERS)
    for row, fighter in enumerate(fighters):
        _check(fighter, row, len(fighters))

    working = Working()
    totals = [_add_up(working, fighter) for fighter in fighters]
    rows = list(range(len(fighters)))
    tied: list[int] = []
    complete = all(fighter.die for fighter in fighters)
    if complete:
        rows, tied = _rank(working, fighters, totals)
        rows = after_parries(working, fighters, rows)
    places = []
    for row in rows:
        die, total = fighters[row].die, totals[row]
        places.append(
            Place(row, fighters[row].name.strip(), total - (die or 0), total if die else None, row in tied)
        )
    order = tuple([place.name for place in places]) if complete else None
    return Initiative(order, tuple(places), working.steps)
