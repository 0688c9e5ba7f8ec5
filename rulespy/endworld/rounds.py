"""A round of Detailed Combat: what extra actions cost, and who resolves first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import (
    MAX_AMOUNT,
    MAX_FIGHTERS,
    RulesError,
    check_flag,
    check_list,
    check_name,
    check_whole,
)
from rulespy.order import highest_first
from rulespy.words import number
from rulespy.working import Step, Working

MAX_ACTIONS = 10
DICE_PER_EXTRA_ACTION = 2
MAX_DECLARATIONS = MAX_FIGHTERS * MAX_ACTIONS


@dataclass(frozen=True)
class Declaration:
    """One declared action. A fighter who takes two actions has two.

    Attributes:
        name: Who acts.
        offensive: Whether it is an attack or some other offensive action.
        result: Its rolled result, or None if it is not rolled yet.
    """

    name: str
    offensive: bool = True
    result: int | None = None


@dataclass(frozen=True)
class Turn:
    """A declaration's place in the round.

    Attributes:
        index: Its position in the list given, from 0.
        declaration: The action.
        place: From 1. Actions that happen together share one. None for an offensive action with no roll.
        simultaneous: Whether another action shares its place.
    """

    index: int
    declaration: Declaration
    place: int | None
    simultaneous: bool


@dataclass(frozen=True)
class Initiative:
    """The order of a round.

    Attributes:
        turns: First to last. Offensive actions that have no roll yet come at the end.
        order: The names in that order, once every offensive action has a roll.
        working: The steps.
    """

    turns: tuple[Turn, ...]
    order: tuple[str, ...] | None
    working: tuple[Step, ...]


def action_penalty(actions: int) -> int:
    """The penalty dice on each of a round's actions: 2 for a double action.

    That each further action costs 2 more is our ruling.
    """
    return DICE_PER_EXTRA_ACTION * (check_whole("actions", actions, 1, MAX_ACTIONS) - 1)


def order_actions(declarations: Sequence[Declaration]) -> Initiative:
    """Order a round: everything non-offensive, then the offensive actions from the highest result down.

    By our ruling, non-offensive actions happen together, and so do offensive ones with equal results.
    Actions that happen together are listed in the order given.
    """
    given = check_list("declarations", declarations, 0, MAX_DECLARATIONS)
    checked = [(row, _check_declaration(row, each)) for row, each in enumerate(given)]
    ranked = highest_first(checked, lambda entry: _rank(entry[1]))
    ranks = [_rank(each) for _, each in ranked]
    working = Working()
    turns = []
    place = 0
    for at, (row, each) in enumerate(ranked):
        follows = at > 0 and ranks[at - 1] == ranks[at]
        place += 0 if follows else 1
        waiting = each.offensive and each.result is None
        together = not waiting and (follows or ranks[at + 1 : at + 2] == [ranks[at]])
        turns.append(Turn(row, each, None if waiting else place, together))
        working.note(each.name, _reason(each, together), "endworld#detailed-combat")
    complete = all(turn.place is not None for turn in turns)
    names = tuple([turn.declaration.name for turn in turns])
    return Initiative(tuple(turns), names if complete else None, working.steps)


def _rank(action: Declaration) -> tuple[int, int]:
    if not action.offensive:
        return (2, 0)
    return (0, 0) if action.result is None else (1, action.result)


def _reason(action: Declaration, together: bool) -> str:
    if not action.offensive:
        return "non-offensive, so first"
    if action.result is None:
        return "offensive, not rolled yet"
    return f"offensive, result {number(action.result)}" + (", simultaneous" if together else "")


def _check_declaration(row: int, action: Declaration) -> Declaration:
    if not isinstance(action, Declaration):
        raise RulesError("declarations", "Needs a Declaration.", row)
    try:
        if action.result is not None:
            check_whole("result", action.result, -MAX_AMOUNT, MAX_AMOUNT)
        return Declaration(
            check_name("name", action.name), check_flag("offensive", action.offensive), action.result
        )
    except RulesError as error:
        raise RulesError(error.field, error.message, row)
