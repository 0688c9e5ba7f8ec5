"""Sharing the spotlight, which stands in for initiative."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulespy.checks import MAX_FIGHTERS, RulesError, check_amount, check_flag, check_list, check_name
from rulespy.order import highest_first
from rulespy.words import counted
from rulespy.working import Step, Working


@dataclass(frozen=True)
class Player:
    """A player character, waiting for a turn.

    Attributes:
        name: What the table calls them.
        acted: Whether they have acted or reacted in this fight.
        waited: The turns that others have had since. Ignored until they have acted.
    """

    name: str
    acted: bool = False
    waited: int = 0


@dataclass(frozen=True)
class Spotlight:
    """Who is owed a turn.

    Attributes:
        order: The names, the most overdue first.
        rows: The same order as places in the list given, from 0, for telling namesakes apart.
        working: The steps.
    """

    order: tuple[str, ...]
    rows: tuple[int, ...]
    working: tuple[Step, ...]


def share_spotlight(players: Sequence[Player]) -> Spotlight:
    """Rank the players by who is owed a turn, for when the story does not pick one.

    Those yet to act or react come first. Our ruling: the longest wait comes next, and ties stay as listed.

    Args:
        players: From 1 to 60 player characters.
    """
    checked = [
        _checked(row, each) for row, each in enumerate(check_list("players", players, 1, MAX_FIGHTERS))
    ]
    rows = highest_first(
        list(range(len(checked))), lambda row: (0, checked[row].waited) if checked[row].acted else (1, 0)
    )
    working = Working()
    for row in rows:
        player = checked[row]
        if player.acted:
            working.note(player.name, "Waited " + counted(player.waited, "turn"), "rustpnk#ruling-spotlight")
        else:
            working.note(player.name, "No turn yet", "rustpnk#spotlight")
    return Spotlight(tuple([checked[row].name for row in rows]), tuple(rows), working.steps)


def _checked(row: int, player: Player) -> Player:
    if not isinstance(player, Player):
        raise RulesError("players", "Each entry needs to be a Player.", row)
    try:
        return Player(
            check_name("name", player.name),
            check_flag("acted", player.acted),
            check_amount("waited", player.waited),
        )
    except RulesError as error:
        raise RulesError(error.field, error.message, row)
